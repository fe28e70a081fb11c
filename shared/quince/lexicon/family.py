"""Which words a round does not show."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache

from quince.lexicon.language import Language
from quince.lexicon.names import is_rude_slang
from quince.lexicon.shipped import shipped_languages

PART_LENGTHS = range(4, 13)
"""Shorter rude words hide inside too many harmless slips of the finger."""


def unseen_words(language: Language, family_safe: bool, known: Container[str]) -> Container[str]:
    """The words that a round shows to nobody else. `known` is its solution."""
    return _NotForFamilies(language, known) if family_safe else language.hidden


def is_rude_word(language: Language, word: str) -> bool:
    return word in language.rude or word in language.hidden


@dataclass(frozen=True)
class _NotForFamilies:
    """What is not in the dictionary is free text, so there a word that holds a rude one goes too,
    and so does one that is rude in any other language, or in slang."""

    language: Language
    known: Container[str]

    def __contains__(self, word: object) -> bool:
        assert isinstance(word, str)
        if word in self.known:
            return is_rude_word(self.language, word)
        if is_rude_slang(word):
            return True
        parts = {word[at : at + length] for length in PART_LENGTHS for at in range(len(word) - 3)}
        return word in _rude_anywhere() or any(
            is_rude_word(language, part)
            for language in (self.language, shipped_languages()["en"])
            for part in (word, *parts)
        )


@cache
def _rude_anywhere() -> frozenset[str]:
    return frozenset().union(*(each.rude | each.hidden for each in shipped_languages().values()))
