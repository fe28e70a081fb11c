"""What each word is worth once a round is over."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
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
    TEAMMATE = "teammate"
    STRUCK = "struck"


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
    """The players who found each word, at any table."""
    teams: dict[str, int] = field(default_factory=dict)
    """The points of each team that played."""
    disputed: dict[str, list[str]] = field(default_factory=dict)
    """Each player's questionable words, with those that would be had the host not struck them."""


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
    *,
    tables: Mapping[str, int] | None = None,
    teams: Mapping[str, str] | None = None,
    rulings: Mapping[str, bool] | None = None,
    voted_in_at: Mapping[int | None, Container[str]] | None = None,
    set_aside: Container[str] = (),
    earlier: Mapping[str, Iterable[ScoredWord]] | None = None,
) -> Score:
    """Score every player's list. Hidden words are left out as if they had never been entered.

    Words cancel only among players with the same number in `tables`, and never within one of
    `teams`. `voted_in_at` has the words that one table voted in. `rulings` outrank all votes.
    A list that is `set_aside` scores nothing and cancels nobody. With each player's `earlier`
    words, `lists` need hold only those to score again: no word's worth depends on another's.
    """
    tables, teams, rulings, voted_in_at = (
        tables or {},
        teams or {},
        rulings or {},
        voted_in_at or {},
    )
    kept = {
        player: {find.word: find for find in finds if find.word not in hidden}
        for player, finds in lists.items()
    }
    finders: dict[str, list[str]] = defaultdict(list)
    seated: dict[int | None, dict[str, dict[str, Find]]] = defaultdict(dict)
    sheets: dict[str, Sheet] = {}
    disputed: dict[str, list[str]] = {player: [] for player in kept}
    for player, finds in kept.items():
        if player in set_aside:
            alone = score(rules, {player: finds.values()}, solution).sheets[player]
            sheets[player] = _sheet([word._replace(points=0) for word in alone.words])
            continue
        seated[tables.get(player)][player] = finds
        for word in finds:
            finders[word].append(player)

    def worth(word: str, sides: int, table: int | None) -> tuple[Status, int, bool]:
        verified, ruling = word in solution, rulings.get(word)
        counts = verified or ruling or rules.unknown_words == "trust"
        if ruling is False:
            status, counts = Status.STRUCK, False
        elif sides > 1:
            status, counts = Status.SHARED, counts and rules.shared_words == "score"
        elif verified:
            status = Status.UNIQUE
        else:
            carried = word in voted_in or word in voted_in_at.get(table, ())
            status, counts = Status.QUESTIONABLE, counts or carried
        return status, word_points(word, rules) if counts else 0, verified

    def late(status: Status, points: int, verified: bool) -> tuple[Status, int, bool]:
        """A word that another had first. If it was lost to both, that is what it shows."""
        lost = status is Status.STRUCK or (status is Status.SHARED and not points)
        return status if lost else Status.SHARED if rules.is_race else Status.TEAMMATE, 0, verified

    for table, players in seated.items():
        own = _found_first(players, dict.fromkeys(players, "") if rules.is_race else teams)
        sides = Counter(word for words in own.values() for word in words)
        worths = {word: worth(word, count, table) for word, count in sides.items()}
        for player, finds in players.items():
            first = own[player]
            sheets[player] = _sheet(
                [
                    ScoredWord(
                        word, it.path, *(worths[word] if word in first else late(*worths[word]))
                    )
                    for word, it in finds.items()
                ]
            )
            disputed[player] = [w for w in first if sides[w] == 1 and w not in solution]
    for player, words in (earlier or {}).items():
        again = {each.word: each for each in sheets[player].words}
        sheets[player] = _sheet([again.get(each.word, each) for each in words])
    team_points: Counter[str] = Counter()
    for player in kept.keys() & teams.keys():
        team_points[teams[player]] += sheets[player].points
    return Score(
        {player: sheets[player] for player in kept},
        ranks({player: sheets[player].points for player in kept}),
        dict(finders),
        dict(team_points),
        disputed,
    )


def ranks(points: Mapping[str, int]) -> dict[str, int]:
    """Each one's rank by points, from 1. Equal points share a rank."""
    best_first = enumerate(sorted(points.values(), reverse=True), start=1)
    rank_of = {each: rank for rank, each in reversed(list(best_first))}
    return {name: rank_of[each] for name, each in points.items()}


def _found_first(
    players: Mapping[str, dict[str, Find]], teams: Mapping[str, str]
) -> dict[str, dict[str, Find]]:
    """Each player's words, but for those that a teammate had sooner. A tie goes by seat."""
    first: dict[tuple[str, str], tuple[int, str]] = {}
    for player in filter(teams.__contains__, players):
        for word, find in players[player].items():
            before = first.get((teams[player], word))
            if before is None or find.at_ms < before[0]:
                first[teams[player], word] = find.at_ms, player
    return {
        player: {word: find for word, find in finds.items() if first[team, word][1] == player}
        if (team := teams.get(player)) is not None
        else finds
        for player, finds in players.items()
    }


def _sheet(words: list[ScoredWord]) -> Sheet:
    return Sheet(
        words,
        points=sum(word.points for word in words),
        verified_points=sum(word.points for word in words if word.verified),
    )
