"""What words mean. A language has definitions if its folder holds `definitions.zip`.

A line there is a word and its senses, split by tabs, the likeliest first. A sense is
`PART:TEXT`, or `PART>BASE` for all the senses that a base form has as that part of speech.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from quince.lexicon import blocks
from quince.lexicon.language import Language
from quince.lexicon.shipped import DATA

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
OWN, BORROWED = ":", ">"
MOST = 8


@dataclass(frozen=True)
class Definition:
    part_of_speech: str
    text: str
    base: str
    """The form that is defined: `win` for `won`."""


def define(language: Language, word: str) -> list[Definition]:
    """The senses of a folded word. Nothing stays in memory: this reads a few small blocks."""
    file = _file(language)
    if not file.exists():
        return []
    return [each for each in _definitions(file, word) if each.base not in language.hidden][:MOST]


def definitions_licence(language: Language) -> str:
    """Empty where there are no definitions."""
    file = _file(language).with_name("LICENSE.definitions")
    return file.read_text("utf-8") if file.exists() else ""


def _file(language: Language) -> Path:
    """`en-year5` has the definitions of `en`."""
    return DATA / language.id.partition("-")[0] / "definitions.zip"


def _definitions(file: Path, word: str) -> Iterator[Definition]:
    for sense in _senses(file, word):
        part, kind, rest = sense[0], sense[1], sense[2:]
        if kind == OWN:
            yield Definition(PARTS_OF_SPEECH[part], rest, word)
            continue
        for borrowed in _senses(file, rest):
            if borrowed.startswith(part + OWN):
                yield Definition(PARTS_OF_SPEECH[part], borrowed[2:], rest)


def _senses(file: Path, word: str) -> list[str]:
    with file.open("rb") as stored:
        lines = blocks.block_for(word, stored).split("\n")
    return next((line.split("\t")[1:] for line in lines if line.startswith(f"{word}\t")), [])
