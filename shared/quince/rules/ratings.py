"""Ratings, from the dictionary points that players score at one table."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from quince.rules.house import HOUSE_PLAYERS
from quince.rules.results import PlayerResult, RatingChange

SETTLED_AFTER = 10
"""Rounds."""

LEAST_SECONDS = 60
"""A shorter round is not rated."""

BETA = 123
"""It gives Elo's scale, on which a lead of 400 wins ten times in eleven."""

MOST_RIVALS = 5
"""A round at a larger table weighs as much as one against this many: it is still one board."""

REACH = 500
"""No round takes a rating further than this above its best rival's, or below its worst's.

Each sure win is worth a little, so beating the same rival for ever would have no limit.
"""


@dataclass(frozen=True)
class Rating:
    mu: float = 1500
    sigma: float = 250
    """How unsure `mu` is, and so how far a round moves it."""
    rounds: int = 0

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.rounds < SETTLED_AFTER


HOUSE = {"novice": Rating(1070, 35), "casual": Rating(1500, 35), "expert": Rating(2600, 35)}
"""By level. `benchmarks/ratings.py` finds where the others stand beside `casual`."""


def rate(
    players: Sequence[PlayerResult],
    before: Mapping[str, Rating],
    left_out: Container[str] = (),
    addresses: Mapping[str, str] | None = None,
    cut_short: Container[str] = (),
) -> dict[str, Rating]:
    """The new rating of each person whom the round rates. One not in `before` is a newcomer.

    Whoever entered nothing was away. They, those `left_out`, and bots other than the house's are
    nobody's rivals. Nor are two with the same value in `addresses` each other's. A sheet that was
    `cut_short` might have got better, so it is a rival only to those whom it beats as it is.
    """
    address = {each.id: (addresses or {}).get(each.id, each.id) for each in players}

    def are_rivals(one: PlayerResult, other: PlayerResult) -> bool:
        lead = one.verified_points - other.verified_points
        is_undecided = (one.id in cut_short and lead <= 0) or (other.id in cut_short and lead >= 0)
        return address[one.id] != address[other.id] and not is_undecided

    tables = defaultdict(list)
    # In a fixed order, since a sum of floats depends on it.
    for player in sorted(players, key=lambda player: player.id):
        if player.words and player.id not in left_out and (_house(player) or not player.bot):
            tables[player.table].append(player)
    after: dict[str, Rating] = {}
    for table in (each for each in tables.values() if len(each) > 1):
        for player, among_all in zip(table, _moved(table, before), strict=True):
            rivals = [each for each in table if are_rivals(player, each)]
            if _house(player) or not rivals:
                continue
            if len(rivals) == len(table) - 1:
                after[player.id] = among_all
            else:
                after[player.id] = next(_moved([player, *_sample(rivals)], before))
    return after


def changes(before: Mapping[str, Rating], after: Mapping[str, Rating]) -> dict[str, RatingChange]:
    """How the results show what `rate` gave."""
    return {
        player: RatingChange(before.get(player, Rating()).value, now.value, now.provisional)
        for player, now in after.items()
    }


def _house(player: PlayerResult) -> Rating | None:
    house = HOUSE_PLAYERS.get(player.id)
    return HOUSE[house.level] if house else None


def _sample(rivals: list[PlayerResult]) -> list[PlayerResult]:
    """A few, spread evenly over the ranking. Rating each against all would take cubic time."""
    ranked = sorted(rivals, key=lambda each: each.verified_points)
    count = min(len(ranked), MOST_RIVALS)
    return [ranked[(2 * place + 1) * len(ranked) // (2 * count)] for place in range(count)]


def _moved(table: list[PlayerResult], before: Mapping[str, Rating]) -> Iterator[Rating]:
    ratings = [_house(each) or before.get(each.id, Rating()) for each in table]
    points: list[float] = [each.verified_points for each in table]
    # The model adds up a duel with every rival, which would throw a newcomer thousands of points
    # at a table of 200. `weight` scales the step of mu below, and that of sigma through gamma.
    weight = min(1, MOST_RIVALS / (len(ratings) - 1))
    model = BradleyTerryFull(beta=BETA, tau=7, gamma=lambda *_: weight / 2, limit_sigma=True)
    moved = model.rate([[model.rating(each.mu, each.sigma)] for each in ratings], scores=points)
    for place, (was, (now,)) in enumerate(zip(ratings, moved, strict=True)):
        rivals = [each.mu for each in ratings[:place] + ratings[place + 1 :]]
        least, most = min(was.mu, min(rivals) - REACH), max(was.mu, max(rivals) + REACH)
        mu = was.mu + weight * (now.mu - was.mu)
        yield Rating(min(max(mu, least), most), now.sigma, was.rounds + 1)
