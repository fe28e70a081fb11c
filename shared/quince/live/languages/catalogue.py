"""The languages that this server offers: the shipped ones, and over them the imported ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from io import SEEK_CUR, SEEK_END, SEEK_SET, BufferedReader, RawIOBase
from typing import IO, Any

from quince.errors import InvalidError, UnavailableError
from quince.lexicon.language import Language, LanguageError
from quince.lexicon.shipped import (
    ALWAYS_SHIPPED,
    is_shipped,
    known_as,
    known_languages,
    shipped_languages,
    words_file,
)
from quince.lexicon.wordlist import WordList
from quince.live.core.connection import Store
from quince.live.core.keys import is_id, key
from quince.reasons import Fault

PIECE_BYTES = 2**19
"""A list travels in pieces, so that no command is slow or holds up the others."""

_parse = lru_cache(maxsize=256)(Language.from_json)


def every(store: Store) -> list[Language]:
    imported = sorted(map(_parse, store.call("HVALS", key("languages"))), key=lambda each: each.id)
    firsts = store.call("HMGET", key("dice"), *shipped_languages())
    shipped = map(_with_first_dice, shipped_languages(), firsts)
    return list({each.id: each for each in [*shipped, *imported]}.values())


def find(store: Store, language_id: str) -> Language | None:
    if found := imported(store, language_id):
        return found
    if language_id in ALWAYS_SHIPPED or language_id not in shipped_languages():
        return shipped_languages().get(language_id)
    return _with_first_dice(language_id, store.call("HGET", key("dice"), language_id))


def named(store: Store, language_id: str) -> Language:
    """The one that a request names. Raises `InvalidError` if there is none."""
    if language := find(store, language_id):
        return language
    known = ", ".join(language.id for language in every(store))
    raise InvalidError({"language": Fault("unknown_language", known=known)})


def or_nearest(store: Store, language_id: str) -> Language:
    """For the rude words of old results, whose list may have been removed."""
    return find(store, language_id) or known_as(language_id) or shipped_languages()["en"]


def imported(store: Store, language_id: str) -> Language | None:
    stored = is_id(language_id) and store.call("HGET", key("languages"), language_id)
    return _parse(stored) if stored else None


def dealt_with(store: Store, language_id: str, version: str) -> Language:
    """The language as it was when a round was dealt, even if it has been removed since."""
    shipped = shipped_languages().get(language_id)
    if shipped and shipped.version == version:
        return shipped
    stored = store.call("GET", key("language", language=language_id, version=version))
    # Otherwise an earlier release shipped it. A round holds its own solution, so it only needs
    # the folding and the hide list, and today's will do.
    return _parse(stored) if stored else known_languages()[language_id]


def words(store: Store, language: Language) -> WordList:
    with open_words(store, language) as file:
        return _with_rude_as_rare(WordList.from_bytes(file.read()), language)


def word_parts(store: Store, language: Language) -> Iterator[WordList]:
    """`words`, a few thousand at a time."""
    with open_words(store, language) as file:
        return (_with_rude_as_rare(part, language) for part in WordList.parts(file.read()))


def open_words(store: Store, language: Language) -> IO[bytes]:
    """The list in its stored form. Only the parts that are read are fetched."""
    if is_shipped(language):
        return words_file(language.id).open("rb")
    name = key("word_list", language=language.id, version=language.version)
    return BufferedReader(_StoredFile(store, name))


def _with_rude_as_rare(listed: WordList, language: Language) -> WordList:
    """Every word of an imported list counts as common, but a rude word never does."""
    if language.knows_common:
        return listed
    return replace(listed, rare=listed.rare | language.rude.intersection(listed.words))


@lru_cache(maxsize=64)
def _with_first_dice(language_id: str, first: str | None) -> Language:
    """A shipped language, with the dice of any import that had its id before it shipped."""
    shipped = shipped_languages()[language_id]
    with suppress(LanguageError):  # They are in another alphabet.
        return replace(shipped, dice=_parse(first).dice) if first else shipped
    return shipped


class _StoredFile(RawIOBase):
    """A Redis string, read as a file."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name, self._place = store, name, 0
        self._size: int = store.call("STRLEN", name)
        _require(self._size > 0)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = SEEK_SET) -> int:
        start = {SEEK_SET: 0, SEEK_CUR: self._place, SEEK_END: self._size}[whence]
        self._place = max(start + offset, 0)
        return self._place

    def readall(self) -> bytes:
        return b"".join(iter(lambda: self.read(PIECE_BYTES), b""))

    def readinto(self, buffer: Any) -> int:
        count = min(len(buffer), PIECE_BYTES, self._size - self._place)
        if count <= 0:
            return 0
        last = self._place + count - 1
        piece = self._store.call("GETRANGE", self._name, self._place, last, raw=True)
        _require(len(piece) == count)
        buffer[:count] = piece
        self._place += count
        return count


def _require(still_there: bool) -> None:
    if not still_there:
        raise UnavailableError("The word list was replaced while it was being read.")
