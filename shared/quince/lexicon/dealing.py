"""Dealing a board that is no dud."""

import logging
from collections.abc import Iterator, Sequence
from itertools import count, islice

from quince.lexicon.language import Language
from quince.lexicon.search.made_to_order import board_to_order
from quince.lexicon.search.planting import board_with_words
from quince.lexicon.search.puzzles import puzzle_board
from quince.lexicon.solver import Solver
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.ruleset import WORD_FLOOR, Rules

log = logging.getLogger(__name__)

MAX_ROLLS = 20_000
"""On 4×4 with words of six letters or more, one English roll in 2,000 clears the floor."""


def deal_board(
    solver: Solver, language: Language, rules: Rules, seeds: Iterator[int]
) -> tuple[Board, int]:
    """The first board that clears the word floor, or else the best one tried, and its seed.

    No seed rolls a board that is made to order, so that comes with 0.
    """
    if rules.deals_puzzles:
        return puzzle_board(solver, language, rules, next(seeds)), 0
    if rules.made_to_order:
        return board_to_order(solver, language, rules, next(seeds)), 0
    best: tuple[Board, int] | None = None
    most = -1
    for seed in islice(seeds, MAX_ROLLS):
        board = Board(roll(language.dice[rules.size], seed), rules.wrap)
        found = solver.count(board, rules.min_length, common=True)
        if found >= WORD_FLOOR:
            return board, seed
        if found > most:
            best, most = (board, seed), found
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


def plant_board(
    solver: Solver,
    language: Language,
    rules: Rules,
    words: Sequence[str],
    seed: int,
    spare: Sequence[str] = (),
) -> Board:
    """A board with as many of `words` as the word floor allows, then any of `spare` that fit.

    Words are folded, and need not be in the dictionary. The one with the most tiles is always
    there, even if the floor is then missed. One with more tiles than the board is a `ValueError`.
    `density` and `long_word` count only if there is nothing to plant.
    """
    if not words and not spare:
        return deal_board(solver, language, rules, count(seed))[0]
    # With every word shown, the seed picks which of them is sure to come again.
    words = words or [spare[seed % len(spare)]]
    return board_with_words(solver, language, rules, words, seed, spare)
