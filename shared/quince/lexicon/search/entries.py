"""Making a solution's Python objects, in a kernel that calls CPython's C API.

Made in Python, they cost six times as much as the search that finds the words. Here an object is
its address, and 0 means that memory ran out.
"""

from typing import Any

import numpy as np
from numba import types

from quince.lexicon.search.compiled import Kernel, inner, kernel, write
from quince.lexicon.search.index import COMMON
from quince.lexicon.search.kernels import END_OF_PATH
from quince.lexicon.wordlist import BETWEEN_SPELLINGS

OBJECT, SIZE, MEMORY = types.intp, types.intp, types.uintp
CODE_POINT_BYTES = 4
ADDRESS_BYTES, ITEMS_OFFSET = tuple.__itemsize__, tuple.__basicsize__
TYPE_OFFSET = object.__basicsize__ - ADDRESS_BYTES
"""An object's header ends with the address of its type."""
SEPARATOR = ord(BETWEEN_SPELLINGS)


def _api(name: str, returns: Any, *takes: Any) -> Kernel:
    return types.ExternalFunction(name, returns(*takes))


_hold = _api("Py_IncRef", types.void, OBJECT)
_drop = _api("Py_DecRef", types.void, OBJECT)
_bool = _api("PyBool_FromLong", OBJECT, types.long_)
_int = _api("PyLong_FromSsize_t", OBJECT, SIZE)
_from_code_points = _api("PyUnicode_FromKindAndData", OBJECT, types.intc, MEMORY, SIZE)
_from_utf8 = _api("PyUnicode_FromStringAndSize", OBJECT, MEMORY, SIZE)
_tuple = _api("PyTuple_New", OBJECT, SIZE)
_untrack = _api("PyObject_GC_UnTrack", types.void, OBJECT)
"""For a tuple that can be in no cycle. The collector then never goes over it."""
_store = _api("PyDict_SetItem", types.intc, OBJECT, OBJECT, OBJECT)


@inner
def _made(address: int) -> int:
    if not address:
        raise MemoryError
    return address


@inner
def _give(new_tuple: int, place: int, item: int) -> None:
    """C's macro `PyTuple_SET_ITEM`. The tuple takes over the caller's hold on the item."""
    write(new_tuple + ITEMS_OFFSET + place * ADDRESS_BYTES, item)


@inner
def _note_starts(run: Any, starts: Any) -> None:
    """Note where each word starts, and where the last one ends."""
    starts[0] = ended = 0
    for at in range(len(run)):
        starts[ended + 1] = at + 1
        ended += run[at] == END_OF_PATH


@inner
def _first_from(ranks: Any, start: int, rank: int) -> int:
    """The first place from `start` on whose rank is at least this one. The last always is."""
    end = start if ranks[start] >= rank else len(ranks) - 1
    while start < end:
        middle = (start + end) // 2
        start, end = (middle + 1, end) if ranks[middle] < rank else (start, middle)
    return start


@inner
def _word(text: Any, starts: Any, at: int) -> Any:
    spelled = text[starts[at] : starts[at + 1] - 1]
    return _made(_from_code_points(CODE_POINT_BYTES, spelled.ctypes.data, len(spelled)))


@inner
def _path(cells: Any, starts: Any, at: int) -> Any:
    steps = cells[starts[at] : starts[at + 1] - 1]
    path = _made(_tuple(len(steps)))
    for step in range(len(steps)):
        _give(path, step, _int(steps[step]))
    _untrack(path)
    return path


@inner
def _give_spellings(entry: Any, text: Any) -> None:
    """The first is the entry's `display`, and the rest are its `other_spellings`."""
    count = 0
    for byte in text:
        count += byte == SEPARATOR
    others, start, given = _made(_tuple(count)), 0, 0
    for end in range(len(text) + 1):
        if end == len(text) or text[end] == SEPARATOR:
            spelling = _made(_from_utf8(text[start:].ctypes.data, end - start))
            if given:
                _give(others, given - 1, spelling)
            else:
                _give(entry, 3, spelling)
            start, given = end + 1, given + 1
    _give(entry, 4, others)


@kernel
def fill_solution(
    displayed: Any, display_starts: Any, display_text: Any, facts: Any, code_points: Any,
    entry_type: int, solution: int,
    order: Any, ranks: Any, letters: Any, cells: Any,
) -> None:  # fmt: skip
    """Put what `list_words` gave into the dictionary `solution`. `order` must sort the ranks.

    Making an object may let another thread run, so this uses none of the search's scratch space.
    """
    text = np.empty(len(letters), np.uint32)
    for at in range(len(letters)):
        text[at] = code_points[letters[at]]
    letter_at, cell_at = np.empty(len(ranks) + 1, np.intp), np.empty(len(ranks) + 1, np.intp)
    _note_starts(letters, letter_at)
    _note_starts(cells, cell_at)
    place = 0
    for at in order:
        entry, word = _made(_tuple(5)), _word(text, letter_at, at)
        _give(entry, 0, word)
        _give(entry, 1, _path(cells, cell_at, at))
        _give(entry, 2, _bool(facts[ranks[at]] >= COMMON))
        place = _first_from(displayed, place, ranks[at])
        if displayed[place] == ranks[at]:
            _give_spellings(entry, display_text[display_starts[place] : display_starts[place + 1]])
        else:
            _hold(word)
            _give(entry, 3, word)
            _give(entry, 4, _made(_tuple(0)))
        _untrack(entry)
        # A named tuple is laid out as a plain one, and its constructor would only copy this.
        _hold(entry_type)
        write(entry + TYPE_OFFSET, entry_type)
        if _store(solution, word, entry):
            raise MemoryError
        _drop(entry)
