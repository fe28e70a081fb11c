"""What was dealt with an earlier word list keeps the common words of that list."""

import pytest

from quince.lexicon.shipped import shipped_languages
from quince.live.core.keys import game_room, key
from quince.live.rounds.records import load_solution
from quince.settings import sqlite_url
from tests.compat import RELEASED
from tests.compat.opening import opened, put_back
from tests.support.api import Client, padded
from tests.support.lexicon import english_solver

ENGLISH = shipped_languages()["en"]
CARTS = padded("C A R T", "X X X S")
WORDS = {"arts", "cars", "cart", "carts"}


def common(solution):
    return sorted(word for word, entry in solution.items() if entry.common)


@pytest.fixture
def world(real_store, tmp_path):
    """The second release's store, whose `cy` is in the middle of the daily puzzle `puzzle`."""
    url = sqlite_url(tmp_path / "archive")
    saved = put_back(RELEASED / "format-2.json.gz", real_store, url)
    with opened(saved, real_store, url) as world:
        world.cy = Client(world.anyone.send, saved["cy"]["token"])
        world.puzzle = saved["cy"]["paths"]["puzzle"]
        yield world


def test_a_puzzle_under_way_is_solved_by_the_words_that_it_was_dealt_with(world):
    cy, game = world.cy, world.puzzle
    round_key = key("round", room=game_room(game.rpartition("/")[2]))
    then = common(load_solution(world.store.call("HGET", round_key, "solution")))
    tiles = cy.get(game)["board"]["tiles"]
    today = common(english_solver().solve(ENGLISH.board(tiles), 4))
    dropped = sorted(set(then) - set(today))
    assert dropped

    assert set(cy.enter(game, *set(then).intersection(today))) == {"accepted"}
    assert cy.get(game)["left"]["words"] == len(dropped)
    assert set(cy.enter(game, *dropped)) == {"accepted"}
    world.settle()
    assert cy.get(game)["solved"]
    day = cy.get("/v1/me/puzzles?month=2027-01")["days"][-1]
    assert (day["day"], day["solved"], day["of"]) == ("2027-01-15", True, len(then))

    later = world.anyone.player("Eve")
    begun = later.get(later.game(preset="puzzle", day="2027-01-15"))
    assert (begun["board"]["tiles"], begun["left"]["of"]) == (tiles, len(today))


@pytest.mark.parametrize("listed", ["rude", "hidden"])
def test_a_word_that_is_barred_later_blocks_no_puzzle_and_unsolves_none(world, monkeypatch, listed):
    ann, bob, eve = map(world.anyone.player, ("Ann", "Bob", "Eve"))
    setup = {"preset": "puzzle", "board": CARTS, "rules": {"family_safe": True}}
    solved, under_way, given_up = (each.game(**setup) for each in (ann, bob, eve))
    ann.enter(solved, *WORDS)
    eve.finish(given_up)
    world.settle()
    assert ann.get(solved)["solved"]

    monkeypatch.setitem(vars(ENGLISH), listed, getattr(ENGLISH, listed) | {"cart"})
    assert bob.enter(under_way, *WORDS) == ["accepted"] * 4
    world.settle()
    assert ann.get(solved)["solved"]
    assert bob.get(under_way)["solved"]
    missed = eve.get("/v1/me/missed-words")["items"]
    assert {each["word"] for each in missed} == WORDS - {"cart"}
