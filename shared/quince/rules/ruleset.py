"""The rule table and its two presets. No code asks which game it is playing: it reads a rule."""

from dataclasses import dataclass, replace
from typing import Literal

WORD_FLOOR = 30
"""A dealt board holds at least this many common words."""

GRACE_MS = 500
"""A word that arrives this long after the deadline still counts."""


@dataclass(frozen=True)
class Rules:
    size: int = 5
    wrap: bool = False
    min_length: int = 4
    scoring: Literal["length", "classic"] = "length"
    qu_as_one: bool = False
    shared_words: Literal["cancel", "score"] = "cancel"
    unknown_words: Literal["flag", "trust", "reject"] = "flag"
    checking: Literal["full", "partial"] = "full"
    deletable: bool = True
    round_seconds: int | None = 180
    review_seconds: int | None = 30
    start_seconds: int | None = 10
    late_join: bool = False
    max_players: int = 50
    allow_bots: bool = True
    density: Literal["normal", "sparse", "rich"] = "normal"
    long_word: int = 0

    @property
    def made_to_order(self) -> bool:
        """Whether the board is searched for, and so is no plain roll of the dice."""
        return self.density != "normal" or self.long_word > 0

    def for_dealing(self) -> "Rules":
        """Only the rules that bear on which board is dealt, and on its solution."""
        return Rules(
            size=self.size,
            wrap=self.wrap,
            min_length=self.min_length,
            density=self.density,
            long_word=self.long_word,
        )


QUINCE = Rules()
BOGGLY = replace(
    QUINCE,
    size=4,
    min_length=3,
    scoring="classic",
    qu_as_one=True,
    shared_words="score",
    unknown_words="trust",
    deletable=False,
)
PRESETS = {"quince": QUINCE, "boggly": BOGGLY}
