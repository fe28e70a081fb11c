from dataclasses import replace

import pytest

from quince.lexicon.search.puzzles import puzzle_board
from quince.rules.ruleset import PUZZLE
from tests.support.lexicon import ENGLISH, english_solver, solver_of


@pytest.mark.parametrize("changes", [{}, {"min_length": 3}, {"wrap": True}], ids=str)
def test_a_puzzle_has_30_to_60_common_words_a_long_one_and_a_use_for_every_tile(changes):
    rules, solver = replace(PUZZLE, **changes), english_solver()
    for seed in range(10):
        board = puzzle_board(solver, ENGLISH, rules, seed)
        common = [each for each in solver.solve(board, rules.min_length).values() if each.common]
        assert 30 <= len(common) <= 60
        assert max(len(each.word) for each in common) >= 7
        assert {cell for each in common for cell in each.path} == set(range(16))


def test_a_list_too_small_for_a_puzzle_gets_the_nearest_board(caplog):
    solver = solver_of(["quinces", "quince"])
    board = puzzle_board(solver, ENGLISH, PUZZLE, 1)
    assert set(solver.solve(board, 4)) == {"quince", "quinces"}
    assert "Dealt the nearest" in caplog.text
