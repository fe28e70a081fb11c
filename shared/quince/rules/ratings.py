"""Ratings, from the dictionary points that players score at one table."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from quince.rules.results import PlayerResult

SETTLED_AFTER = 10
"""Rounds."""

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
    players: Sequence[PlayerResult], before: Mapping[str, Rating], set_aside: Container[str] = ()
) -> dict[str, Rating]:
    """The new rating of each person whom the round rates. One not in `before` is a newcomer.

    Whoever entered nothing was away. They, sheets that are set aside, and bots other than the
    house's are nobody's rivals.
    """
    tables = defaultdict(list)
    # In a fixed order, since a sum of floats depends on it.
    for player in sorted(players, key=lambda player: player.id):
        if player.words and player.id not in set_aside and (_house(player) or not player.bot):
            tables[player.table].append(player)
    after: dict[str, Rating] = {}
    for table in (each for each in tables.values() if len(each) > 1):
        old = [_house(each) or before.get(each.id, Rating()) for each in table]
        new = _moved(old, [each.verified_points for each in table])
        after |= {each.id: now for each, now in zip(table, new, strict=True) if not _house(each)}
    return after


def _house(player: PlayerResult) -> Rating | None:
    return HOUSE[player.id.split("-")[1]] if player.id.startswith("house-") else None


def _moved(ratings: list[Rating], points: list[float]) -> Iterator[Rating]:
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
