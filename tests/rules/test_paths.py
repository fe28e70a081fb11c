import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.paths import STEP_BUDGET, PathFinder, TooComplexError
from tests.support.lexicon import BOARD_A, ENGLISH, draw, english_solver
from tests.support.oracle import Oracle, spells


def find(text, word, wrap=False):
    return PathFinder(draw(text, wrap)).find(word)


def test_a_two_letter_tile_is_used_whole():
    assert find(BOARD_A, "quite") == (0, 1, 2, 3)
    assert find(BOARD_A, "qite") is None
    assert find(BOARD_A, "uit") is None


def test_no_tile_is_used_twice():
    assert find("T A X / X X X / X X T", "tat") is None


def test_a_blocked_tile_is_on_no_path():
    assert find("C # T / # # # / X A X", "cat") is None


def test_a_word_crosses_an_edge_only_on_a_wrapped_board():
    assert find(BOARD_A, "sent", wrap=True) == (4, 3, 7, 2)
    assert find(BOARD_A, "sent") is None


def test_a_word_crosses_a_corner_only_on_a_wrapped_board():
    corners = "A X X C / R X X X / X X X X / X X X E"
    assert find(corners, "race", wrap=True) == (4, 0, 3, 15)
    assert find(corners, "race") is None


@pytest.mark.parametrize("word", ["a" * 37, "a" * 35 + "b", "a" * 64])
def test_a_long_word_that_almost_fits_one_letter_takes_no_search(word):
    assert PathFinder(Board(("a",) * 36), budget=0).find(word) is None


def test_a_word_may_cover_the_whole_board():
    assert sorted(PathFinder(Board(("a",) * 36)).find("a" * 36)) == list(range(36))


def test_a_search_that_cannot_be_settled_stops_at_its_budget():
    # The corner is walled in, so no path holds every A.
    tiles = ["#" if cell in (1, 6, 7) else "a" for cell in range(36)]
    with pytest.raises(TooComplexError):
        PathFinder(Board(tuple(tiles))).find("a" * 33)


def test_the_longest_real_words_on_dice_come_nowhere_near_the_budget():
    for seed in range(1, 11):
        board = Board(roll(ENGLISH.dice[6], seed), wrap=True)
        finder = PathFinder(board)
        words = sorted(english_solver().find(board, 3).words, key=len)[-500:]
        assert all(finder.find(word) for word in words)
        assert finder.steps_left > STEP_BUDGET * 0.8


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.lists(st.sampled_from(["a", "b", "c", "ab", "aa", "#"]), min_size=16, max_size=16),
    st.booleans(),
    st.text("abc", min_size=1, max_size=7),
)
def test_a_path_is_found_exactly_when_the_oracle_finds_one(tiles, wrap, word):
    path = PathFinder(Board(tuple(tiles), wrap)).find(word)
    assert (path is not None) == bool(Oracle([word]).words(tiles, wrap, 1))
    assert path is None or spells(word, path, tiles, wrap)
