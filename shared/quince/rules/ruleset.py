"""The rule table and its presets. No code asks which game it is playing: it reads a rule."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar, get_args

from quince.reasons import Fault

WORD_FLOOR = 30
"""A dealt board holds at least this many common words."""

GRACE_MS = 500
"""A word that arrives this long after the deadline still counts."""

RACE_NEEDS: dict[str, Any] = {"unknown_words": "reject", "deletable": False, "table_size": None}
"""A word that the whole room has seen taken cannot be voted on, taken back, or found elsewhere."""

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
    shared_words: Literal["cancel", "score", "first"] = "cancel"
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
    goal: Literal["none", "common", "focus"] = "none"
    hints: bool = False

    @classmethod
    def legal(cls) -> dict[str, Legal]:
        """The values that each rule may have, in the order of the fields of `Rules`."""
        return {each.name: _legal(each) for each in fields(cls)}

    def check(self, *, written: bool, solo: bool) -> None:
        """Raise `RuleError` if legal values do not suit this kind of board or game."""
        if self.size == 3 and not written:
            raise RuleError("size", Fault("needs_written_board"))
        if self.round_seconds is None and not solo:
            raise RuleError("round_seconds", Fault("needs_timer"))
        if self.hints and not solo:
            raise RuleError("hints", Fault("solo_only"))
        if self.goal != "none" and not (solo or (self.goal == "common" and self.is_race)):
            raise RuleError("goal", Fault("solo_only"))
        if self.is_race and solo:
            raise RuleError("shared_words", Fault("first_needs_channel"))
        for rule, needed in RACE_NEEDS.items():
            if self.is_race and getattr(self, rule) != needed:
                raise RuleError(rule, Fault("first_needs_rules"))
        if self.rated and (written or solo or self._of_play() != QUINCE._of_play()):
            raise RuleError("rated", Fault("cannot_be_rated"))

    def _of_play(self) -> list[object]:
        """Those that decide which words there are and what they are worth."""
        names = "size min_length scoring qu_as_one shared_words unknown_words checking deletable"
        return [getattr(self, name) for name in [*names.split(), "density", "long_word"]]

    @property
    def is_race(self) -> bool:
        """Whether a word belongs to whoever enters it first, and is shown to all at once."""
        return self.shared_words == "first"

    @property
    def made_to_order(self) -> bool:
        """Whether the board is searched for, and so is no plain roll of the dice."""
        return self.density != "normal" or self.long_word > 0

    @property
    def tracks_common_words(self) -> bool:
        return self.goal == "common" or (self.hints and self.goal != "focus")

    @property
    def has_targets(self) -> bool:
        """Whether a game keeps count of certain words: its focus words, or the common ones."""
        return self.goal == "focus" or self.tracks_common_words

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
HOMEWORK = replace(PUZZLE, size=5, min_length=3, goal="focus")
RACE = replace(QUINCE, shared_words="first", late_join=True, **RACE_NEEDS)
PRESETS = {"quince": QUINCE, "boggly": BOGGLY, "puzzle": PUZZLE, "homework": HOMEWORK, "race": RACE}
