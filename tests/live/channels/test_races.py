"""A word belongs to its first finder, and a room can clear a board together."""

import pytest

from quince.rules.ruleset import RACE
from quince.rules.scoring import score
from quince.rules.words import Find
from tests.support.api import BOARD_A, by_name, kinds, padded


def racing(world, *names, board=BOARD_A, rules=None, **more):
    players = world.players(*names)
    channel = players[0].channel([board] if board else [], rules, preset="race", **more)
    for player in players:
        player.join(channel)
    world.next_phase(channel)
    return channel, *players


def announced(reader, channel):
    events = [each for each in reader.events(channel) if each["type"] == "words_taken"]
    return [word for event in events for word in event["data"]["words"]]


def owners(taken):
    return [(each["word"], each["name"]) for each in taken]


def solution_of(world, board, **rules):
    (player,) = world.players("Solver")
    game = player.game(board=board, rules={"min_length": 4, **rules})
    return player.finish(game)["solution"]


def common_words(world, board):
    return [each["word"] for each in solution_of(world, board) if each["common"]]


def test_a_word_scores_for_whoever_enters_it_first(world):
    channel, ann, bob = racing(world, "Ann", "Bob")
    assert ann.enter(channel, "Solar", "tarpo") == ["accepted", "not_a_word"]
    assert bob.enter(channel, "solar", "trap", "trap") == ["taken", "accepted", "duplicate"]
    assert bob.words(channel) == ["trap"]
    assert announced(bob, channel)[0] == {
        "word": "solar",
        "display": "solar",
        "player": ann.id,
        "name": "Ann",
        "points": 2,
        "path": [4, 9, 8, 5, 6],
        "common": True,
        "rude": False,
    }
    world.next_phase(channel)
    assert by_name(ann.results(channel)) == {"Ann": 2, "Bob": 1}
    world.next_phase(channel)
    assert bob.get(channel)["round"]["taken"] == []
    assert bob.enter(channel, "solar", number=2) == ["accepted"]


def test_a_batch_sent_again_is_neither_taken_nor_announced_again(world):
    channel, ann, bob = racing(world, "Ann", "Bob")
    bob.enter(channel, "trap")
    assert ann.enter(channel, "solar", "trap") == ["accepted", "taken"]
    assert ann.enter(channel, "solar", "trap") == ["duplicate", "taken"]
    assert owners(announced(ann, channel)) == [("trap", "Bob"), ("solar", "Ann")]


def test_a_latecomer_reads_what_the_events_told_in_their_order(world):
    channel, ann, bob = racing(world, "Ann", "Bob")
    words = [each["word"] for each in solution_of(world, BOARD_A)][:100]
    ann.enter(channel, *words[:99])
    bob.enter(channel, *words)
    bob.leave(channel)
    (cy,) = world.players("Cy")
    taken = cy.join(channel)["round"]["taken"]
    assert owners(taken) == [*((word, "Ann") for word in words[:99]), (words[99], "Bob")]
    assert taken == announced(cy, channel)
    sizes = [len(it["data"]["words"]) for it in cy.events(channel) if it["type"] == "words_taken"]
    assert sizes == [40, 40, 19, 1]
    assert cy.enter(channel, words[0]) == ["taken"]


def test_a_word_stays_taken_and_keeps_no_old_name_whatever_becomes_of_its_finder(world):
    channel, ann, bob, cy, di = racing(world, "Ann", "Bob", "Cy", "Di")
    for player, word in ((bob, "trap"), (cy, "solar"), (di, "quite")):
        player.enter(channel, word)
    ann.ok("DELETE", f"{channel}/players/{bob.id}")
    cy.ok("DELETE", "/v1/me")
    di.ok("PATCH", "/v1/me", {"name": "Diana"})
    shown = [("trap", "Removed player"), ("solar", "Deleted player"), ("quite", "Diana")]
    assert owners(announced(ann, channel)) == owners(ann.get(channel)["round"]["taken"]) == shown
    assert ann.enter(channel, "trap", "solar") == ["taken", "taken"]


def test_a_family_safe_room_is_never_shown_a_rude_word(world):
    board = padded("S H I T", "X X N X")
    channel, ann = racing(world, "Ann", board=board)
    assert ann.enter(channel, "shit", "shin") == ["accepted", "accepted"]
    ann.ok("PATCH", channel, {"rules": {"family_safe": True}})
    seen = owners(announced(ann, channel)), owners(ann.get(channel)["round"]["taken"])
    assert seen == ([("shin", "Ann")], [("shin", "Ann")])
    world.next_round(channel)
    assert ann.enter(channel, "shit", number=2) == ["not_a_word"]


def test_teams_add_up_their_words_and_a_struck_one_goes_to_nobody(world):
    channel, ann, bob, cy = racing(world, "Ann", "Bob", "Cy", teams=["Red", "Blue"])
    ann.enter(channel, "solar", "quite")
    assert cy.enter(channel, "solar", "trap") == ["taken", "accepted"]
    assert bob.enter(channel, "quite", "soap") == ["taken", "accepted"]
    world.next_phase(channel)
    results = ann.ok("PUT", f"{channel}/rounds/1/rulings/quite", {"accept": False})
    assert {team["name"]: team["points"] for team in results["teams"]} == {"Red": 3, "Blue": 1}


def test_the_last_common_word_ends_the_round_for_the_room(world):
    channel, ann, bob = racing(world, "Ann", "Bob", rules={"goal": "common"})
    *most, last = common = common_words(world, BOARD_A)
    rare = next(each["word"] for each in solution_of(world, BOARD_A) if not each["common"])
    started = next(it for it in ann.events(channel) if it["type"] == "round_started")
    assert started["data"]["left"]["words"] == len(common)
    ann.enter(channel, rare, *most[::2])
    bob.enter(channel, *most)
    left = ann.get(channel)["round"]["left"]
    assert (left["words"], left["of"]) == (1, len(common))
    assert {size: n for size, n in left["by_length"].items() if n} == {str(len(last)): 1}
    assert bob.enter(channel, last) == ["accepted"]
    assert kinds(ann.events(channel))[-2:] == ["words_taken", "round_ended"]
    world.settle()
    found = [each["found_by"] for each in ann.results(channel)["solution"] if each["common"]]
    assert {len(each) for each in found} == {1}
    world.next_phase(channel)
    assert ann.get(channel)["round"]["left"]["words"] == len(common)


def test_a_channel_becomes_a_race_from_its_next_round(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    rules = {"shared_words": "first", "unknown_words": "reject", "deletable": False}
    ann.ok("PATCH", channel, {"rules": rules})
    assert ann.enter(channel, "trap") + bob.enter(channel, "trap") == ["accepted", "accepted"]
    assert announced(ann, channel) == []
    world.next_round(channel)
    assert [it.enter(channel, "trap", number=2) for it in (ann, bob)] == [["accepted"], ["taken"]]


def test_what_is_left_is_counted_in_letters(world):
    board = padded("F R Å G", "# # # A", "# # # #", "# # # #")
    channel, ann = racing(world, "Ann", board=board, language="sv", rules={"goal": "common"})
    assert ann.get(channel)["round"]["left"]["by_length"]["5"] == 1
    ann.enter(channel, "fråga")
    assert ann.get(channel)["round"]["left"]["by_length"]["5"] == 0


def test_a_house_player_takes_each_word_at_its_time_unless_someone_was_first(world):
    channel, ann = racing(world, "Ann", house_players=["expert"])
    mine = [each["word"] for each in solution_of(world, BOARD_A)][::2]
    assert set(ann.enter(channel, *mine)) == {"accepted"}
    for _ in range(12):
        world.advance(5)
    early = [each for each in announced(ann, channel) if each["name"] == "House expert"]
    assert by_name(ann.get(channel), "word_count")["House expert"] == len(early) > 0
    assert ann.enter(channel, early[0]["word"]) == ["taken"]

    world.move(60)  # With no scheduler, a word is still theirs from its time on.
    ann.enter(channel)
    assert len(announced(ann, channel)) > len(mine) + len(early)
    world.next_phase(channel)
    scored = [(it["word"], p["name"]) for p in ann.results(channel)["players"] for it in p["words"]]
    assert sorted(scored) == sorted(owners(announced(ann, channel)))
    assert len(dict(scored)) == len(scored)


def test_a_house_player_takes_nothing_after_the_host_has_stopped_the_round(world):
    channel, ann = racing(world, "Ann", house_players=["expert"])
    ann.ok("POST", f"{channel}/stop")
    world.advance(20)
    assert by_name(ann.results(channel)) == {"Ann": 0, "House expert": 0}


def test_house_players_leave_most_of_a_goal_and_its_last_word_to_people(world):
    rules, levels = {"goal": "common"}, ["expert"] * 8
    channel, ann = racing(world, "Ann", rules=rules, house_players=levels)
    common = common_words(world, BOARD_A)
    world.next_phase(channel)
    assert 0 < len(announced(ann, channel)) <= len(common) / 4

    world.next_phase(channel)
    plan = world.store.call("HGET", f"quince:channel:{channel[13:]}:round", "house_finds")
    ann.enter(channel, *(word for word in common if f'"{word}"' not in plan), number=2)
    world.advance(180)
    assert ann.get(channel)["round"]["left"]["words"] == 1


@pytest.mark.parametrize(
    ("rules", "field", "reason"),
    [
        ({"unknown_words": "flag"}, "unknown_words", "first_needs_rules"),
        ({"deletable": True}, "deletable", "first_needs_rules"),
        ({"table_size": 4}, "table_size", "first_needs_rules"),
        ({"rated": True}, "rated", "cannot_be_rated"),
        ({"goal": "focus"}, "goal", "solo_only"),
        ({"goal": "common", "shared_words": "score"}, "goal", "solo_only"),
        ({"goal": "common", "hints": True}, "hints", "solo_only"),
    ],
)
def test_rules_that_contradict_a_race_are_refused_by_name(world, rules, field, reason):
    (ann,) = world.players("Ann")
    body = {"name": "Race", "preset": "race", "rules": rules}
    refusal = ann.request("POST", "/v1/channels", body).json
    assert (refusal["reason"], refusal["errors"]["rules"][0].partition(":")[0]) == (reason, field)


def test_a_race_needs_everyone_to_play_at_once(world):
    (ann,) = world.players("Ann")
    group = ann.ok("POST", "/v1/groups", {"name": "Club", "kind": "friends"})["id"]
    contests = f"/v1/groups/{group}/contests"
    contest = {"name": "Race", "preset": "race", "due_at": "2027-01-16T12:00:00Z"}
    for path, body in (("/v1/games", {"preset": "race"}), (contests, contest)):
        assert ann.request("POST", path, body).json["reason"] == "first_needs_channel"
    live = ann.ok("POST", contests, contest | {"kind": "live"})
    assert ann.get(f"/v1/channels/{live['channel']}")["rules"]["shared_words"] == "first"


def test_a_word_that_another_took_is_no_miss(world):
    channel, ann, bob = racing(world, "Ann", "Bob", focus_words=["solar", "quite", "trap"])
    ann.enter(channel, "trap")
    bob.enter(channel, "solar")
    world.next_round(channel)
    missed = [each["word"] for each in ann.get("/v1/me/missed-words?limit=100")["items"]]
    assert ("quite" in missed, "solar" in missed) == (True, False)
    assert (
        ann.get("/v1/me/history")["items"][0]["common_total"]
        == len(common_words(world, BOARD_A)) - 1
    )
    report = next(it for it in ann.get(f"{channel}/report")["players"] if it["name"] == "Ann")
    assert (report["focus_found"], report["focus_missed"]) == (["trap"], ["quite"])


def test_the_library_gives_a_word_to_its_first_finder():
    lists = {"ann": [Find("solar", None, 900)], "bob": [Find("solar", None, 400)]}
    sheets = score(RACE, lists, {"solar"}).sheets
    assert [(it.words[0].status, it.points) for it in sheets.values()] == [
        ("shared", 0),
        ("unique", 2),
    ]
