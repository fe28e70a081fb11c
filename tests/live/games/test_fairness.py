"""A ranked board cannot be studied on the side, and a challenge is decided by its first attempt."""

import pytest

from quince.lexicon.shipped import shipped_languages
from quince.rules.dice import roll
from quince.rules.ranking import gives_away
from tests.support.api import BOARD_A


def rows(tiles):
    return [tiles[at : at + 4] for at in range(0, 16, 4)]


def flat(grid):
    return [tile for row in grid for tile in row]


DISGUISES = {
    "reversed": lambda tiles: tiles[::-1],
    "turned": lambda tiles: flat(zip(*rows(tiles)[::-1], strict=True)),
    "flipped": lambda tiles: flat(rows(tiles)[::-1]),
    "shifted": lambda tiles: tiles[4:] + tiles[:4],
    "framed": lambda tiles: ["#"] * 6 + flat(["#", *row, "X"] for row in rows(tiles)) + ["#"] * 6,
    "a corner": lambda tiles: flat(row[1:] for row in rows(tiles)[1:]),
    "one half": lambda tiles: tiles[:8] + ["#"] * 8,
    "a few changed": lambda tiles: ["Z" if at % 5 == 0 else tile for at, tile in enumerate(tiles)],
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_written_copy_of_a_ranked_board_unranks_it(world, disguise):
    (ann,) = world.players("Ann")
    game = ann.game()
    ann.game(board=DISGUISES[disguise](ann.get(game)["board"]["tiles"]))
    results = ann.finish(game)
    assert (results["ranked"], results["place"]) == (False, None)


@pytest.mark.parametrize("later", [False, True])
def test_so_does_a_copy_in_a_channel(world, later):
    (ann,) = world.players("Ann")
    game = ann.game()
    boards = [BOARD_A, ann.get(game)["board"]["tiles"][::-1]]
    if later:
        ann.ok("PATCH", ann.channel([]), {"boards": boards})
    else:
        ann.channel(boards)
    assert not ann.get(game)["ranked"]


def test_unrelated_boards_hardly_ever_do():
    dice = shipped_languages()["en"].dice
    pairs = [(roll(dice[4 + n % 3], n), roll(dice[4], -n)) for n in range(1, 1001)]
    assert sum(gives_away(*pair, written=True) for pair in pairs) <= 1
    assert not any(gives_away(*pair, written=False) for pair in pairs)


def test_results_give_the_place_in_the_table(world):
    places = []
    for player in world.players("Ann", "Bob", "Cy"):
        world.advance(1)
        places.append(player.finish(player.game(daily=True))["place"])
    assert places == [1, 2, 3]


@pytest.fixture
def challenge(world):
    ann, bob = world.players("Ann", "Bob")
    game = ann.game(board=BOARD_A)
    ann.enter(game, "solar")
    ann.finish(game)
    return ann.ok("POST", f"{game}/challenge")["id"], ann, bob


def test_taking_a_challenge_up_again_goes_on_with_it_and_then_is_a_replay(challenge):
    challenge, _, bob = challenge
    game = bob.game(challenge=challenge)
    bob.ok("POST", f"{game}/pause")
    assert bob.game(challenge=challenge) == game
    assert not bob.get(game)["replay"]
    bob.finish(game)
    again = bob.game(challenge=challenge)
    assert again != game
    assert bob.get(again)["replay"]


def test_the_sender_sees_a_takers_words_and_what_the_dictionary_made_of_them(world, challenge):
    challenge, ann, bob = challenge
    game, theirs = bob.game(challenge=challenge), f"/v1/challenges/{challenge}/takers/{bob.id}"
    bob.enter(game, "tarpo", "lopd")
    assert ann.problem("GET", f"{theirs}/results") == (409, "results_pending")
    results = bob.finish(game)
    (taker,) = ann.get(f"/v1/challenges/{challenge}")["takers"]
    assert (taker["points"], taker["challenger_points"]) == (3, 2)
    assert (taker["verified_points"], taker["challenger_verified_points"]) == (0, 2)
    assert ann.get(f"{theirs}/results") == bob.get(f"{theirs}/results") == results
    assert world.players("Cy")[0].problem("GET", f"{theirs}/results") == (403, "forbidden")
