"""What Quince knows of a language: its words, and how people write lists of them."""

import tomllib
from bisect import bisect_right
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from quince.lexicon import blocks
from quince.lexicon.language import Language
from quince.lexicon.shipped import known_as, known_languages, words_file
from quince.lexicon.wordlist import WordList

CUSTOMS = tomllib.loads(Path(__file__).with_name("customs.toml").read_text("utf-8"))
HEADINGS = {kind: f"(?:{'|'.join(text.split())})" for kind, text in CUSTOMS["headings"].items()}
COMMON, RARE, UNKNOWN = 1.0, 0.6, 0.2  # A dictionary holds many foreign words, but as rare ones.


class Dictionary:
    def __init__(self, language: Language | None, stored: bytes = b"") -> None:
        """`stored` is a list in its stored form. With none, every word is unknown."""
        self.language, self.stored = language, stored
        self._starts = ZipFile(BytesIO(stored)).namelist() if stored else []
        self._blocks: dict[int, tuple[str, str]] = {}  # Sets would take ten times the memory.

    def weight(self, text: str) -> float:
        """How surely the text is a word of the language: 0 if it cannot be one."""
        word = self.language.fold(text) if self.language else text.isalpha() and text
        if not word:
            return 0
        at = bisect_right(self._starts, word)
        if at and at not in self._blocks:
            near = WordList._from_blocks([blocks.block_for(word, BytesIO(self.stored))])
            self._blocks[at] = f" {' '.join(near.words)} ", f" {' '.join(near.rare)} "
        words, rare = self._blocks.get(at, ("", ""))
        return RARE if f" {word} " in rare else COMMON if f" {word} " in words else UNKNOWN

    def knows(self, text: str) -> bool:
        return self.weight(text) > UNKNOWN


def shipped_list(language_id: str) -> bytes:
    """The stored list that ships for the id, or for its part before the first `-`. Or nothing."""
    known = known_as(language_id)
    return words_file(known.id).read_bytes() if known and known.word_count else b""


class Customs(NamedTuple):
    encodings: Sequence[str] = ("cp1252",)
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    truth: Sequence[str] = ()


def customs_of(language: Language | None) -> Customs:
    """By its id up to the first `-`, or else those of the language whose alphabet it borrowed."""
    ids = [language.id.partition("-")[0], *same_alphabet(language)] if language else []
    key = next((id_ for id_ in ids if id_ in CUSTOMS["languages"]), "other")
    return Customs(**{name: text.split() for name, text in CUSTOMS["languages"][key].items()})


def same_alphabet(language: Language) -> list[str]:
    """The ids of the known languages that have the same letters and foldings."""
    alphabet = language.letters, language.foldings
    return [id_ for id_, it in known_languages().items() if (it.letters, it.foldings) == alphabet]
