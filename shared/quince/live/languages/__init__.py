"""The languages that a server offers, and the lists that its operator has imported."""

from quince.live.languages.catalogue import (
    dealt_with,
    every,
    find,
    imported,
    named,
    open_words,
    or_nearest,
    word_parts,
    words,
)

__all__ = [
    "dealt_with",
    "every",
    "find",
    "imported",
    "named",
    "open_words",
    "or_nearest",
    "word_parts",
    "words",
]
