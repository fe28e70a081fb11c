"""What a host means by changing one list for another: a request holds only the new list."""

from collections.abc import Collection, Sequence
from typing import Literal

MOST_CORRECTED = 1 / 4
"""The share of a list's words that may be new, for it to be the same list."""


def renamed_teams(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """New names by old ones. A new name in the place of one that is gone is the same team."""
    pairs = zip(before, after, strict=False)
    return {old: new for old, new in pairs if old not in after and new not in before}


def change_of_words(
    before: Collection[str], after: Collection[str]
) -> Literal["new", "added"] | None:
    """Whether `after` is another list, or the same with a few words added, or has no new word."""
    added = set(map(str.casefold, after)) - set(map(str.casefold, before))
    if not added:
        return None
    return "new" if len(added) > MOST_CORRECTED * len(after) else "added"
