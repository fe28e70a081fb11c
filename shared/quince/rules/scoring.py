"""What each word is worth once a round is over."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from quince.rules.board import Path
from quince.rules.ruleset import Rules
from quince.rules.words import Find

CLASSIC_POINTS = {5: 2, 6: 3, 7: 5, 8: 11}


class Status(StrEnum):
    UNIQUE = "unique"
    SHARED = "shared"
    QUESTIONABLE = "questionable"


class Tally(NamedTuple):
    """The votes on a questionable word."""

    votes_for: int = 0
    votes_against: int = 0

    @property
    def carries(self) -> bool:
        return self.votes_for > self.votes_against


class ScoredWord(NamedTuple):
    word: str
    path: Path | None
    status: Status
    points: int
    verified: bool
    """Whether it is in the solution."""


@dataclass(frozen=True)
class Sheet:
    """One player's round."""

    words: list[ScoredWord]
    points: int
    verified_points: int


@dataclass(frozen=True)
class Score:
    sheets: dict[str, Sheet]
    ranks: dict[str, int]
    finders: dict[str, list[str]]
    """The players who found each word."""


def word_points(word: str, rules: Rules) -> int:
    length = len(word) - (word.count("qu") if rules.qu_as_one else 0)
    if rules.scoring == "classic":
        return CLASSIC_POINTS.get(min(length, 8), 1)
    return max(length - 3, 1)


def score(
    rules: Rules,
    lists: Mapping[str, Iterable[Find]],
    solution: Container[str],
    hidden: Container[str] = (),
    voted_in: Container[str] = (),
) -> Score:
    """Score every player's list. Hidden words are left out as if they had never been entered."""
    kept = {
        player: {find.word: find.path for find in finds if find.word not in hidden}
        for player, finds in lists.items()
    }
    finders: dict[str, list[str]] = defaultdict(list)
    for player, words in kept.items():
        for word in words:
            finders[word].append(player)

    def worth(word: str) -> tuple[Status, int, bool]:
        verified = word in solution
        counts = verified or rules.unknown_words == "trust"
        if len(finders[word]) > 1:
            status, counts = Status.SHARED, counts and rules.shared_words == "score"
        elif verified:
            status = Status.UNIQUE
        else:
            status, counts = Status.QUESTIONABLE, counts or word in voted_in
        return status, word_points(word, rules) if counts else 0, verified

    worths = {word: worth(word) for word in finders}
    sheets = {
        player: _sheet([ScoredWord(word, path, *worths[word]) for word, path in words.items()])
        for player, words in kept.items()
    }
    best_first = sorted((sheet.points for sheet in sheets.values()), reverse=True)
    ranks = {player: best_first.index(sheet.points) + 1 for player, sheet in sheets.items()}
    return Score(sheets, ranks, dict(finders))


def _sheet(words: list[ScoredWord]) -> Sheet:
    return Sheet(
        words,
        points=sum(word.points for word in words),
        verified_points=sum(word.points for word in words if word.verified),
    )
