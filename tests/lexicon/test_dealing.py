from dataclasses import replace
from itertools import count

import pytest

from quince.lexicon.dealing import MAX_ROLLS, deal_board
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.ruleset import BOGGLY, QUINCE, WORD_FLOOR
from tests.support.lexicon import ENGLISH, english_solver, solver_of


@pytest.mark.parametrize(
    ("rules", "deals"),
    [
        (QUINCE, 1000),
        (BOGGLY, 1000),
        (replace(BOGGLY, min_length=6), 50),
        (replace(QUINCE, size=6, wrap=True, min_length=8), 50),
    ],
)
def test_every_dealt_board_clears_the_word_floor(rules, deals):
    seeds, boards = count(1), set()
    for _ in range(deals):
        board, seed = deal_board(english_solver(), ENGLISH, rules, seeds)
        solution = english_solver().solve(board, rules.min_length)
        assert sum(entry.common for entry in solution.values()) >= WORD_FLOOR
        assert board == Board(roll(ENGLISH.dice[rules.size], seed), rules.wrap)
        boards.add(board)
    assert len(boards) == deals


def test_where_the_floor_is_out_of_reach_the_best_is_dealt_and_logged(caplog):
    solver, seeds = solver_of(["tea", "ten", "net", "toe", "one"]), count()
    board, _ = deal_board(solver, ENGLISH, BOGGLY, seeds)
    assert solver.count(board, 3) == 5
    assert next(seeds) == MAX_ROLLS
    assert "Dealt the best, which has 5" in caplog.text
