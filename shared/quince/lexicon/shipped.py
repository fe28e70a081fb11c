"""The languages inside the package: one folder of `data` each, named by the language's id."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from quince.lexicon.folders import DATA, Folder, folders
from quince.lexicon.language import Language
from quince.lexicon.wordlist import WordList

FIRST = "en"
ALWAYS_SHIPPED = ("en", "de", "es", "nl")
"""The ids that the first release shipped. A store may have a list of its own under any other."""


@cache
def known_languages() -> Mapping[str, Language]:
    """By id, English first. Some are only an alphabet and a folding, which wait for an import."""
    ids = sorted(folders(), key=lambda id_: id_ != FIRST)
    return MappingProxyType({id_: _language(id_, folders()[id_]) for id_ in ids})


@cache
def shipped_languages() -> Mapping[str, Language]:
    """The languages that ship with a word list, by id. This reads none of the lists."""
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


def _language(language_id: str, folder: Folder) -> Language:
    return Language(
        id=language_id,
        name=folder.descriptor["name"],
        list_digest=folder.list_digest,
        word_count=folder.word_count,
        credit=folder.descriptor.get("credit", ""),
        letters=folder.letters,
        foldings=folder.foldings,
        dice={
            int(size): tuple(tuple(die.split()) for die in dice)
            for size, dice in folder.descriptor.get("dice", {}).items()
        },
        hidden=folder.listed("hide"),
    )
