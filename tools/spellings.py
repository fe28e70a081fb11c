"""Gathering the spellings that fold to one word, the best known first."""

from collections import defaultdict
from collections.abc import Set

from quince.lexicon.language import Language
from quince.lexicon.wordlist import MAX_WORD_LENGTH
from tools import german
from tools.frequency import zipf

MIN_WORD_LENGTH = 3


def by_word(language: Language, spellings: Set[str], first: Set[str]) -> dict[str, list[str]]:
    """Those of `first` lead. Of spellings that are equally frequent, a plain one does."""

    def rank(spelling: str) -> tuple[bool, float, bool, bool, str]:
        lower = spelling.lower()
        twins = {lower, lower.capitalize()} <= spellings
        lesser_case = twins and spelling.islower() == german.is_mostly_noun(lower, spellings)
        frequency = zipf(spelling, language.id)
        return spelling not in first, -frequency, not spelling.isascii(), lesser_case, spelling

    found = defaultdict(list)
    for spelling in spellings:
        word = language.fold(spelling)
        if word and MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH:
            found[word].append(spelling)
    return {word: sorted(each, key=rank) if each[1:] else each for word, each in found.items()}
