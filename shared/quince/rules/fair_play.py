"""Telling a sheet that no person could have written."""

from collections.abc import Sequence

from quince.rules.ruleset import Rules
from quince.rules.words import Find, Solution

RARE_SHARE, LEAST_RARE = 0.6, 20


def is_inhuman(finds: Sequence[Find], solution: Solution, rules: Rules) -> bool:
    rare = {word for word, entry in solution.items() if not entry.common}
    found = sum(find.word in rare for find in finds)
    return found >= max(LEAST_RARE, RARE_SHARE * len(rare))
