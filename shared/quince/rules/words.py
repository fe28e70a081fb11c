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
    typed: str = ""
    """How the player spelled it, if not as it is folded."""

    @property
    def display(self) -> str:
        return self.typed or self.word


class Entry(NamedTuple):
    """A word of a board's solution."""

    word: str
    path: Path
    common: bool
    display: str
    """The dictionary's spelling, such as `Straße` for `strasse`. Of several, the best known."""
    other_spellings: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every one that the dictionary has, the best known first: `élève`, `élevé`."""
        return (self.display, *self.other_spellings)


Solution = Mapping[str, Entry]
