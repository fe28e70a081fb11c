"""The languages that this server offers."""

from quince.lexicon.language import Language
from quince.lexicon.shipped import shipped_languages
from quince.store.connection import Store


def every(store: Store) -> list[Language]:
    return list(shipped_languages().values())


def find(store: Store, language_id: str) -> Language | None:
    return shipped_languages().get(language_id)


def dealt_with(store: Store, language_id: str, version: str) -> Language:
    """The language as it was when a round was dealt."""
    return shipped_languages()[language_id]
