"""A word list laid out for the solver, in a file that every process maps into memory."""

import logging
import mmap
import os
import struct
import tempfile
import zlib
from array import array
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quince.lexicon.language import Language, LanguageError
from quince.lexicon.search.graph import LOW_HALF, WORD_END, build_graph, encode
from quince.lexicon.wordlist import MAX_WORD_LENGTH, WordList

log = logging.getLogger(__name__)

FORMAT = 3
"""Raise it with any change to the layout of the file or of the graph, or to what is common."""
COMMON = 128
CHECKSUM = struct.Struct("=I")
HEADER = struct.Struct("=20s5Q")
"""The language's version and the length in bytes of each array of `Index`."""
DTYPES = (np.uint64, np.uint32, np.uint32, np.uint8, np.uint8)

Words = WordList | Iterable[WordList]
"""A list, or its parts in order. A million words as strings would take 300 MB all at once."""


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


def open_index(language: Language, cache_dir: Path, words: Callable[[], Words]) -> Index:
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


def pack_index(language: Language, words: Words, cache_dir: Path) -> bytes:
    encoded, facts, last = bytearray(), bytearray(), ""
    displayed, display_starts, display_text = array("I"), array("I", [0]), bytearray()
    for part in [words] if isinstance(words, WordList) else words:
        kept = [word for word in part.words if word not in language.hidden]
        last = _check(last, kept, language)
        encoded += encode(kept, alphabet_of(language))
        rare, spellings = part.rare, part.joined_spellings
        for word in kept:
            if word in spellings:
                displayed.append(len(facts))
                display_text += spellings[word].encode()
                display_starts.append(len(display_text))
            facts.append(len(word) if word in rare else len(word) | COMMON)
    displayed.append(len(facts))
    graph = build_graph(encoded, cache_dir)
    del encoded  # It is as large as the index that is about to be copied.
    rest = (displayed, display_starts, display_text, facts)
    arrays = [graph.data, *(memoryview(each) for each in rest)]
    header = HEADER.pack(language.version.encode(), *(each.nbytes for each in arrays))
    checksum = reduce(lambda so_far, each: zlib.crc32(each, so_far), arrays, zlib.crc32(header))
    return b"".join([CHECKSUM.pack(checksum), header, *arrays])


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


def _check(last: str, words: list[str], language: Language) -> str:
    """Returns the word that the next ones must come after."""
    for word in words:
        if word <= last or len(word) > MAX_WORD_LENGTH or word.strip(language.letters):
            raise LanguageError(
                f"{word[:80]!r} is out of order, too long or not in letters of {language.name}."
            )
        last = word
    return last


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
