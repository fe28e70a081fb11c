"""The solver's kernels. They check no bounds: `solver` hands them only what it has validated.

A board arrives as bytes: its shape, which is a row of `SHAPES`, and then for each cell the numbers
of its first and second letter. Everything is unsigned, which spares numba its check for negative
indexes.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros as _trailing_zeros
from numpy import uint64 as u64
from numpy.typing import NDArray

from quince.lexicon.compiled import Kernel, kernel, popcount
from quince.lexicon.graph import LINK, LOW_HALF, NEXT
from quince.lexicon.index import COMMON
from quince.rules.board import SIZES, neighbour_masks

trailing_zeros: Kernel = _trailing_zeros

NO_LETTER = 48
"""The second letter of a plain tile, and the first of a blocked one. No edge has it."""
MOST_CELLS = SIZES[-1] ** 2
SHAPES = [(size, wrap) for size in SIZES for wrap in (False, True)]
CELLS = np.array([size**2 for size, _ in SHAPES], u64)
NEIGHBOURS = np.array(
    [(*neighbour_masks(*shape), *[0] * MOST_CELLS)[:MOST_CELLS] for shape in SHAPES], u64
)

ROOM = 1 << 20
"""States in one search. Pages that a search does not reach cost no memory."""
OVERFLOW = -1
END_OF_PATH = 255

# A state is a path so far: the cells that it can still go on to, the cells that it has used, the
# row of its last edge, and its trail. A trail is a rank, the state before, and the last cell.
OPTIONS, USED, ROW, TRAIL = range(4)
RANK_SHIFT, PARENT_SHIFT, CELL_MASK = u64(32), u64(6), u64(63)
LOW, HIGH = u64(LOW_HALF), u64(LOW_HALF << 32)
END_SHIFT = u64(62)
ZERO, ONE, TWO = u64(0), u64(1), u64(2)


class Scratch(NamedTuple):
    queue: NDArray[np.uint64]
    found: NDArray[np.uint64]
    seen: NDArray[np.uint64]
    """A bit for each rank. All clear between searches."""
    cells_of: NDArray[np.uint64]
    """For each group of seven letters and each set of them, the cells that start with one."""

    @classmethod
    def for_words(cls, count: int) -> "Scratch":
        return cls(
            np.empty((ROOM + MOST_CELLS + 1, 4), u64),
            np.empty(ROOM + MOST_CELLS + 1, u64),
            np.zeros(count // 64 + 1, u64),
            np.zeros(7 * 128, u64),
        )


@kernel
def _tabulate(cells_of: Any, tiles: Any, groups: int) -> None:
    for group in range(groups):
        for bit in range(7):
            cells_of[u64(group * 128 + (1 << bit))] = 0
    for cell in range(len(tiles) // 2):
        letter = tiles[u64(2 * cell)]
        if letter != NO_LETTER:
            cells_of[u64(letter // 7 * 128 + (1 << letter % 7))] |= ONE << u64(cell)
    for group in range(groups):
        for bit in range(1, 7):
            base, top = u64(group * 128), u64(group * 128 + (1 << bit))
            cells = cells_of[top]
            for below in range(1 << bit):
                cells_of[top + u64(below)] = cells | cells_of[base + u64(below)]


@kernel
def _showing(cells_of: Any, letters: Any, wide: bool) -> Any:
    """The cells whose tile starts with one of `letters`."""
    cells = ZERO
    for group in range(4):
        cells |= cells_of[u64(group * 128) + (letters >> u64(group * 7) & u64(127))]
    if wide:
        for group in range(4, 7):
            cells |= cells_of[u64(group * 128) + (letters >> u64(group * 7) & u64(127))]
    return cells


@kernel
def _walk(graph: Any, queue: Any, found: Any, cells_of: Any, board: Any, wide: bool) -> int:
    """Put a trail in `found` for every path that spells a word. Returns their count or `OVERFLOW`.

    Each turn takes one step from the state at the head of the queue. It always writes the new
    state and the trail, and keeps them by moving an end on: a branch there could not be predicted.
    """
    neighbours, tiles = NEIGHBOURS[board[0]], board[1:]
    _tabulate(cells_of, tiles, 7 if wide else 4)
    queue[0, OPTIONS] = _showing(cells_of, graph[0, NEXT], wide)
    queue[0, USED] = queue[0, ROW] = queue[0, TRAIL] = ZERO
    head, tail, count = ZERO, u64(queue[0, OPTIONS] != ZERO), ZERO
    while head < tail:
        if tail | count >= u64(ROOM):
            return OVERFLOW
        options, row = queue[head, OPTIONS], queue[head, ROW]
        cell = trailing_zeros(options)
        options &= options - ONE
        queue[head, OPTIONS] = options
        used = queue[head, USED] | ONE << cell
        trail = queue[head, TRAIL] & HIGH | head << PARENT_SHIFT | cell
        head += u64(options == ZERO)

        before = (ONE << u64(tiles[TWO * cell])) - ONE
        row = (graph[row, LINK] & LOW) + popcount(graph[row, NEXT] & before)
        second = u64(tiles[TWO * cell + ONE])
        if second != u64(NO_LETTER):
            if not graph[row, NEXT] >> second & ONE:
                continue
            trail += graph[row, LINK] & HIGH
            row = (graph[row, LINK] & LOW) + popcount(graph[row, NEXT] & (ONE << second) - ONE)
        letters = graph[row, NEXT]
        trail += graph[row, LINK] & HIGH

        found[count] = trail
        count += letters >> END_SHIFT
        onward = _showing(cells_of, letters, wide) & neighbours[cell] & ~used
        queue[tail, OPTIONS], queue[tail, USED] = onward, used
        queue[tail, ROW], queue[tail, TRAIL] = row, trail
        tail += u64(onward != ZERO)
    return np.int64(count)  # type: ignore[return-value]


@kernel
def _sift(found: Any, count: int, seen: Any, facts: Any, min_length: int, common: bool) -> int:
    """Keep the first trail of each wanted word at the front of `found`. Returns their count."""
    kept = ZERO
    for at in range(count):
        trail = found[u64(at)]
        rank = trail >> RANK_SHIFT
        slot, bit, fact = rank >> u64(6), ONE << (rank & u64(63)), facts[rank]
        wanted = (fact & (COMMON - 1) >= min_length) & (fact >= COMMON * common)
        found[kept] = trail
        kept += u64(wanted & (seen[slot] & bit == ZERO))
        seen[slot] |= bit * u64(wanted)
    for at in range(np.int64(kept)):
        seen[found[u64(at)] >> RANK_SHIFT >> u64(6)] = ZERO
    return np.int64(kept)  # type: ignore[return-value]


@kernel
def count_words(
    graph: Any, facts: Any, queue: Any, found: Any, seen: Any, cells_of: Any, wide: bool,
    boards: Any, min_length: int, common: bool, counts: Any,
) -> None:  # fmt: skip
    """Fill `counts` with the words on each of `boards`, which lie end to end, or `OVERFLOW`."""
    start = 0
    for number in range(len(counts)):
        end = start + 1 + 2 * np.int64(CELLS[boards[start]])
        paths = _walk(graph, queue, found, cells_of, boards[start:end], wide)
        words = _sift(found, paths, seen, facts, min_length, common)
        counts[number] = OVERFLOW if paths == OVERFLOW else words
        start = end  # type: ignore[assignment]


@kernel
def list_words(
    graph: Any, facts: Any, queue: Any, found: Any, seen: Any, cells_of: Any, wide: bool,
    board: Any, min_length: int,
) -> tuple[bool, Any, Any, Any]:  # fmt: skip
    """Whether the search had room, then the words' ranks, letter numbers and cells.

    `END_OF_PATH` follows each word's letters, and each word's cells.
    """
    paths = _walk(graph, queue, found, cells_of, board, wide)
    count = _sift(found, paths, seen, facts, min_length, False)
    ranks = np.empty(count, np.uint32)
    size = count
    for at in range(count):
        ranks[at] = found[at] >> RANK_SHIFT
        size += facts[ranks[at]] & (COMMON - 1)
    # A trail leads backwards, so both are filled from the end.
    letters, cells = np.empty(size, np.uint8), np.empty(size, np.uint8)
    letter_at = cell_at = u64(size)
    for at in range(count - 1, -1, -1):
        letter_at, cell_at = letter_at - ONE, cell_at - ONE
        letters[letter_at] = cells[cell_at] = END_OF_PATH
        trail = found[at]
        while True:
            cell, parent = trail & CELL_MASK, (trail & LOW) >> PARENT_SHIFT
            if board[TWO * cell + TWO] != NO_LETTER:
                letter_at -= ONE
                letters[letter_at] = board[TWO * cell + TWO]
            letter_at, cell_at = letter_at - ONE, cell_at - ONE
            letters[letter_at], cells[cell_at] = board[TWO * cell + ONE], cell
            if not parent:
                break
            trail = queue[parent, TRAIL]
    return paths != OVERFLOW, ranks, letters, cells[cell_at:]
