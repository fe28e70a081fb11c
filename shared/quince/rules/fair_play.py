"""Telling a sheet that no person could have written. In doubt, it is a person's."""

from collections.abc import Iterable, Sequence

from quince.rules.words import Find, Solution

WORDS_AT_A_GLANCE, WORDS_A_SECOND = 10, 3
"""Three words a second is typing at 180 words a minute, with no time left to look for them."""

FREE_RARE_WORDS = 50
"""A person may find this many, even if the board has no more."""

NEARLY_ALL = 0.9
FLOOD = 200
"""Non-words on one sheet."""


def is_flood(finds: Iterable[Find], solution: Solution) -> bool:
    return sum(find.word not in solution for find in finds) >= FLOOD


def is_inhuman(finds: Sequence[Find], solution: Solution, seconds: float) -> bool:
    """Whether the sheet has too many dictionary words for the time played, too many rare ones, or
    nearly all the common ones too soon.

    A word was found before it arrived, so arriving late, or with many others, is no evidence.
    """
    found = [find for find in finds if find.word in solution]
    if len(found) > WORDS_AT_A_GLANCE + WORDS_A_SECOND * seconds:
        return True
    rare = sum(not entry.common for entry in solution.values())
    arrivals = sorted(find.at_ms / 1000 for find in found if solution[find.word].common)
    further = max(rare - FREE_RARE_WORDS, 0)
    if len(found) - len(arrivals) > FREE_RARE_WORDS + _share(seconds) * further:
        return True
    common = len(solution) - rare
    return any(
        count >= NEARLY_ALL * common and at < _soonest(count, common, rare)
        for count, at in enumerate(arrivals, start=1)
    )


def _share(seconds: float) -> float:
    """Of the further rare words: half in three minutes, and more for those who have longer."""
    return min(1 - 90 / max(seconds, 180), 0.9)


def _soonest(count: int, common: int, rare: int) -> float:
    """The seconds before which nobody has `count` of a board's common words.

    It is fitted to lie just under the fastest rounds of the champion in `benchmarks/ratings.py`,
    who takes a second for each word, and meets more rare ones the longer the search goes on.
    """
    return count + 0.8 * (count / common) ** 2 * min(rare, 2 * common) - 10
