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


@cache
def shipped_languages() -> Mapping[str, Language]:
    """By id. This reads no word list."""
    folders = sorted(descriptor.parent for descriptor in DATA.glob("*/language.toml"))
    return MappingProxyType({folder.name: _language(folder) for folder in folders})


def shipped_words(language_id: str) -> WordList:
    folder = DATA / shipped_languages()[language_id].id
    return WordList.from_bytes((folder / "words.gz").read_bytes())


def shipped_licence(language_id: str) -> str:
    """The notices that must stay with the word list."""
    return (DATA / shipped_languages()[language_id].id / "LICENSE").read_text("utf-8")


def short_list(path: Path) -> frozenset[str]:
    """One of our own lists: words between spaces or line ends, and `#` comments."""
    lines = path.read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def _language(folder: Path) -> Language:
    descriptor = tomllib.loads((folder / "language.toml").read_text("utf-8"))
    summary = json.loads((folder / "words.json").read_bytes())
    return Language(
        id=folder.name,
        name=descriptor["name"],
        list_digest=summary["digest"],
        word_count=summary["count"],
        credit=descriptor["credit"],
        letters=descriptor["letters"],
        foldings={old: new for new, olds in descriptor["foldings"].items() for old in olds},
        dice={
            int(size): tuple(tuple(die.split()) for die in dice)
            for size, dice in descriptor["dice"].items()
        },
        hidden=short_list(folder / "hide.txt"),
    )
