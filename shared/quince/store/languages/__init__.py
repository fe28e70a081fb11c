"""The languages that a server offers, and the lists that its operator has imported."""

from quince.store.languages.catalogue import dealt_with, every, find, imported, open_words, words

__all__ = ["dealt_with", "every", "find", "imported", "open_words", "words"]
