"""Boards that a person can clear: a few dozen common words, a long one, and no idle tile."""

import logging
from dataclasses import replace
from time import thread_time

import numpy as np

from quince.lexicon.language import Language
from quince.lexicon.search.made_to_order import PARENTS, Band, Boards, Workshop
from quince.lexicon.solver import Solver
from quince.rules.board import Board
from quince.rules.puzzles import PUZZLE_LONG_WORD, PUZZLE_WORDS
from quince.rules.ruleset import Rules

log = logging.getLogger(__name__)

MOST_BATCHES, SEARCH_SECONDS = 200, 0.8
"""Seconds are processor time. Under the `puzzle` preset the first batch is nearly always enough."""


def puzzle_board(solver: Solver, language: Language, rules: Rules, seed: int) -> Board:
    """A puzzle, or else the nearest that a bounded search finds."""
    rules = replace(rules, long_word=max(rules.long_word, PUZZLE_LONG_WORD))
    started, shop = thread_time(), Workshop(solver, language, rules, seed)
    band, cells = Band(PUZZLE_WORDS[0], PUZZLE_WORDS[-1]), rules.size**2
    boards = shop.with_long_words()
    for _ in range(MOST_BATCHES):
        faults = band.misses(boards.counts) + cells
        for row in np.flatnonzero(faults == cells):
            board = shop.board(boards.take(np.array([row])))
            words = solver.solve(board, rules.min_length).values()
            faults[row] -= len({cell for each in words if each.common for cell in each.path})
            if not faults[row]:
                return board
        best = boards.take(faults.argsort(kind="stable")[:PARENTS])
        if thread_time() - started > SEARCH_SECONDS:
            break
        # The changed ones come first, so that they win ties and the search keeps moving.
        boards = Boards.join(shop.changed(best), best)
    log.warning(
        "No board of size %d in %r made a puzzle. Dealt the nearest, which has %d common words.",
        rules.size,
        language.id,
        best.counts[0],
    )
    return shop.board(best)
