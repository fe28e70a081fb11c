"""Telling a sheet that no person could have written. In doubt, it is a person's."""

from collections.abc import Sequence
from math import inf

from quince.rules.ruleset import Rules
from quince.rules.words import Find, Solution

WORDS_AT_A_GLANCE, WORDS_A_SECOND = 10, 3
"""Three words a second is typing at 180 words a minute, with no time left to look for them."""

FREE_RARE_WORDS = 50
"""A person may find this many, even if the board has no more."""


def is_inhuman(finds: Sequence[Find], solution: Solution, rules: Rules) -> bool:
    """Whether the sheet has too many dictionary words for the clock, or too many rare ones.

    When each word came is no evidence: a client that was offline sends many at once.
    """
    seconds = rules.round_seconds or inf
    found = [solution[word] for word in {find.word for find in finds} if word in solution]
    if len(found) > WORDS_AT_A_GLANCE + WORDS_A_SECOND * seconds:
        return True
    rare = sum(not entry.common for entry in solution.values())
    further = max(rare - FREE_RARE_WORDS, 0)
    return sum(not entry.common for entry in found) > FREE_RARE_WORDS + _share(seconds) * further


def _share(seconds: float) -> float:
    """Of the further rare words: half in three minutes, and more for those who have longer."""
    return min(max(1 - 90 / seconds, 0.5), 0.9)
