"""What words mean. A language has definitions if its folder holds `definitions.zip`.

A line there is a word and its senses, split by tabs, the likeliest first. A sense is
`PART:TEXT`, `PART!TEXT` if it is obscene, or `PART>BASE` for all the senses that a base form has as
that part of speech.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from quince.lexicon import blocks
from quince.lexicon.folders import DATA
from quince.lexicon.language import Language

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
OWN, OBSCENE, BORROWED = ":", "!", ">"
MOST = 8


@dataclass(frozen=True)
class Definition:
    part_of_speech: str
    text: str
    base: str
    """The form that is defined: `win` for `won`."""
    obscene: bool = False
    """The sense is obscene or offensive, or its text holds a rude word."""


def define(language: Language, word: str) -> list[Definition]:
    """The senses of a folded word, the obscene ones last. This reads a few small blocks."""
    file = _file(language)
    if not file.exists():
        return []
    shown = (
        each for each in _definitions(file, word, language) if each.base not in language.hidden
    )
    return sorted(shown, key=lambda each: each.obscene)[:MOST]


def definitions_licence(language: Language) -> str:
    """The notice for a language's definitions, or "" if it has none."""
    file = _file(language).with_name("LICENSE.definitions")
    return file.read_text("utf-8") if file.exists() else ""


def _file(language: Language) -> Path:
    """The file of a language's definitions. `en-year5` has those of `en`."""
    return DATA / language.id.partition("-")[0] / "definitions.zip"


def _definitions(file: Path, word: str, language: Language) -> Iterator[Definition]:
    for sense in _senses(file, word):
        if sense[1] != BORROWED:
            yield _definition(sense, word, language)
            continue
        base = sense[2:]
        for borrowed in _senses(file, base):
            if borrowed[0] == sense[0] and borrowed[1] != BORROWED:
                yield _definition(borrowed, base, language)


def _definition(sense: str, base: str, language: Language) -> Definition:
    part, kind, text = sense[0], sense[1], sense[2:]
    rude = not language.rude.isdisjoint(re.findall(r"\w+", language.fold_characters(text)))
    return Definition(PARTS_OF_SPEECH[part], text, base, kind == OBSCENE or rude)


def _senses(file: Path, word: str) -> list[str]:
    with file.open("rb") as stored:
        lines = blocks.block_for(word, stored).split("\n")
    return next((line.split("\t")[1:] for line in lines if line.startswith(f"{word}\t")), [])
