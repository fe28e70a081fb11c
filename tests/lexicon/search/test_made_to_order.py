from dataclasses import replace
from functools import cache
from itertools import count

import numpy as np
import pytest

from quince.lexicon.dealing import deal_board
from quince.lexicon.search import made_to_order
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.ruleset import BOGGLY, QUINCE, WORD_FLOOR
from tests.support.lexicon import ENGLISH, RUSSIAN, english_solver, solver_of

SHAPES = [BOGGLY, QUINCE, replace(QUINCE, size=6, wrap=True), replace(BOGGLY, min_length=5)]


@pytest.fixture(autouse=True)
def _a_still_clock(monkeypatch):
    """So that a seed gives the same search on a slow machine as on a quick one."""
    monkeypatch.setattr(made_to_order, "thread_time", lambda: 0)


@cache
def dice_counts(rules):
    boards = [Board(roll(ENGLISH.dice[rules.size], seed), rules.wrap) for seed in range(2000)]
    return np.array(english_solver().counts(boards, rules.min_length, common=True))


def common_words(rules, deals, solver=None, language=ENGLISH):
    solver, seeds = solver or english_solver(), count(1)
    boards = [deal_board(solver, language, rules, seeds)[0] for _ in range(deals)]
    assert {(board.size, board.wrap) for board in boards} == {(rules.size, rules.wrap)}
    solutions = [solver.solve(board, rules.min_length) for board in boards]
    return [{word for word, entry in each.items() if entry.common} for each in solutions]


@pytest.mark.parametrize("long_word", [0, 12])
@pytest.mark.parametrize("rules", SHAPES)
def test_a_rich_board_is_above_the_95th_percentile_of_dice(rules, long_word):
    for words in common_words(replace(rules, density="rich", long_word=long_word), 2):
        assert len(words) > max(np.percentile(dice_counts(rules), 95), WORD_FLOOR - 1)
        assert max(map(len, words)) >= long_word


@pytest.mark.parametrize("long_word", [0, 12])
@pytest.mark.parametrize("rules", SHAPES)
def test_a_sparse_board_is_in_the_lowest_quarter_of_those_above_the_floor(rules, long_word):
    playable = dice_counts(rules)[dice_counts(rules) >= WORD_FLOOR]
    for words in common_words(replace(rules, density="sparse", long_word=long_word), 2):
        assert WORD_FLOOR <= len(words) <= np.percentile(playable, 25)
        assert max(map(len, words)) >= long_word


@pytest.mark.parametrize("length", range(6, 13))
def test_a_board_holds_the_long_word_that_was_asked_for(length):
    for words in common_words(replace(BOGGLY, long_word=length), 5):
        assert max(map(len, words)) >= length
        assert len(words) >= WORD_FLOOR


@pytest.mark.parametrize("order", [{"density": "rich"}, {"density": "sparse"}, {"long_word": 12}])
def test_boards_made_to_order_share_few_words(order):
    deals = common_words(replace(BOGGLY, **order), 12)
    assert len(set().union(*deals)) > 0.6 * sum(map(len, deals))
    assert len({max(sorted(words), key=len) for words in deals}) >= 11


def test_a_laid_word_keeps_the_qu_tile():
    rules = replace(BOGGLY, long_word=12)
    board, seed = deal_board(solver_of(["consequently"]), ENGLISH, rules, count())
    assert ("qu" in board.tiles, "q" in board.tiles, seed) == (True, False, 0)


def test_a_laid_word_may_use_letters_that_no_die_shows():
    russian = replace(RUSSIAN, dice={4: (("а", "о"),) * 15 + (("я",),)})
    rules, solver = replace(BOGGLY, long_word=9), solver_of(["подъемник"], russian)
    assert common_words(rules, 1, solver, russian) == [{"подъемник"}]


def test_a_list_with_no_word_so_long_gives_its_longest_and_a_log_line(caplog):
    solver = solver_of(["tea", "jukebox", "a" * 17])
    (words,) = common_words(replace(BOGGLY, long_word=10), 1, solver)
    assert "jukebox" in words
    assert "no common word of 10 letters or more that fits" in caplog.text


@pytest.mark.parametrize("order", [{"density": "rich"}, {"density": "sparse"}, {"long_word": 6}])
@pytest.mark.parametrize("words", [[], ["net", "one", "tea", "ten", "toe"]])
def test_a_tiny_list_gets_the_best_board_and_a_log_line(words, order, caplog):
    assert common_words(replace(BOGGLY, **order), 1, solver_of(words)) == [set(words)]
    assert f"Dealt the best, which has {len(words)}" in caplog.text


def test_the_search_stops_when_its_time_is_up(monkeypatch):
    seconds = count()
    monkeypatch.setattr(made_to_order, "thread_time", lambda: next(seconds))
    common_words(replace(BOGGLY, density="rich"), 1, solver_of(["tea"]))
    assert next(seconds) == 3


def test_every_rank_names_its_word():
    words = ["a", "an", "and", "ant", "ants", "band", "bands", "pant", "pants", "z"]
    assert list(map(solver_of(words).word, range(len(words)))) == words
