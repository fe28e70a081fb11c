"""Storing and withdrawing imported lists."""

from contextlib import suppress

from quince.errors import RefusedError, StoreError, UnavailableError
from quince.lexicon.language import Language
from quince.live.core.connection import Store
from quince.live.core.keys import key
from quince.live.languages import catalogue, scripts
from quince.live.languages.catalogue import PIECE_BYTES

UPLOAD_LIFE_MS = 3_600_000
"""What an import that is killed leaves behind goes after this long."""


def last_known(store: Store, language_id: str) -> Language | None:
    """The language that has this id, or else the one that had it first."""
    current = catalogue.find(store, language_id)
    stored = store.call("HGET", key("dice"), language_id)
    first = Language.from_json(stored) if stored else None
    # A language that came to ship under the id may have been unable to take over its dice.
    return first if first and (not current or current.dice != first.dice) else current


def upload(store: Store, language: Language, words: bytes) -> None:
    name = key("word_list", language=language.id, version=language.version)
    try:
        store.call("SET", name, b"", "NX", "PX", UPLOAD_LIFE_MS)
        # From the end, so that Redis sets aside the room once. A list that another import is
        # writing under the same name is the same list.
        for start in reversed(range(0, len(words), PIECE_BYTES)):
            store.call("SETRANGE", name, start, words[start : start + PIECE_BYTES])
    except UnavailableError:
        with suppress(UnavailableError):
            store.call("PEXPIRE", name, 1, "XX")
        raise


def offer(store: Store, language: Language, replacing: Language | None) -> None:
    """Offer an uploaded list, unless `replacing` is no longer what has its id."""
    try:
        store.run(
            scripts.add_language(
                language=language.id,
                version=language.version,
                described=language.to_json(),
                before=replacing.version if replacing else None,
            )
        )
    except RefusedError:
        raise StoreError(
            f"The list {language.id} changed during this import. Run it again."
        ) from None


def withdraw(store: Store, language: Language) -> None:
    store.run(scripts.remove_language(language=language.id))


def drop_words(store: Store, language: Language) -> None:
    """Its description stays, for the rounds that were dealt with it."""
    ids = {"language": language.id, "version": language.version}
    store.call("UNLINK", key("word_list", **ids), key("stock", **ids))
