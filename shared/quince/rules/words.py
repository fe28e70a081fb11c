"""Words as players find them, and as the dictionary holds them."""

from collections.abc import Mapping
from typing import NamedTuple

from quince.rules.board import Path


class Find(NamedTuple):
    """A word on a player's list. Under partial checking it may have no path."""

    word: str
    path: Path | None
    at_ms: int = 0
    """How far into the round it was entered, not counting pauses."""


class Entry(NamedTuple):
    """A word of a board's solution."""

    word: str
    path: Path
    common: bool
    display: str
    """The dictionary's spelling, such as `Straße` for `strasse`."""


Solution = Mapping[str, Entry]
