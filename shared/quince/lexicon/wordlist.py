"""The words of a language, and the form in which they are shipped and stored."""

import gzip
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from itertools import groupby

MAX_WORD_LENGTH = 64


@dataclass(frozen=True, repr=False)
class WordList:
    words: tuple[str, ...]
    """Folded, sorted and all different. `WordList.of` sees to the last two."""
    rare: frozenset[str] = frozenset()
    """The words that are not common. A list that knows no frequencies has none."""
    displays: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The dictionary's spelling, where that is not the word itself."""

    @classmethod
    def of(
        cls,
        words: Iterable[str],
        rare: Iterable[str] = (),
        displays: Mapping[str, str] | None = None,
    ) -> "WordList":
        different = tuple(word for word, _ in groupby(sorted(words)))
        return cls(different, frozenset(rare), displays or {})

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def digest(self) -> str:
        return sha256(self._text()).hexdigest()

    def to_bytes(self) -> bytes:
        """Gzipped lines: the word, `?` if it is rare, then a space and its display if any."""
        return gzip.compress(self._text(), compresslevel=6, mtime=0)

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordList":
        words, rare, displays = [], [], {}
        for line in gzip.decompress(data).decode().splitlines():
            marked, _, display = line.partition(" ")
            word = marked.removesuffix("?")
            words.append(word)
            if word != marked:
                rare.append(word)
            if display:
                displays[word] = display
        return cls(tuple(words), frozenset(rare), displays)

    def _text(self) -> bytes:
        def line(word: str) -> str:
            marked = f"{word}?" if word in self.rare else word
            return f"{marked} {self.displays[word]}" if word in self.displays else marked

        return "\n".join(
            map(line, self.words) if self.rare or self.displays else self.words
        ).encode()
