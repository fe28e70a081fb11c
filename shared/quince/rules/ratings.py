"""Ratings, from the dictionary points that players score at one table."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from quince.rules.results import PlayerResult

SETTLED_AFTER = 10
"""Rounds."""

_MODEL = BradleyTerryFull(mu=1500, sigma=250, beta=250, tau=10)


@dataclass(frozen=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rounds: int = 0

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.rounds < SETTLED_AFTER


HOUSE = {"novice": Rating(700, 50), "casual": Rating(1500, 50), "expert": Rating(2600, 50)}


def rate(
    players: Sequence[PlayerResult], before: Mapping[str, Rating], set_aside: Container[str] = ()
) -> dict[str, Rating]:
    """The new rating of each person whom the round rates.

    Whoever entered nothing was away. They, bots and sheets that are set aside are nobody's rivals.
    """
    tables = defaultdict(list)
    for player in players:
        if player.words and player.id not in set_aside and (_house(player) or not player.bot):
            tables[player.table].append(player)
    after = {}
    for table in (each for each in tables.values() if len(each) > 1):
        old = [_house(each) or before.get(each.id, Rating()) for each in table]
        new = _MODEL.rate(
            [[_MODEL.rating(each.mu, each.sigma)] for each in old],
            scores=[each.verified_points for each in table],
        )
        for player, was, (now,) in zip(table, old, new, strict=True):
            if not player.bot:
                after[player.id] = Rating(now.mu, now.sigma, was.rounds + 1)
    return after


def _house(player: PlayerResult) -> Rating | None:
    return HOUSE[player.id.split("-")[1]] if player.id.startswith("house-") else None
