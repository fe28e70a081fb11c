"""The rule table and its presets. No code asks which game it is playing: it reads a rule."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar, get_args

from quince.reasons import Fault

WORD_FLOOR = 30
"""A dealt board holds at least this many common words."""

GRACE_MS = 500
"""A word that arrives this long after the deadline still counts."""


Value = TypeVar("Value")


class RuleError(ValueError):
    """The rules cannot be played. `rule` names the one to change."""

    def __init__(self, rule: str, fault: Fault) -> None:
        super().__init__(fault)
        self.rule, self.fault = rule, fault


@dataclass(frozen=True)
class Legal:
    """The values that one rule may have."""

    values: type[bool] | range | tuple[str, ...]
    null: bool = False
    zero: bool = False
    """Whether 0, though outside the range, turns the rule off."""


def _number(default: Value, least: int, most: int) -> Value:
    return field(default=default, metadata={"range": range(least, most + 1)})


@dataclass(frozen=True)
class Rules:
    size: int = _number(5, 3, 6)
    wrap: bool = False
    min_length: int = _number(4, 3, 8)
    scoring: Literal["length", "classic"] = "length"
    qu_as_one: bool = False
    shared_words: Literal["cancel", "score"] = "cancel"
    unknown_words: Literal["flag", "trust", "reject"] = "flag"
    checking: Literal["full", "partial"] = "full"
    deletable: bool = True
    round_seconds: int | None = _number(180, 1, 3600)
    review_seconds: int | None = _number(30, 1, 600)
    start_seconds: int | None = _number(10, 0, 600)
    late_join: bool = False
    max_players: int = _number(50, 1, 200)
    allow_bots: bool = True
    density: Literal["normal", "sparse", "rich"] = "normal"
    long_word: int = _number(0, 6, 12)
    table_size: int | None = _number(None, 2, 50)
    rounds: int | None = _number(None, 1, 50)
    family_safe: bool = False
    rated: bool = False
    goal: Literal["none", "common"] = "none"
    hints: bool = False

    @classmethod
    def legal(cls) -> dict[str, Legal]:
        """By rule, in the order of the table."""
        return {each.name: _legal(each) for each in fields(cls)}

    def check(self, *, written: bool, solo: bool) -> None:
        """Raise `RuleError` if legal values do not suit this kind of board or game."""
        if self.size == 3 and not written:
            raise RuleError("size", Fault("needs_written_board"))
        if self.round_seconds is None and not solo:
            raise RuleError("round_seconds", Fault("needs_timer"))
        if self.tracks_common_words and not solo:
            raise RuleError("hints" if self.hints else "goal", Fault("solo_only"))
        if self.rated and (written or solo or self._of_play() != QUINCE._of_play()):
            raise RuleError("rated", Fault("cannot_be_rated"))

    def _of_play(self) -> list[object]:
        """Those that decide which words there are and what they are worth."""
        names = "size min_length scoring qu_as_one shared_words unknown_words checking deletable"
        return [getattr(self, name) for name in [*names.split(), "density", "long_word"]]

    @property
    def made_to_order(self) -> bool:
        """Whether the board is searched for, and so is no plain roll of the dice."""
        return self.density != "normal" or self.long_word > 0

    @property
    def tracks_common_words(self) -> bool:
        return self.goal == "common" or self.hints

    @property
    def deals_puzzles(self) -> bool:
        """Whether a dealt board is one that a person can clear. `density` has the last word."""
        return self.goal == "common" and self.density == "normal"

    def for_dealing(self) -> "Rules":
        """Only the rules that bear on which board is dealt, and on its solution."""
        return Rules(
            size=self.size,
            wrap=self.wrap,
            min_length=self.min_length,
            density=self.density,
            long_word=self.long_word,
            goal=self.goal,
        )


def _legal(rule: Any) -> Legal:
    if numbers := rule.metadata.get("range"):
        null = type(None) in get_args(rule.type)
        return Legal(numbers, null, zero=rule.default == 0 and 0 not in numbers)
    return Legal(get_args(rule.type) or bool)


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
PUZZLE = replace(
    BOGGLY, min_length=4, unknown_words="reject", round_seconds=None, goal="common", hints=True
)
PRESETS = {"quince": QUINCE, "boggly": BOGGLY, "puzzle": PUZZLE}
