"""A word list laid out for the solver, in a file that every process maps into memory."""

import logging
import mmap
import os
import struct
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quince.lexicon.language import Language, LanguageError
from quince.lexicon.search.graph import LOW_HALF, WORD_END, build_graph
from quince.lexicon.wordlist import MAX_WORD_LENGTH, WordList

log = logging.getLogger(__name__)

FORMAT = 2
"""Raise it with any change to the layout of the file or of the graph, or to what is common."""
COMMON = 128
CHECKSUM = struct.Struct("=I")
HEADER = struct.Struct("=20s5Q")
"""The language's version and the length in bytes of each array of `Index`."""
DTYPES = (np.uint64, np.uint32, np.uint32, np.uint8, np.uint8)


class Index(NamedTuple):
    """A word is known by its rank: its place in the sorted list. A path spells the word itself."""

    graph: NDArray[np.uint64]
    displayed: NDArray[np.uint32]
    """The ranks of the words with a display spelling, and then one rank that no word has."""
    display_starts: NDArray[np.uint32]
    display_text: NDArray[np.uint8]
    facts: NDArray[np.uint8]
    """By rank: the word's length, plus `COMMON` if it is."""

    def word(self, rank: int, alphabet: str) -> str:
        """The word of that rank. At each letter it takes the last edge that does not step past."""
        word, (letters, link) = "", self.graph[0].tolist()
        while rank or not letters & WORD_END:
            following = [letter for bit, letter in enumerate(alphabet) if letters >> bit & 1]
            edges = self.graph[link & LOW_HALF :][: len(following)].tolist()
            place = sum(link >> 32 <= rank for _, link in edges) - 1
            word, (letters, link) = word + following[place], edges[place]
            rank -= link >> 32
        return word


def alphabet_of(language: Language) -> str:
    """The letters in the order that numbers them in the graph."""
    return "".join(sorted(language.letters))


def open_index(language: Language, cache_dir: Path, words: Callable[[], WordList]) -> Index:
    """The cached index, which is built from `words()` only if it is missing or damaged."""
    path = cache_dir / "indexes" / f"{language.version}.{FORMAT}.index"
    with suppress(OSError, ValueError):
        return _map(path, language)
    data = pack_index(language, words(), cache_dir)
    try:
        _write_atomically(path, data)
        return _map(path, language)
    except (OSError, ValueError) as error:
        log.warning("The index of %s stays in memory only: %s", language.name, error)
        return unpack_index(data, language)


def pack_index(language: Language, word_list: WordList, cache_dir: Path) -> bytes:
    words = [word for word in word_list.words if word not in language.hidden]
    _check(words, language)
    lengths = np.fromiter(map(len, words), np.uint8, len(words))
    rare = np.fromiter(map(word_list.rare.__contains__, words), bool, len(words))
    displayed = [rank for rank, word in enumerate(words) if word in word_list.displays]
    displays = [word_list.displays[words[rank]].encode() for rank in displayed]
    index = Index(
        graph=build_graph(words, alphabet_of(language), cache_dir),
        displayed=np.array([*displayed, len(words)], np.uint32),
        display_starts=np.cumsum([0, *map(len, displays)], dtype=np.uint32),
        display_text=np.frombuffer(b"".join(displays), np.uint8),
        facts=np.where(rare, lengths, lengths | COMMON),
    )
    header = HEADER.pack(language.version.encode(), *(array.nbytes for array in index))
    body = b"".join([header, *(array.tobytes() for array in index)])
    return CHECKSUM.pack(zlib.crc32(body)) + body


def unpack_index(data: bytes | mmap.mmap, language: Language) -> Index:
    """Raises `ValueError` unless every byte is as it was written: the kernels check no bounds."""
    start = CHECKSUM.size + HEADER.size
    if len(data) < start or CHECKSUM.unpack_from(data) != (
        zlib.crc32(memoryview(data)[CHECKSUM.size :]),
    ):
        raise ValueError("The index is damaged.")
    version, *sizes = HEADER.unpack_from(data, CHECKSUM.size)
    if version != language.version.encode() or start + sum(sizes) != len(data):
        raise ValueError("The index is of another word list.")
    arrays = []
    for size, dtype in zip(sizes, DTYPES, strict=True):
        arrays.append(np.frombuffer(data, np.uint8, size, start).view(dtype))
        start += size
    return Index._make([arrays[0].reshape(-1, 2), *arrays[1:]])


def _check(words: list[str], language: Language) -> None:
    for before, word in pairwise(["", *words]):
        if word <= before or len(word) > MAX_WORD_LENGTH or word.strip(language.letters):
            raise LanguageError(
                f"{word[:80]!r} is out of order, too long or not in letters of {language.name}."
            )


def _map(path: Path, language: Language) -> Index:
    with path.open("rb") as file:
        return unpack_index(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), language)


def _write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old file or the whole new one, and keeps whichever it has mapped."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=".partial")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
