"""Dealing a board that is no dud."""

import logging
from collections.abc import Iterator
from itertools import islice

from quince.lexicon.language import Language
from quince.lexicon.search.made_to_order import board_to_order
from quince.lexicon.solver import Solver
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.ruleset import WORD_FLOOR, Rules

log = logging.getLogger(__name__)

MAX_ROLLS = 10_000


def deal_board(
    solver: Solver, language: Language, rules: Rules, seeds: Iterator[int]
) -> tuple[Board, int]:
    """The first board that clears the word floor, or else the best one tried, and its seed.

    No seed rolls a board that is made to order, so that comes with 0.
    """
    if rules.made_to_order:
        return board_to_order(solver, language, rules, next(seeds)), 0
    best: tuple[Board, int] | None = None
    most = -1
    for seed in islice(seeds, MAX_ROLLS):
        board = Board(roll(language.dice[rules.size], seed), rules.wrap)
        count = solver.count(board, rules.min_length, common=True)
        if count >= WORD_FLOOR:
            return board, seed
        if count > most:
            best, most = (board, seed), count
    if best is None:
        raise ValueError("Dealing needs at least one seed.")
    log.warning(
        "No board of size %d in %r had %d common words of %d letters or more."
        " Dealt the best, which has %d.",
        rules.size,
        language.id,
        WORD_FLOOR,
        rules.min_length,
        most,
    )
    return best
