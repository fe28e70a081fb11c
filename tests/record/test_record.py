"""Histories, statistics, ratings, the export, and deleting a player from both stores."""

import json

import pytest

from quince.live.rounds.records import load_solution
from tests.support.api import BOARD_A, by_name, id_of
from tests.support.stored import everything_stored
from tests.support.world import DAY


def solution(world, path):
    kind = "game" if "/games/" in path else "channel"
    return load_solution(world.store.call("HGET", f"quince:{kind}:{id_of(path)}:round", "solution"))


def common(world, path):
    return [word for word, entry in solution(world, path).items() if entry.common]


def account(player, username):
    player.ok("PUT", "/v1/me/account", {"username": username, "password": "correct horse"})


def test_history_and_statistics_add_up_rounds_and_games(world):
    channel, ann, bob = world.playing("Ann", "Bob", rounds=1)
    ann.enter(channel, "solar", "trap", "tarpo")
    bob.enter(channel, "trap")
    world.next_round(channel)
    world.advance(DAY)
    game = ann.game(board=BOARD_A)
    ann.enter(game, "rap")
    ann.finish(game)
    ann.finish(ann.game(language="de"))
    world.settle()

    first = ann.get("/v1/me/history?language=en&limit=1")
    rows = first["items"] + ann.get(f"/v1/me/history?language=en&after={first['next']}")["items"]
    assert [(it["kind"], it["round"], it["points"], it["rank"]) for it in rows] == [
        ("game", None, 1, 1),
        ("round", 1, 2, 1),
    ]
    assert game.endswith(rows[0]["game"])
    assert channel.endswith(rows[1]["channel"])
    stats = ann.get("/v1/me/stats?language=en")
    expected = {"rounds": 1, "games": 1, "wins": 1, "words": 3, "points": 3, "best_word": "solar"}
    assert expected.items() <= stats.items()
    assert (stats["streak"], stats["rating"], ann.get("/v1/me/stats")["games"]) == (2, None, 2)
    world.advance(2 * DAY)
    assert [ann.get("/v1/me/stats")[name] for name in ("streak", "longest_streak")] == [0, 2]


def test_ratings_move_once_as_the_review_showed_and_settled_accounts_are_listed(world):
    channel, ann, bob, cy = world.playing("Ann", "Bob", "Cy", boards=[], rated=True)
    account(ann, "ann")
    for number in range(1, 11):
        words = common(world, channel)
        ann.enter(channel, *words[:12], number=number)
        bob.enter(channel, *words[-2:], number=number)
        cy.get(channel)
        world.next_phase(channel)
        shown = ann.results(channel, number)
        assert ann.get("/v1/leaderboard")["items"] == []
        world.next_phase(channel)
        assert ann.results(channel, number) == shown
    change = by_name(shown, "rating")
    first = by_name(ann.results(channel), "rating")["Ann"]
    assert (
        change["Ann"]["after"] > first["after"] > first["before"] == 1500 > change["Bob"]["after"]
    )
    assert change["Cy"] is cy.get("/v1/me/stats")["rating"] is None
    rating = {"value": change["Ann"]["after"], "rounds": 10, "provisional": False}
    assert ann.get("/v1/me/stats")["rating"] == rating
    assert ann.get("/v1/leaderboard")["items"] == [
        {"id": ann.id, "rank": 1, "username": "ann", "name": "Ann", "rating": rating}
    ]
    account(bob, "bob")
    world.settle()
    assert [each["username"] for each in ann.get("/v1/leaderboard")["items"]] == ["ann", "bob"]
    bob.ok("PATCH", "/v1/me", {"profile_hidden": True})
    assert [each["username"] for each in ann.get("/v1/leaderboard")["items"]] == ["ann"]
    profile = world.anyone.get("/v1/profiles/ANN")
    assert (profile["rating"], len(profile["history"])) == (rating, 10)
    assert channel.rpartition("/")[2] not in json.dumps(profile)
    assert world.anyone.problem("GET", "/v1/profiles/Cy") == (404, "not_found")


def test_a_lone_visitor_is_rated_against_the_house(world):
    (ann,), channel = world.players("Ann"), "/v1/channels/euclidian"
    ann.join(channel)
    world.next_phase(channel)
    ann.enter(channel, *common(world, channel)[:5])
    world.next_round(channel)
    assert ann.get("/v1/me/stats")["rating"]["rounds"] == 1


def test_a_solvers_sheet_is_set_aside(world):
    channel, ann, bob, cheat = world.playing(
        "Ann", "Bob", "Cheat", boards=[], rated=True, wrap=True
    )
    words = common(world, channel)
    ann.enter(channel, words[0])
    bob.enter(channel, words[1])
    everything = list(solution(world, channel))
    for start in range(0, len(everything), 500):
        cheat.enter(channel, *everything[start : start + 500])
    world.next_round(channel)
    results = ann.results(channel)
    assert by_name(results, "set_aside") == {"Ann": False, "Bob": False, "Cheat": True}
    assert by_name(results, "words")["Ann"][0]["status"] == "unique"
    assert (by_name(results)["Cheat"], by_name(results, "rating")["Cheat"]) == (0, None)
    assert cheat.get("/v1/me/stats")["words"] == 0


@pytest.mark.parametrize("behind", [False, True], ids=["archived", "still in Redis"])
def test_a_deleted_players_name_leaves_both_stores(world, behind):
    world.absent = {"archivist"} if behind else set()
    channel, zelda, bob = world.playing("Zelda", "Bob")
    account(zelda, "zelda")
    zelda.enter(channel, "solar")
    world.next_round(channel)
    game = zelda.game(daily=True)
    zelda.finish(game)
    game = zelda.game(number=7)
    zelda.finish(game)
    challenge = zelda.ok("POST", f"{game}/challenge")["id"]
    first, replay = [(each := bob.game(challenge=challenge), bob.finish(each))[0] for _ in "12"]
    world.settle()
    assert b"Zelda" in everything_stored(world)

    world.absent = {"archivist"}
    zelda.ok("DELETE", "/v1/me")
    world.advance(181)
    paths = [f"{channel}/{rest}" for rest in ("rounds", "rounds/2/results", "events?after=0")]
    for _ in ("before the archivist has heard", "and after"):
        assert by_name(bob.results(channel)) == {"Deleted player": 2, "Bob": 0}
        shown = [bob.get(path) for path in (*paths, "/v1/games", f"{first}/results", replay)]
        assert "Zelda" not in json.dumps(shown)
        world.absent = set()
        world.settle()
    assert b"zelda" not in everything_stored(world).lower()
    assert bob.get("/v1/me/stats")["games"] == 2


def test_a_player_exports_everything(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "solar", "tarpo")
    world.next_round(channel)
    game = ann.game()
    ann.finish(game)
    ann.ok("POST", f"{game}/challenge")
    ann.game()
    world.settle()
    export = ann.get("/v1/me/export")
    assert [each["words"] for each in export["history"]] == [[], ["solar", "tarpo"]]
    assert [each["state"] for each in export["games"]] == ["playing", "finished"]
    assert [len(export[part]) for part in ("channels", "challenges", "high_scores")] == [1, 1, 1]
    assert (export["stats"]["en"]["rounds"], len(export["player"]["sessions"])) == (1, 1)


def test_a_review_that_is_held_up_leaves_one_rating_and_a_history_that_ends_at_it(world):
    ann, bob = world.strangers("Ann", "Bob")
    held, other = (ann.channel([], {"rated": True, "review_seconds": it}) for it in (None, 1))
    for channel, winner, loser in ((held, bob, ann), (other, ann, bob)):
        ann.join(channel)
        bob.join(channel)
        world.next_phase(channel)
        winner.enter(channel, *common(world, channel)[:5])
        loser.enter(channel, common(world, channel)[-1][::-1], common(world, channel)[0])
        world.next_phase(channel)
    shown = [by_name(ann.results(it), "rating")["Ann"] for it in (held, other)]
    world.advance(1)
    ann.ok("POST", f"{held}/start")
    world.settle()
    assert [by_name(ann.results(it), "rating")["Ann"] for it in (held, other)] == shown
    assert 1500 > shown[0]["after"] == shown[1]["before"] < shown[1]["after"]
    history = [each["rating"] for each in ann.get("/v1/me/history")["items"]]
    assert history == [shown[1]["after"], shown[0]["after"]]
    assert ann.get("/v1/me/stats")["rating"]["value"] == history[0]


def test_a_profile_has_only_public_play_and_can_be_hidden(world):
    listed, ann = world.playing("Ann", rounds=1)
    account(ann, "ann")
    ann.enter(listed, "trap")
    private = ann.channel(private=True, rules={"start_seconds": 0, "rounds": 1})
    ann.join(private)
    world.settle()
    ann.enter(private, "solar")
    world.next_round(listed)
    world.advance(DAY)
    practice = ann.game(board=BOARD_A)
    ann.enter(practice, "quite")
    ann.finish(practice)

    profile, own = world.anyone.get("/v1/profiles/ann"), ann.get("/v1/me/stats")
    figures = ("rounds", "games", "best_word", "streak")
    assert [profile[each] for each in figures] == [1, 0, "trap", 1]
    assert [own[each] for each in figures] == [2, 1, "solar", 2]
    assert [each["points"] for each in profile["history"]] == [1]
    for hidden, status in ((True, 404), (False, 200)):
        assert ann.ok("PATCH", "/v1/me", {"profile_hidden": hidden}) == ann.get("/v1/me")
        assert world.anyone.request("GET", "/v1/profiles/ann").status == status


def test_a_profile_gives_away_no_word_of_the_daily_board(world):
    [ann] = world.players("Ann")
    account(ann, "ann")
    game = ann.game(daily=True)
    word = min(common(world, game))
    ann.enter(game, word)
    ann.finish(game)

    profile, own = world.anyone.get("/v1/profiles/ann"), ann.get("/v1/me/stats")
    assert [profile[each] for each in ("games", "words", "best_words")] == [1, 1, []]
    assert [own[each] for each in ("games", "words", "best_word")] == [1, 1, word]


def test_a_history_names_its_channels_for_as_long_as_they_are_open(world):
    channel, ann, _ = world.playing("Ann", "Bob")
    world.next_round(channel)
    (row,) = ann.get("/v1/me/history")["items"]
    assert (row["channel_name"], row["players"], row["name"]) == ("Test", 2, "Ann")
    ann.ok("DELETE", channel)
    assert ann.get("/v1/me/history")["items"][0]["channel_name"] is None


def test_who_won_a_match_does_not_change_when_they_are_deleted(world):
    channel, bob, ann = world.playing("Bob", "Ann", rounds=1)
    ann.enter(channel, "solar")
    bob.enter(channel, "trap")
    world.next_round(channel)
    ann.ok("DELETE", "/v1/me")
    for _ in ("as the latest match", "and from SQL"):
        table = bob.get(f"{channel}/standings?match=1")["items"]
        assert [(it["name"], it["rank"]) for it in table] == [("Deleted player", 1), ("Bob", 2)]
        (winner,) = bob.get(f"{channel}/matches")["items"][-1]["winners"]
        assert (winner["name"], winner["points"]) == ("Deleted player", 2)
        bob.ok("POST", f"{channel}/start")
        world.settle()
    assert world.store.call("HKEYS", f"quince:channel:{channel.rpartition('/')[2]}:matches") == [
        "2"
    ]


def test_the_list_of_rounds_agrees_with_the_results_once_the_winner_is_removed(world):
    channel, bob, ann = world.playing("Bob", "Ann")
    ann.enter(channel, "solar")
    bob.enter(channel, "trap")
    world.next_round(channel)
    bob.ok("DELETE", f"{channel}/players/{ann.id}")
    assert by_name(bob.results(channel), "rank") == {"Bob": 1}
    assert [it["name"] for it in bob.get(f"{channel}/rounds")["items"][0]["winners"]] == ["Bob"]


def test_matches_come_a_page_at_a_time_newest_first(world):
    channel, ann = world.playing("Ann", rounds=1)
    for _ in range(4):
        world.next_round(channel)
        ann.ok("POST", f"{channel}/start")
    first = ann.get(f"{channel}/matches?limit=3")
    second = ann.get(f"{channel}/matches?limit=3&after={first['next']}")
    listed = [(it["number"], it["finished"]) for it in first["items"] + second["items"]]
    assert listed == [(5, False), (4, True), (3, True), (2, True), (1, True)]
    assert second["next"] is None
