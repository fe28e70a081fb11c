"""The solver's kernels. They check no bounds: `solver` hands them only what it has validated.

A board arrives as bytes: its shape, which is a row of `SHAPES`, and then for each cell the numbers
of its first and second letter. Everything is unsigned, which spares numba its check for negative
indexes. Tables are flat, and a row is known by the place of its first number.
"""

import mmap
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros as _trailing_zeros
from numpy import uint64 as u64
from numpy.typing import NDArray

from quince.lexicon.search.compiled import Kernel, inner, kernel, popcount, prefetch
from quince.lexicon.search.graph import LOW_HALF, WORD_END
from quince.lexicon.search.index import COMMON
from quince.rules.board import SIZES, neighbour_masks

trailing_zeros: Kernel = _trailing_zeros

NO_LETTER = 48
"""The second letter of a plain tile, and the first of a blocked one. No edge has it."""
NARROW = 32
"""An alphabet of more letters is wide, and costs two more look-ups at each step."""
MOST_CELLS = SIZES[-1] ** 2
SHAPES = [(size, wrap) for size in SIZES for wrap in (False, True)]
CELLS = np.array([size**2 for size, _ in SHAPES], u64)
NEIGHBOURS = np.array(
    [(*neighbour_masks(*shape), *[0] * MOST_CELLS)[:MOST_CELLS] for shape in SHAPES], u64
)

ROOM = 1 << 20
"""Steps in one search. Pages that a search does not reach cost no memory."""
OVERFLOW = -1
END_OF_PATH = 255

# A row of the queue is a path so far. Its `NEXT` and `LINK` are those of its last edge, but with
# the rank steps summed. It also has the cells that it has yet to go on to, and those it has used.
NEXT, LINK, OPTIONS, USED, WIDTH = map(u64, range(5))
# Where paths are wanted, the number of the path's last step lies above the cells in `USED`.
STEP_SHIFT, ALL_CELLS = u64(MOST_CELLS), u64(2**MOST_CELLS - 1)
# Each word that is found has its rank, and the number of its last step. The trail has, for each
# step, the number of the one before it, and then six bits for the cell.
RANKS, LAST_STEPS, TRAIL = range(3)
PARENT_SHIFT, CELL_MASK = u64(6), u64(63)
# The table starts with 256 sets of cells for each group of eight letters. Then it has for each
# cell the letters that sort before its own, its neighbours, and its second letter.
BEFORE, AROUND, SECOND, TABLE_SIZE = (u64(NO_LETTER // 8 * 256 + 64 * part) for part in range(4))

RANK_SHIFT, END_SHIFT = u64(32), u64(WORD_END.bit_length() - 1)
LOW, HIGH = u64(LOW_HALF), u64(LOW_HALF << 32)
ZERO, ONE, TWO = u64(0), u64(1), u64(2)


class Scratch(NamedTuple):
    queue: NDArray[np.uint64]
    lists: NDArray[np.uint32]
    seen: NDArray[np.uint64]
    """A bit for each rank. All clear between searches."""
    table: NDArray[np.uint64]
    """What the search asks about the board."""

    @classmethod
    def for_words(cls, count: int) -> "Scratch":
        return cls(*_queue_and_lists(), np.zeros(count // 64 + 1, u64), np.zeros(TABLE_SIZE, u64))


@cache
def _queue_and_lists() -> tuple[NDArray[np.uint64], NDArray[np.uint32]]:
    """One pair serves every language, since a search holds the GIL and leaves nothing in them."""
    rows = ROOM + 2  # The last step may push twice.
    # Not `np.empty`, which asks for huge pages: the first search would take 8 MB.
    queue = mmap.mmap(-1, rows * int(WIDTH) * 8, access=mmap.ACCESS_COPY)
    lists = mmap.mmap(-1, 3 * rows * 4, access=mmap.ACCESS_COPY)
    return np.frombuffer(queue, u64), np.frombuffer(lists, np.uint32).reshape(3, rows)


@inner
def _tabulate(table: Any, board: Any, letters: int) -> None:
    for letter in range(letters):
        table[u64(letter // 8 * 256 + (1 << letter % 8))] = 0
    for cell in range(CELLS[board[0]]):
        letter = board[TWO * cell + ONE]
        table[BEFORE + cell] = (ONE << u64(letter)) - ONE
        table[AROUND + cell] = NEIGHBOURS[board[0], cell]
        table[SECOND + cell] = board[TWO * cell + TWO]
        if letter != NO_LETTER:
            table[u64(letter // 8 * 256 + (1 << letter % 8))] |= ONE << cell
    for group in range(letters // 8):
        for bit in range(1, 8):
            base, top = u64(group * 256), u64(group * 256 + (1 << bit))
            cells = table[top]
            for below in range(1 << bit):
                table[top + u64(below)] = cells | table[base + u64(below)]


@inner
def _showing(table: Any, letters: Any, wide: bool) -> Any:
    """The cells whose tile starts with one of `letters`."""
    cells = ZERO
    for group in range(NARROW // 8):
        cells |= table[u64(group * 256) + (letters >> u64(group * 8) & u64(255))]
    if wide:
        for group in range(NARROW // 8, NO_LETTER // 8):
            cells |= table[u64(group * 256) + (letters >> u64(group * 8) & u64(255))]
    return cells


@inner
def _walk(graph: Any, queue: Any, lists: Any, table: Any, board: Any, wide: Any, trace: Any) -> Any:
    """List the rank of every path that spells a word. Returns their count, or `OVERFLOW`.

    Each turn takes one step, and queues both the longer path and the steps still to be tried. So
    no turn waits for the one before, and none has a loop of its own. Results are written blindly
    and kept by moving an end on, since a branch there could not be predicted.
    """
    ranks, last_steps, trail = lists[RANKS], lists[LAST_STEPS], lists[TRAIL]
    _tabulate(table, board, NO_LETTER if wide else NARROW)
    head = tail = count = ZERO
    starts = _showing(table, graph[NEXT], wide)
    for start in range(CELLS[board[0]]):
        tail = _push(queue, tail, graph[NEXT], graph[LINK], starts & ONE << start, ZERO)
    while head < tail:
        if tail >= u64(ROOM) * WIDTH:
            return OVERFLOW
        letters, link = queue[head + NEXT], queue[head + LINK]
        options, used = queue[head + OPTIONS], queue[head + USED]
        head += WIDTH
        tail = _push(queue, tail, letters, link, options & options - ONE, used)
        cell = trailing_zeros(options)
        letters, link = _follow(graph, letters, link, table[BEFORE + cell])
        second = table[SECOND + cell]
        if second != u64(NO_LETTER):
            if not letters >> second & ONE:
                continue
            letters, link = _follow(graph, letters, link, (ONE << second) - ONE)
        prefetch(graph, (link & LOW) * TWO)
        used |= ONE << cell
        if trace:
            step = last_steps[count] = head // WIDTH
            trail[step] = used >> STEP_SHIFT << PARENT_SHIFT | cell
            used = used & ALL_CELLS | step << STEP_SHIFT
        ranks[count] = link >> RANK_SHIFT
        count += letters >> END_SHIFT
        options = _showing(table, letters, wide) & table[AROUND + cell] & ~used
        tail = _push(queue, tail, letters, link, options, used)
    return np.int64(count)


@inner
def _push(queue: Any, tail: Any, letters: Any, link: Any, options: Any, used: Any) -> Any:
    """Queue a path if it has options. Returns the new tail."""
    queue[tail + NEXT], queue[tail + LINK] = letters, link
    queue[tail + OPTIONS], queue[tail + USED] = options, used
    return tail + WIDTH * u64(options != ZERO)


@inner
def _follow(graph: Any, letters: Any, link: Any, before: Any) -> tuple[Any, Any]:
    row = ((link & LOW) + popcount(letters & before)) * TWO
    return graph[row + NEXT], graph[row + LINK] + (link & HIGH)


@inner
def _sift(
    lists: Any, count: int, seen: Any, facts: Any, min_length: int, common: bool, trace: Any
) -> Any:
    """Keep the first path of each wanted word at the front of the lists. Returns their count."""
    ranks, last_steps, kept = lists[RANKS], lists[LAST_STEPS], ZERO
    # One unsigned comparison checks both the length and, if it matters, that the word is common.
    bits = u64(COMMON - 1 + COMMON * common)
    least = u64(min(max(min_length, 0), COMMON - 1) + COMMON * common)
    for at in range(count):
        rank = u64(ranks[u64(at)])
        slot, bit = rank >> u64(6), rank & u64(63)
        new = u64(facts[rank] & bits >= least) & ~(seen[slot] >> bit)
        seen[slot] |= new << bit
        ranks[kept] = rank
        if trace:
            last_steps[kept] = last_steps[u64(at)]
        kept += new
    for word in range(kept):
        seen[ranks[word] >> u64(6)] = ZERO
    return np.int64(kept)


@kernel
def count_words(
    graph: Any, facts: Any, queue: Any, lists: Any, seen: Any, table: Any,
    wide: bool, boards: Any, min_length: int, common: bool, counts: Any,
) -> None:  # fmt: skip
    """Fill `counts` with the words on each of `boards`, which lie end to end, or `OVERFLOW`."""
    boards, yes, no = np.frombuffer(boards, np.uint8), np.bool_(True), np.bool_(False)
    for number in range(len(counts)):
        # Each call is compiled apart, which takes the question out of the inner loop.
        if wide:
            paths = _walk(graph, queue, lists, table, boards, yes, no)
        else:
            paths = _walk(graph, queue, lists, table, boards, no, no)
        words = _sift(lists, paths, seen, facts, min_length, common, no)
        counts[number] = OVERFLOW if paths == OVERFLOW else words
        boards = boards[1 + 2 * np.int64(CELLS[boards[0]]) :]


@kernel
def list_words(
    graph: Any, facts: Any, queue: Any, lists: Any, seen: Any, table: Any,
    wide: bool, board: Any, min_length: int,
) -> tuple[bool, Any, Any, Any]:  # fmt: skip
    """Whether the search had room, then the words' ranks, letter numbers and cells.

    `END_OF_PATH` follows each word's letters, and each word's cells.
    """
    board, trail = np.frombuffer(board, np.uint8), lists[TRAIL]
    paths = _walk(graph, queue, lists, table, board, wide, np.bool_(True))
    count = _sift(lists, paths, seen, facts, min_length, np.bool_(False), np.bool_(True))
    ranks, size = np.empty(count, np.uint32), count
    for at in range(count):
        ranks[at] = lists[RANKS, at]
        size += facts[ranks[at]] & (COMMON - 1)
    # A path is traced backwards, so both are filled from the end.
    letters, cells = np.empty(size, np.uint8), np.empty(size, np.uint8)
    letter_at = cell_at = u64(size)
    for at in range(count - 1, -1, -1):
        letter_at, cell_at = letter_at - ONE, cell_at - ONE
        letters[letter_at] = cells[cell_at] = END_OF_PATH
        step = u64(lists[LAST_STEPS, at])
        word_start = letter_at - u64(facts[ranks[at]] & (COMMON - 1))
        while letter_at > word_start:
            step, cell = u64(trail[step]) >> PARENT_SHIFT, u64(trail[step]) & CELL_MASK
            if board[TWO * cell + TWO] != NO_LETTER:
                letter_at -= ONE
                letters[letter_at] = board[TWO * cell + TWO]
            letter_at, cell_at = letter_at - ONE, cell_at - ONE
            letters[letter_at], cells[cell_at] = board[TWO * cell + ONE], cell
    return paths != OVERFLOW, ranks, letters, cells[cell_at:]
