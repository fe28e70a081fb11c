"""The solver's kernels. They check no bounds: `solver` hands them only what it has validated.

A board arrives as bytes: its shape, which is a row of `SHAPES`, and then for each cell the numbers
of its first and second letter. Everything is unsigned, which spares numba its check for negative
indexes. The graph and the states arrive flat, so that the compiler knows the width of their rows.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros as _trailing_zeros
from numpy import uint64 as u64
from numpy.typing import NDArray

from quince.lexicon.compiled import Kernel, inner, kernel, popcount, prefetch
from quince.lexicon.graph import LINK, LOW_HALF, NEXT, WORD_END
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

# A state is a path so far. Its `NEXT` and `LINK` are those of its last edge, but with the rank
# steps summed. It also has the cells that it may go on to, and those that it has used.
OPTIONS, USED = 2, 3
# The step that made a state is the number of the state before it, and then six bits for the cell.
PARENT_SHIFT, CELL_MASK = u64(6), u64(63)
RANK_SHIFT, END_SHIFT = u64(32), u64(WORD_END.bit_length() - 1)
LOW, HIGH = u64(LOW_HALF), u64(LOW_HALF << 32)
ZERO, ONE, TWO = u64(0), u64(1), u64(2)
CACHE_LINE = u64(8)
STEPS, FOUND, LIVE = range(3)
BLIND_STEPS = 5
"""Steps written for every state before asking how many it has. Few have more."""


class Scratch(NamedTuple):
    states: NDArray[np.uint64]
    lists: NDArray[np.uint32]
    """Each state's step, the states that spell a word, and the newest states that can go on."""
    seen: NDArray[np.uint64]
    """A bit for each rank. All clear between searches."""
    cells_of: NDArray[np.uint64]
    """For each group of seven letters and each set of them, the cells that start with one."""

    @classmethod
    def for_words(cls, count: int) -> "Scratch":
        rows = ROOM + 2 * MOST_CELLS
        return cls(
            np.empty(rows * 4, u64),
            np.empty((3, rows), np.uint32),
            np.zeros(count // 64 + 1, u64),
            np.zeros(7 * 128, u64),
        )


@inner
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


@inner
def _showing(cells_of: Any, letters: Any, wide: bool) -> Any:
    """The cells whose tile starts with one of `letters`."""
    cells = ZERO
    for group in range(4):
        cells |= cells_of[u64(group * 128) + (letters >> u64(group * 7) & u64(127))]
    if wide:
        for group in range(4, 7):
            cells |= cells_of[u64(group * 128) + (letters >> u64(group * 7) & u64(127))]
    return cells


@inner
def _walk(graph: Any, states: Any, lists: Any, cells_of: Any, board: Any, wide: bool) -> Any:
    """List as `FOUND` every state that spells a word. Returns their count, or `OVERFLOW`.

    It goes a whole path length at a time, in two passes: list the steps, then take them. No turn
    of either waits for the one before, and each writes its result blindly and keeps it by moving
    an end on, since a branch there could not be predicted.
    """
    steps, found, live = lists[STEPS], lists[FOUND], lists[LIVE]
    neighbours, tiles = NEIGHBOURS[board[0]], board[1:]
    _tabulate(cells_of, tiles, 7 if wide else 4)
    states[0, NEXT], states[0, LINK], states[0, USED] = graph[0, NEXT], graph[0, LINK], ZERO
    states[0, OPTIONS] = _showing(cells_of, graph[0, NEXT], wide)
    live[0] = ZERO
    end, count, alive = ONE, ZERO, ONE
    while alive:
        tail = end
        for place in range(alive):
            if tail >= u64(ROOM):
                return OVERFLOW
            parent = u64(live[place])
            first_edge = (states[parent, LINK] & LOW) * TWO
            prefetch(graph, first_edge)
            prefetch(graph, first_edge + CACHE_LINE)
            options, at = states[parent, OPTIONS], tail
            tail += popcount(options)
            for _ in range(BLIND_STEPS):
                steps[at] = parent << PARENT_SHIFT | trailing_zeros(options)
                options, at = options & options - ONE, at + ONE
            while options:
                steps[at] = parent << PARENT_SHIFT | trailing_zeros(options)
                options, at = options & options - ONE, at + ONE
        start, end, alive = end, tail, ZERO

        for state in range(start, end):
            parent, cell = u64(steps[state]) >> PARENT_SHIFT, u64(steps[state]) & CELL_MASK
            letters, link = states[parent, NEXT], states[parent, LINK]
            letters, link = _follow(graph, letters, link, u64(tiles[TWO * cell]))
            second = u64(tiles[TWO * cell + ONE])
            if second != u64(NO_LETTER):
                if letters >> second & ONE:
                    letters, link = _follow(graph, letters, link, second)
                else:
                    letters = ZERO
            used = states[parent, USED] | ONE << cell
            states[state, NEXT], states[state, LINK], states[state, USED] = letters, link, used
            options = _showing(cells_of, letters, wide) & neighbours[cell] & ~used
            states[state, OPTIONS] = options
            found[count] = live[alive] = state
            count += letters >> END_SHIFT
            alive += u64(options != ZERO)
    return np.int64(count)


@inner
def _follow(graph: Any, letters: Any, link: Any, letter: Any) -> tuple[Any, Any]:
    row = (link & LOW) + popcount(letters & (ONE << letter) - ONE)
    return graph[row, NEXT], graph[row, LINK] + (link & HIGH)


@inner
def _sift(
    states: Any, found: Any, count: int, seen: Any, facts: Any, min_length: int, common: bool
) -> Any:
    """Keep the first state of each wanted word at the front of `found`. Returns their count."""
    kept = ZERO
    for at in range(count):
        state = found[u64(at)]
        rank = states[state, LINK] >> RANK_SHIFT
        slot, bit, fact = rank >> u64(6), ONE << (rank & u64(63)), facts[rank]
        wanted = (fact & (COMMON - 1) >= min_length) & (fact >= COMMON * common)
        found[kept] = state
        kept += u64(wanted & (seen[slot] & bit == ZERO))
        seen[slot] |= bit * u64(wanted)
    for word in range(kept):
        seen[states[found[word], LINK] >> RANK_SHIFT >> u64(6)] = ZERO
    return np.int64(kept)


@kernel
def count_words(
    graph: Any, facts: Any, states: Any, lists: Any, seen: Any, cells_of: Any,
    wide: bool, boards: Any, min_length: int, common: bool, how_many: int,
) -> Any:  # fmt: skip
    """The number of words on each of `boards`, which lie end to end, or `OVERFLOW`."""
    graph, states = graph.reshape(-1, 2), states.reshape(-1, 4)
    boards, counts, start = np.frombuffer(boards, np.uint8), np.empty(how_many, np.int64), 0
    for number in range(how_many):
        end = start + 1 + 2 * np.int64(CELLS[boards[start]])
        paths = _walk(graph, states, lists, cells_of, boards[start:end], wide)
        words = _sift(states, lists[FOUND], paths, seen, facts, min_length, common)
        counts[number] = OVERFLOW if paths == OVERFLOW else words
        start = end  # type: ignore[assignment]
    return counts


@kernel
def list_words(
    graph: Any, facts: Any, states: Any, lists: Any, seen: Any, cells_of: Any,
    wide: bool, board: Any, min_length: int,
) -> tuple[bool, Any, Any, Any]:  # fmt: skip
    """Whether the search had room, then the words' ranks, letter numbers and cells.

    `END_OF_PATH` follows each word's letters, and each word's cells.
    """
    graph, states = graph.reshape(-1, 2), states.reshape(-1, 4)
    board, steps, found = np.frombuffer(board, np.uint8), lists[STEPS], lists[FOUND]
    paths = _walk(graph, states, lists, cells_of, board, wide)
    count = _sift(states, found, paths, seen, facts, min_length, False)
    ranks = np.empty(count, np.uint32)
    size = count
    for at in range(count):
        ranks[at] = states[found[at], LINK] >> RANK_SHIFT
        size += facts[ranks[at]] & (COMMON - 1)
    # A path is traced backwards, so both are filled from the end.
    letters, cells = np.empty(size, np.uint8), np.empty(size, np.uint8)
    letter_at = cell_at = u64(size)
    for at in range(count - 1, -1, -1):
        letter_at, cell_at = letter_at - ONE, cell_at - ONE
        letters[letter_at] = cells[cell_at] = END_OF_PATH
        state = u64(found[at])
        while state:
            state, cell = u64(steps[state]) >> PARENT_SHIFT, u64(steps[state]) & CELL_MASK
            if board[TWO * cell + TWO] != NO_LETTER:
                letter_at -= ONE
                letters[letter_at] = board[TWO * cell + TWO]
            letter_at, cell_at = letter_at - ONE, cell_at - ONE
            letters[letter_at], cells[cell_at] = board[TWO * cell + ONE], cell
    return paths != OVERFLOW, ranks, letters, cells[cell_at:]
