"""Finding every word on a board. Importing this loads numba."""

from codecs import charmap_decode
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quince.lexicon.language import Language
from quince.lexicon.search import kernels
from quince.lexicon.search.compiled import run_cached
from quince.lexicon.search.crowded import solve_crowded
from quince.lexicon.search.entries import fill_solution
from quince.lexicon.search.index import (
    COMMON,
    Index,
    Words,
    alphabet_of,
    open_index,
    pack_index,
    unpack_index,
)
from quince.lexicon.wordlist import WordList
from quince.rules.board import BLOCKED, Board, BoardError
from quince.rules.words import Entry

SHAPE_CODES = {(size**2, wrap): bytes([row]) for row, (size, wrap) in enumerate(kernels.SHAPES)}
END_OF_PATH = bytes([kernels.END_OF_PATH])

Numbers = NDArray[np.int64]
Bytes = NDArray[np.uint8]


class Found(NamedTuple):
    """Every word on a board, in no order. The three run side by side."""

    ranks: NDArray[np.uint32]
    words: list[str]
    paths: list[bytes]
    """A byte for each cell."""


class Solver:
    """Solves boards of one language. A search holds the GIL throughout, so threads may share it."""

    def __init__(self, language: Language, index: Index, cache_dir: Path) -> None:
        self.language = language
        self._index = index
        self._cache_dir = cache_dir
        self._alphabet = alphabet_of(language)
        self._spelling = self._alphabet.ljust(kernels.END_OF_PATH) + "\n"
        numbers = {letter: number for number, letter in enumerate(self._alphabet)}
        self._tile_codes = {BLOCKED: bytes([kernels.NO_LETTER] * 2)} | {
            first + second: bytes([numbers[first], numbers.get(second, kernels.NO_LETTER)])
            for first, second in product(numbers, ["", *numbers])
        }
        scratch = kernels.Scratch.for_words(len(index.facts))
        self._state = (index.graph.ravel(), index.facts, *scratch, len(numbers) > kernels.NARROW)
        code_points = np.array([*map(ord, self._spelling)], np.uint32)
        displays = (index.displayed, index.display_starts, index.display_text)
        self._for_entries = (*displays, index.facts, code_points, id(Entry))

    def solve(self, board: Board, min_length: int) -> dict[str, Entry]:
        """The board's solution: each word once, in alphabetical order."""
        ranks, letters, cells = self._list(board, min_length)
        solution: dict[str, Entry] = {}
        listed = (id(solution), ranks.argsort(), ranks, letters, cells)
        run_cached(fill_solution, self._cache_dir, (*self._for_entries, *listed))
        return solution

    def paths(self, board: Board, min_length: int) -> dict[str, bytes]:
        """What `find` gives, by word."""
        _, words, paths = self.find(board, min_length)
        return dict(zip(words, paths, strict=True))

    def find(self, board: Board, min_length: int) -> Found:
        """Just the words and a path for each. Quicker than `solve`."""
        ranks, letters, cells = self._list(board, min_length)
        text, _ = charmap_decode(letters.data, "strict", self._spelling)
        words, paths = text.split("\n"), cells.tobytes().split(END_OF_PATH)
        del words[-1], paths[-1]
        return Found(ranks, words, paths)

    def count(self, board: Board, min_length: int, common: bool = False) -> int:
        """How many words the board holds, or how many common ones."""
        count: int = self._count(self._encode(board), 1, min_length, common).item()
        return (
            self._count_crowded(board, min_length, common) if count == kernels.OVERFLOW else count
        )

    def is_within(self, board: Board, min_length: int, most: int) -> bool:
        """Whether it has at most so many words, and is not crowded. This never takes long."""
        count: int = self._count(self._encode(board), 1, min_length, False).item()
        return count != kernels.OVERFLOW and count <= most

    def counts(self, boards: Sequence[Board], min_length: int, common: bool = False) -> list[int]:
        """`count` for many boards in one call."""
        counts = self._count(b"".join(map(self._encode, boards)), len(boards), min_length, common)
        return [
            self._count_crowded(board, min_length, common) if count == kernels.OVERFLOW else count
            for board, count in zip(boards, counts.tolist(), strict=True)
        ]

    def counter(
        self, faces: Sequence[str], wrap: bool, min_length: int, common: bool = False
    ) -> Callable[[NDArray[Any]], Numbers]:
        """A `counts` for boards that are rows of places in `faces`, with no `Board` made for each.

        A board with too many paths to walk gets `OVERFLOW`. Ask `count` about that one.
        """
        codes = np.frombuffer(self._encode_tiles([*faces, BLOCKED]), np.uint16)

        def count(rows: NDArray[Any]) -> Numbers:
            shape = np.full((len(rows), 1), SHAPE_CODES[rows.shape[1], wrap][0], np.uint8)
            boards = np.hstack([shape, codes.take(rows).view(np.uint8)]).tobytes()
            return self._count(boards, len(rows), min_length, common)

        return count

    def common_lengths(self) -> NDArray[np.uint8]:
        """By rank, the length of each common word, and 0 for the others."""
        facts = self._index.facts
        return (facts & (COMMON - 1)) * (facts >= COMMON)

    def word(self, rank: int) -> str:
        return self._index.word(rank, self._alphabet)

    def warm_up(self) -> None:
        """Compile or load the kernels now, so that no board waits for it."""
        blank = Board((BLOCKED,) * 9)
        self.count(blank, 3)
        self.solve(blank, 3)

    def _list(self, board: Board, min_length: int) -> tuple[NDArray[np.uint32], Bytes, Bytes]:
        """The words' ranks, letter numbers and cells, as `list_words` lays them out."""
        had_room, ranks, letters, cells = run_cached(
            kernels.list_words, self._cache_dir, (*self._state, self._encode(board), min_length)
        )
        if had_room:
            return ranks, letters, cells
        found = solve_crowded(self._index, self._alphabet, board, min_length)
        number, end = self._alphabet.index, kernels.END_OF_PATH
        return (
            np.array([rank for rank, _, _ in found], np.uint32),
            np.array([n for _, word, _ in found for n in (*map(number, word), end)], np.uint8),
            np.array([cell for _, _, path in found for cell in (*path, end)], np.uint8),
        )

    def _count(self, codes: bytes, how_many: int, min_length: int, common: bool) -> Numbers:
        counts = np.empty(how_many, np.int64)
        arguments = (*self._state, codes, min_length, common, counts)
        run_cached(kernels.count_words, self._cache_dir, arguments)
        return counts

    def _count_crowded(self, board: Board, min_length: int, common: bool) -> int:
        return sum(entry.common or not common for entry in self.solve(board, min_length).values())

    def _encode(self, board: Board) -> bytes:
        return SHAPE_CODES[len(board.tiles), board.wrap] + self._encode_tiles(board.tiles)

    def _encode_tiles(self, tiles: Sequence[str]) -> bytes:
        """Two or more tiles, in the form that the search takes."""
        try:
            return b"".join(itemgetter(*tiles)(self._tile_codes))
        except KeyError as error:
            raise BoardError(f"{error} is not a folded tile of {self.language.name}.") from None


def open_solver(language: Language, cache_dir: Path, words: Callable[[], Words]) -> Solver:
    """A solver on the cached index, ready to run. `words` is called only to build the index."""
    solver = Solver(language, open_index(language, cache_dir, words), cache_dir)
    solver.warm_up()
    return solver


def solver_for_list(language: Language, words: WordList, cache_dir: Path) -> Solver:
    """A solver for exactly these words, with nothing hidden. Its index is not kept."""
    language = replace(language, list_digest="", word_count=len(words), hidden=frozenset())
    index = unpack_index(pack_index(language, words, cache_dir), language)
    return Solver(language, index, cache_dir)
