"""Writing into a round's results how it moves each rating."""

from collections.abc import Mapping
from dataclasses import replace

from quince.rules.ratings import Rating, rate
from quince.rules.results import RatingChange, Results


def with_ratings(
    results: Results, before: Mapping[str, Rating]
) -> tuple[Results, dict[str, Rating]]:
    """Also returns the new ratings. Whoever is not in `before` is a newcomer."""
    ratings = {each.id: before.get(each.id, Rating()) for each in results.players}
    after = rate(results.players, ratings, {each.id for each in results.players if each.set_aside})
    changes = {
        player: RatingChange(ratings[player].value, rating.value, rating.provisional)
        for player, rating in after.items()
    }
    players = [replace(each, rating=changes.get(each.id)) for each in results.players]
    return replace(results, players=players), after
