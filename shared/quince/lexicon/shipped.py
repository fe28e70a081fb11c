"""The languages inside the package: one folder of `data` each, named by the language's id."""

import json
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from quince.lexicon.language import Language
from quince.lexicon.wordlist import WordList

DATA = Path(__file__).with_name("data")
FIRST = "en"
ALWAYS_SHIPPED = ("en", "de", "es", "nl")
"""The ids that the first release shipped. A store may have a list of its own under any other."""


@cache
def known_languages() -> Mapping[str, Language]:
    """By id, English first. Some are only an alphabet and a folding, which wait for an import."""
    folders = [descriptor.parent for descriptor in DATA.glob("*/language.toml")]
    folders.sort(key=lambda folder: (folder.name != FIRST, folder.name))
    return MappingProxyType({folder.name: _language(folder) for folder in folders})


@cache
def shipped_languages() -> Mapping[str, Language]:
    """Those with words. This reads no word list."""
    known = known_languages().items()
    return MappingProxyType({id_: language for id_, language in known if language.word_count})


def known_as(language_id: str) -> Language | None:
    """The language whose folding an id gets: `ru-school` folds as `ru` does."""
    known = known_languages()
    return known.get(language_id) or known.get(language_id.partition("-")[0])


def words_file(language_id: str) -> Path:
    return DATA / shipped_languages()[language_id].id / "words.zip"


def shipped_words(language_id: str) -> WordList:
    return WordList.from_bytes(words_file(language_id).read_bytes())


def shipped_licence(language_id: str) -> str:
    """The notices that must stay with the word list."""
    files = [words_file(language_id).with_name("LICENSE"), DATA / "LICENSE.frequencies"]
    return "\n".join(file.read_text("utf-8") for file in files)


def is_shipped(language: Language) -> bool:
    """False also for a list that an import has put in the place of a shipped one."""
    shipped = shipped_languages().get(language.id)
    return shipped is not None and shipped.list_digest == language.list_digest


def rude_words(language: Language) -> frozenset[str]:
    """Those of the known language that it folds like, or else is named after.

    An import keeps the hide list of its day, so the slurs that were listed later are among them.
    """
    folding = (language.letters, language.foldings)
    alike = (
        each for each in known_languages().values() if (each.letters, each.foldings) == folding
    )
    model = next(alike, None) or known_as(language.id)
    if model is None or not (file := DATA / model.id / "rude.txt").exists():
        return frozenset()
    return (short_list(file) | model.hidden) - language.hidden


def short_list(path: Path) -> frozenset[str]:
    """One of our own lists: words between spaces or line ends, and `#` comments."""
    lines = path.read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def _language(folder: Path) -> Language:
    descriptor = tomllib.loads((folder / "language.toml").read_text("utf-8"))
    counted, hide = folder / "words.json", folder / "hide.txt"
    summary = json.loads(counted.read_bytes()) if counted.exists() else {}
    return Language(
        id=folder.name,
        name=descriptor["name"],
        list_digest=summary.get("digest", ""),
        word_count=summary.get("count", 0),
        credit=descriptor.get("credit", ""),
        letters=descriptor["letters"],
        foldings={old: new for new, olds in descriptor["foldings"].items() for old in olds},
        dice={
            int(size): tuple(tuple(die.split()) for die in dice)
            for size, dice in descriptor.get("dice", {}).items()
        },
        hidden=short_list(hide) if hide.exists() else frozenset(),
    )
