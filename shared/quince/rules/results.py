"""A round's results. The API sends them with these very names."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from quince.rules.board import Path, ShownBoard
from quince.rules.ruleset import Rules
from quince.rules.scoring import Status, ranks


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
    display: str = ""


@dataclass(frozen=True, slots=True)
class PlayerResult:
    id: str
    name: str
    """Empty as it is stored: see `people/audience.py`."""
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
    spellings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Questionable:
    word: str
    player: str
    accepted: bool
    votes_for: int
    votes_against: int
    display: str = ""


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

    def asked_for(self, solo: bool, player: str | None = None) -> list[SolutionWord]:
        """The words that a player can be said to have missed: in practice, only those practised."""
        focus = [each for each in self.solution if each.focus] if solo else []
        return focus or [it for it in self.solution if it.common and self.was_open(it, player)]

    def was_open(self, word: SolutionWord, player: str | None) -> bool:
        """Whether the player could have the word. In a race, one that another took is no miss."""
        return not (self.rules.is_race and word.found_by) or player in word.found_by


def rank_teams(points: dict[str, int]) -> list[TeamResult]:
    """Best first."""
    ranked = [TeamResult(name, rank, points[name]) for name, rank in ranks(points).items()]
    return sorted(ranked, key=lambda team: team.rank)


@dataclass(frozen=True)
class RoundSummary:
    """What is known of a round without unpacking its results."""

    number: int
    ended_at: int
    voided: bool = False
    points: dict[str, int] = field(default_factory=dict)
    """Of every player, best first."""
    private: bool = False
    group: str | None = None


def winners(points: Mapping[str, int]) -> dict[str, int]:
    """Those ranked first, with their points. Nobody wins where nobody scored."""
    return {
        each: points[each] for each, rank in ranks(points).items() if rank == 1 and points[each]
    }
