"""Solving a board with too many paths to walk: one letter all over, and a list of such words.

Such a board has few words, each with countless paths. So this finds the words that could be there
if a tile might be used twice, and then looks for one path for each.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator

from quince.lexicon.search.graph import LOW_HALF, WORD_END
from quince.lexicon.search.index import Index
from quince.rules.board import BLOCKED, Board, Path
from quince.rules.paths import STEP_BUDGET, PathFinder, TooComplexError

log = logging.getLogger(__name__)

BOARD_BUDGET = 20 * STEP_BUDGET
LEAST_BUDGET = 200
"""Steps that a word gets even when the board's budget is spent."""


def solve_crowded(
    index: Index, alphabet: str, board: Board, min_length: int
) -> list[tuple[int, str, Path]]:
    """The rank, spelling and path of each word. One that outruns its budget is left out."""
    words, given_up, steps_left = [], 0, BOARD_BUDGET
    for rank, word in _candidates(index, alphabet, board):
        if len(word) < min_length:
            continue
        budget = max(LEAST_BUDGET, min(STEP_BUDGET, steps_left))
        finder = PathFinder(board, budget)
        try:
            if path := finder.find(word):
                words.append((rank, word, path))
        except TooComplexError:
            given_up += 1
        steps_left -= budget - finder.steps_left
    if given_up:
        log.warning("Left out %d words whose paths on this board are too hard to settle.", given_up)
    return words


def _candidates(index: Index, alphabet: str, board: Board) -> Iterator[tuple[int, str]]:
    """Visits each beginning of a word once, with all the cells that could come next."""
    tiles = {tile: cells for tile, cells in board.cells_showing.items() if tile != BLOCKED}
    by_length: dict[int, dict[tuple[str, int, int], int]] = defaultdict(lambda: defaultdict(int))
    by_length[0]["", 0, 0] = -1
    for length in range(len(board.letters) + 1):
        for (prefix, row, rank), reach in by_length.pop(length, {}).items():
            if int(index.graph[row, 0]) & WORD_END:
                yield rank, prefix
            for tile, cells in tiles.items():
                if cells & reach and (step := _follow(index, alphabet, row, rank, tile)):
                    onward = by_length[length + len(tile)]
                    onward[prefix + tile, *step] |= _around(board, cells & reach)


def _follow(index: Index, alphabet: str, row: int, rank: int, tile: str) -> tuple[int, int] | None:
    for letter in tile:
        letters, link = index.graph[row].tolist()
        bit = 1 << alphabet.index(letter)
        if not letters & bit:
            return None
        row = (link & LOW_HALF) + (letters & bit - 1).bit_count()
        rank += int(index.graph[row, 1]) >> 32
    return row, rank


def _around(board: Board, cells: int) -> int:
    around = 0
    for cell, neighbours in enumerate(board.neighbours):
        if cells >> cell & 1:
            around |= neighbours
    return around
