"""The words of a language, and the form in which they are shipped and stored."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from typing import IO

from quince.lexicon import blocks
from quince.rules.spelling import best_spelling

MAX_WORD_LENGTH = 64
BLOCK_WORDS = 4096
RARE, DISPLAYED = "?", "*"
BETWEEN_SPELLINGS = "\t"
ZERO = ord("0")


@dataclass(frozen=True, repr=False)
class WordList:
    words: tuple[str, ...]
    """Folded, sorted and all different. `WordList.of` sees to the last two."""
    rare: frozenset[str] = frozenset()
    """The words that are not common. A list that knows no frequencies has none."""
    displays: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The dictionary's spelling, where that is not the word itself."""
    other_spellings: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """Where several fold to one word: those after the displayed one, the best known first."""

    @classmethod
    def of(
        cls,
        words: Iterable[str],
        rare: Iterable[str] = (),
        displays: Mapping[str, str] | None = None,
        other_spellings: Mapping[str, tuple[str, ...]] | None = None,
    ) -> "WordList":
        different = tuple(word for word, _ in groupby(sorted(words)))
        return cls(different, frozenset(rare), displays or {}, other_spellings or {})

    def __len__(self) -> int:
        return len(self.words)

    def spellings(self, word: str) -> tuple[str, ...]:
        return (self.displays.get(word, word), *self.other_spellings.get(word, ()))

    @cached_property
    def joined_spellings(self) -> Mapping[str, str]:
        """As they are stored, for each word whose one spelling is not just itself."""
        several = {it: BETWEEN_SPELLINGS.join(self.spellings(it)) for it in self.other_spellings}
        return {**self.displays, **several}

    @cached_property
    def digest(self) -> str:
        digest = sha256()
        for words in self._blocks():
            marked, displays = self._lines(words)
            digest.update("\n".join([*marked, "", *displays, ""]).encode())
        return digest.hexdigest()

    def to_bytes(self) -> bytes:
        """A block is its marked words, an empty line, and the spellings of those marked so."""
        return blocks.pack(
            (words[0], "\n\n".join(map(_shorten, self._lines(words)))) for words in self._blocks()
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordList":
        return cls._from_blocks(blocks.unpack(data))

    @classmethod
    def parts(cls, data: bytes) -> Iterator["WordList"]:
        """The stored list, a few thousand words at a time, for a reader that must stay small."""
        return (cls._from_blocks([text]) for text in blocks.unpack(data))

    @classmethod
    def _from_blocks(cls, texts: Iterable[str]) -> "WordList":
        words, rare, displays, other_spellings = [], [], {}, {}
        for text in texts:
            marked, _, shown = text.partition("\n\n")
            spellings = _lengthen(shown)
            for line in _lengthen(marked):
                word = line.rstrip(RARE + DISPLAYED)
                words.append(word)
                if RARE in line:
                    rare.append(word)
                if DISPLAYED in line:
                    display, *others = next(spellings).split(BETWEEN_SPELLINGS)
                    if display != word or not others:
                        displays[word] = display
                    if others:
                        other_spellings[word] = tuple(others)
        return cls(tuple(words), frozenset(rare), displays, other_spellings)

    def _blocks(self) -> Iterator[Sequence[str]]:
        return (self.words[at : at + BLOCK_WORDS] for at in range(0, len(self), BLOCK_WORDS))

    def _lines(self, words: Sequence[str]) -> tuple[list[str], list[str]]:
        rare, displays = self.rare, self.joined_spellings
        marked = [word + RARE * (word in rare) + DISPLAYED * (word in displays) for word in words]
        return marked, [displays[word] for word in words if word in displays]


def look_up(word: str, stored: IO[bytes], typed: str = "") -> str | None:
    """The spelling nearest to `typed`, if the stored list has the word. This reads one block."""
    near = WordList._from_blocks([blocks.block_for(word, stored)])
    return best_spelling(typed, near.spellings(word)) if word in near.words else None


def _shorten(lines: list[str]) -> str:
    """Put one character, a count, for the start that each line shares with the one before.

    That leaves a third as much once compressed.
    """
    short, before = [], ""
    for line in lines:
        shared = min(len(before), len(line))
        while not line.startswith(before[:shared]):
            shared -= 1
        short.append(chr(ZERO + shared) + line[shared:])
        before = line
    return "\n".join(short)


def _lengthen(text: str) -> Iterator[str]:
    line = ""
    for short in text.split("\n") if text else ():
        line = line[: ord(short[0]) - ZERO] + short[1:]
        yield line
