"""A round's results. The API sends them with these very names.

A field with a default came after the first release, whose stored results lack it.
"""

from dataclasses import dataclass, field

from quince.rules.board import Path, ShownBoard
from quince.rules.ruleset import Rules
from quince.rules.scoring import Status, ranks

DELETED_NAME = "Deleted player"


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: int
    after: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class PlayedWord:
    word: str
    path: Path | None
    status: Status
    points: int
    verified: bool


@dataclass(frozen=True, slots=True)
class PlayerResult:
    id: str
    name: str
    bot: bool
    rank: int
    points: int
    verified_points: int
    total_points: int
    words: list[PlayedWord]
    table: int | None = None
    team: str | None = None
    match_points: int | None = None
    set_aside: bool = False
    rating: RatingChange | None = None


@dataclass(frozen=True, slots=True)
class SolutionWord:
    word: str
    path: Path
    common: bool
    display: str
    points: int
    found_by: list[str]
    focus: bool = False


@dataclass(frozen=True, slots=True)
class Questionable:
    word: str
    player: str
    accepted: bool
    votes_for: int
    votes_against: int


@dataclass(frozen=True, slots=True)
class TeamResult:
    name: str
    rank: int
    points: int


@dataclass(frozen=True, slots=True)
class MatchPlace:
    """Round `round` of `of`, in the channel's match `number`."""

    number: int
    round: int
    of: int


@dataclass(frozen=True, slots=True)
class Winner:
    id: str
    name: str
    points: int


@dataclass(frozen=True)
class Results:
    round: int
    language: str
    board: ShownBoard
    rules: Rules
    players: list[PlayerResult]
    """Best first."""
    solution: list[SolutionWord]
    """Longest first."""
    questionable: list[Questionable]
    teams: list[TeamResult] = field(default_factory=list)
    """Best first."""
    match: MatchPlace | None = None
    rulings: dict[str, bool] = field(default_factory=dict)

    def of(self, player: str) -> PlayerResult:
        return next(each for each in self.players if each.id == player)

    @property
    def winners(self) -> list[Winner]:
        """Those ranked first. Nobody wins a round in which nobody scored."""
        first = (each for each in self.players if each.rank == 1 and each.points > 0)
        return [Winner(each.id, each.name, each.points) for each in first]


def rank_teams(points: dict[str, int]) -> list[TeamResult]:
    ranked = [TeamResult(name, rank, points[name]) for name, rank in ranks(points).items()]
    return sorted(ranked, key=lambda team: team.rank)


@dataclass(frozen=True)
class PastRound:
    """What a list of a channel's rounds shows of one."""

    number: int
    ended_at: int
    voided: bool
    winners: list[Winner]
