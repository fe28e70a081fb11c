"""Making a solution's Python objects, in a kernel that calls CPython's C API.

Made in Python, they cost six times as much as the search that finds the words. Here an object is
its address, and 0 means that memory ran out.
"""

from typing import Any

import numpy as np
from numba import types

from quince.lexicon.search.compiled import Kernel, inner, kernel
from quince.lexicon.search.index import COMMON
from quince.lexicon.search.kernels import END_OF_PATH

OBJECT, SIZE, MEMORY = types.intp, types.intp, types.uintp
CODE_POINT_BYTES = 4


def _api(name: str, returns: Any, *takes: Any) -> Kernel:
    return types.ExternalFunction(name, returns(*takes))


_hold = _api("Py_IncRef", types.void, OBJECT)
_drop = _api("Py_DecRef", types.void, OBJECT)
_bool = _api("PyBool_FromLong", OBJECT, types.long_)
_int = _api("PyLong_FromSsize_t", OBJECT, SIZE)
_from_code_points = _api("PyUnicode_FromKindAndData", OBJECT, types.intc, MEMORY, SIZE)
_from_utf8 = _api("PyUnicode_FromStringAndSize", OBJECT, MEMORY, SIZE)
_tuple = _api("PyTuple_New", OBJECT, SIZE)
_give = _api("PyTuple_SetItem", types.intc, OBJECT, SIZE, OBJECT)
"""The tuple takes over the caller's hold on the item."""
_call = _api("PyObject_CallObject", OBJECT, OBJECT, OBJECT)
_store = _api("PyDict_SetItem", types.intc, OBJECT, OBJECT, OBJECT)


@inner
def _made(address: int) -> int:
    if not address:
        raise MemoryError
    return address


@inner
def _note_starts(run: Any, starts: Any) -> None:
    """Where each word starts, and one more would."""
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
    return path


@inner
def _display(text: Any, starts: Any, at: int) -> Any:
    spelled = text[starts[at] : starts[at + 1]]
    return _made(_from_utf8(spelled.ctypes.data, len(spelled)))


@kernel
def fill_solution(
    displayed: Any, display_starts: Any, display_text: Any, facts: Any, code_points: Any,
    new_tuple: int, entry_type: int, solution: int,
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
    # Each entry is `tuple.__new__(Entry, row)`. That copies the row, so one row serves for all.
    arguments, row, place = _made(_tuple(2)), _made(_tuple(4)), 0
    _hold(entry_type)
    _give(arguments, 0, entry_type)
    _give(arguments, 1, row)
    for at in order:
        word = _word(text, letter_at, at)
        _give(row, 0, word)
        _give(row, 1, _path(cells, cell_at, at))
        _give(row, 2, _bool(facts[ranks[at]] >= COMMON))
        place = _first_from(displayed, place, ranks[at])
        if displayed[place] == ranks[at]:
            _give(row, 3, _display(display_text, display_starts, place))
        else:
            _hold(word)
            _give(row, 3, word)
        entry = _made(_call(new_tuple, arguments))
        if _store(solution, word, entry):
            raise MemoryError
        _drop(entry)
    _drop(arguments)
