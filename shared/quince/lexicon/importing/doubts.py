"""What deserves a second look in a list that was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Doubt(StrEnum):
    """The API gives a member's name, in lower case, and its values, so neither ever changes."""

    WORDS_BESIDE = (
        "Other words stand beside those that were kept: {count:,}, such as {example!r}. If they"
        " belong in the list, choose their column, or the column 'all'."
    )
    NO_AFFIX_FILE = "With no .aff file beside it, entries that it marks as no word are kept."


@dataclass(frozen=True)
class ListWarning:
    reason: Doubt
    values: Mapping[str, str | int] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.reason.format_map(self.values)
