import json

import pytest

from tests.support.api import BOARD_A, by_name
from tests.support.world import DAY


@pytest.fixture
def ann(world):
    return world.anyone.player("Ann")


@pytest.fixture
def bob(world):
    return world.anyone.player("Bob")


@pytest.fixture
def challenge(world, ann):
    """Ann found `trap` after 10 seconds of play and `solar` after 30, with a pause between."""
    game = ann.game(board=BOARD_A)
    world.advance(10)
    ann.enter(game, "trap")
    ann.ok("POST", f"{game}/pause")
    world.advance(500)
    ann.ok("POST", f"{game}/resume")
    world.advance(20)
    ann.enter(game, "solar")
    assert ann.problem("POST", f"{game}/challenge") == (409, "results_pending")
    ann.ok("POST", f"{game}/give-up")
    made = ann.ok("POST", f"{game}/challenge")
    assert made == ann.ok("POST", f"{game}/challenge") == {"id": ann.get(game)["offered_as"]}
    return made["id"]


def test_the_link_gives_away_neither_board_nor_words(world, ann, challenge):
    shown = world.anyone.get(f"/v1/challenges/{challenge}")
    assert (shown["player"]["name"], shown["rules"]["shared_words"], shown["takers"]) == (
        "Ann",
        "cancel",
        [],
    )
    assert not any(secret in json.dumps(shown) for secret in ('"QU"', "trap", "solar", "tiles"))


def test_the_recorded_count_ticks_up_at_the_original_times(world, bob, challenge):
    game = bob.game(challenge=challenge)
    assert (bob.get(game)["board"]["tiles"], bob.get(game)["ranked"]) == (BOARD_A, False)

    def after(seconds):
        world.advance(seconds)
        rival = bob.get(game)["rival"]
        return rival["word_count"], rival["next_word_in_ms"]

    assert [after(9.999), after(0.001)] == [(0, 1), (1, 20_000)]
    bob.ok("POST", f"{game}/pause")
    assert after(100) == (1, 20_000)
    bob.ok("POST", f"{game}/resume")
    assert [after(19), after(1)] == [(1, 1000), (2, None)]
    assert "solar" not in json.dumps(bob.get(game))


def test_shared_words_cancel_and_every_recorded_word_counts_after_an_early_give_up(
    ann, bob, challenge
):
    game = bob.game(challenge=challenge, name="Bobby")
    bob.enter(game, "trap", "soap")
    (taker,) = ann.get(f"/v1/challenges/{challenge}")["takers"]
    assert (taker["name"], taker["points"]) == ("Bobby", None)
    assert by_name(bob.finish(game)) == {"Ann": 2, "Bobby": 1}

    again = bob.game(challenge=challenge)
    bob.enter(again, "solar", "trap", "quite", "soap")
    bob.finish(again)
    (taker,) = ann.get(f"/v1/challenges/{challenge}")["takers"]
    assert (taker["id"], taker["points"], taker["challenger_points"]) == (bob.id, 1, 2)
    assert ann.get("/v1/high-scores")["items"] == []


def test_a_player_can_meet_their_own_recording(ann, challenge):
    game = ann.game(challenge=challenge)
    ann.enter(game, "trap", "soap")
    assert [(each["id"] == ann.id, each["points"]) for each in ann.finish(game)["players"]] == [
        (False, 2),
        (True, 1),
    ]


def test_a_challenge_brings_its_own_board_and_rules(bob, challenge):
    for extra in ({"number": 7}, {"daily": True}, {"rules": {"wrap": True}}, {"preset": "quince"}):
        assert bob.problem("POST", "/v1/games", {"challenge": challenge, **extra}) == (
            422,
            "invalid",
        )
    assert bob.problem("POST", "/v1/games", {"challenge": "gone"}) == (404, "not_found")


def test_a_daily_game_waits_until_its_day_is_over(world, ann, bob):
    game = ann.game(daily=True)
    ann.finish(game)
    assert ann.problem("POST", f"{game}/challenge") == (409, "day_not_over")
    world.advance(DAY / 2)
    assert bob.problem("POST", f"{game}/challenge") == (404, "not_found")
    challenge = ann.ok("POST", f"{game}/challenge")["id"]
    assert bob.get(bob.game(challenge=challenge))["board"] == ann.get(game)["board"]


def test_deleted_players_leave_their_challenges(world, ann, bob, challenge):
    bob.finish(bob.game(challenge=challenge))
    bob.ok("DELETE", "/v1/me")
    assert ann.get(f"/v1/challenges/{challenge}")["takers"] == []
    cat = world.anyone.player("Cat")
    game = cat.game(challenge=challenge)
    ann.ok("DELETE", "/v1/me")
    assert cat.problem("GET", f"/v1/challenges/{challenge}") == (404, "not_found")
    assert len(cat.finish(game)["players"]) == 2


def test_a_games_own_name_is_its_recordings_until_its_player_is_deleted(world, ann, bob):
    hers = ann.game(board=BOARD_A, name="Zelda")
    ann.finish(hers)
    challenge = ann.ok("POST", f"{hers}/challenge")["id"]
    done = bob.game(challenge=challenge)
    bob.finish(done)
    games = [done, bob.game(challenge=challenge)]
    assert [bob.get(each)["replay"] for each in games] == [False, True]
    assert {bob.get(each)["rival"]["name"] for each in games} == {"Zelda"}
    assert "Zelda" in by_name(bob.get(f"{done}/results"))
    ann.ok("DELETE", "/v1/me")
    assert {bob.get(each)["rival"]["name"] for each in games} == {"Deleted player"}
