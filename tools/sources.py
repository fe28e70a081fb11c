"""Each language's spellings, from Debian's packages unpacked under `share`."""

import gzip
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from quince.lexicon.shipped import known_languages
from tools import spanish
from tools.frequency import seen
from tools.hunspell import Dictionary

TOP_LEVEL = 80
TOP_COMMON_LEVEL = 50
COMMON_FILES = ("english-words", "american-words", "british-words")
LONGEST_UNSEEN = 10
NEEDED = (
    *("dict/scowl", "dict/dutch", "dict/polish", "tanglet/gamedata"),
    *(f"hunspell/{name}.dic" for name in ("es_ES", "fr", "pt_BR", "pt_PT", "sv_SE")),
)


def everyday_english(share: Path) -> set[str]:
    """Above these levels, a frequent word is mostly frequent as a name: `john`, `japan`."""
    return {each for name in COMMON_FILES for each in _scowl(share, name, TOP_COMMON_LEVEL)}


def _scowl(share: Path, name: str, top_level: int) -> Iterator[str]:
    for file in sorted((share / "dict/scowl").glob(f"{name}.*")):
        if int(file.suffix[1:]) <= top_level:
            yield from _lower_case(file)


def _lower_case(file: Path) -> Iterator[str]:
    """Outside German, a capital marks a name."""
    return filter(str.islower, file.read_text("utf-8").splitlines())


def _tanglet(share: Path, language_id: str) -> Iterator[str]:
    """A line is the word in capitals, then its spellings unless that is just its lower case."""
    packed = (share / "tanglet/gamedata" / language_id / "words").read_bytes()
    for line in gzip.decompress(packed).decode().splitlines():
        word, *spellings = line.split()
        yield from spellings or [word.lower()]


def _hunspell(share: Path, *names: str) -> list[str]:
    dictionaries = (Dictionary(share / f"hunspell/{name}.dic") for name in names)
    return [word for dictionary in dictionaries for word in sorted(dictionary.words())]


def _spanish(share: Path) -> list[str]:
    spelled = set(_hunspell(share, "es_ES"))
    spelled |= set(spanish.with_pronouns(spelled))
    others = spanish.with_accents(_tanglet(share, "es"), spelled, known_languages()["es"])
    return sorted({*spelled, *others})


def _within_reach(spellings: Iterable[str], language_id: str) -> Iterator[str]:
    """Millions of long forms are in no text and on next to no board, but slow a first game."""
    tokens = seen(language_id)
    return (each for each in spellings if len(each) <= LONGEST_UNSEEN or each in tokens)


SPELLINGS: dict[str, Callable[[Path], Iterable[str]]] = {
    "en": lambda share: _scowl(share, "*-words", TOP_LEVEL),
    "de": lambda share: _tanglet(share, "de"),
    "es": _spanish,
    "fr": lambda share: _hunspell(share, "fr"),
    "nl": lambda share: _lower_case(share / "dict/dutch"),
    "pl": lambda share: _within_reach(_lower_case(share / "dict/polish"), "pl"),
    "pt": lambda share: _within_reach(_hunspell(share, "pt_BR", "pt_PT"), "pt"),
    "sv": lambda share: _hunspell(share, "sv_SE"),
}


def _capitalised(*files: Path) -> set[str]:
    lines = (line for file in files for line in file.read_text("utf-8-sig").splitlines())
    return {re.split(r"[/\s]", line)[0].lower() for line in lines if line[:1].isupper()}


NAME_FILES = {
    "en": (),
    "de": ("dict/dutch", "hunspell/fr.dic"),
    "es": ("hunspell/es_ES.dic", "hunspell/pt_BR.dic"),
    "fr": ("hunspell/fr.dic",),
    "nl": ("dict/dutch",),
    "pl": ("dict/polish",),
    "pt": ("hunspell/pt_BR.dic", "hunspell/pt_PT.dic"),
    "sv": ("hunspell/sv_SE.dic",),
}
"""German's own capitals say nothing and the Spanish source has few names, so they borrow."""


def names(share: Path, language_id: str) -> set[str]:
    """Names and acronyms in lower case: the language's own, and those that English knows."""
    scowl = (share / "dict/scowl").glob("english-[up]*.[1-7]?")
    return _capitalised(*scowl, *(share / name for name in NAME_FILES[language_id]))
