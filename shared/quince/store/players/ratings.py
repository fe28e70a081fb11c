"""Copies of the archive's ratings, so that a review can show a change without waiting for SQL."""

from collections.abc import Mapping, Sequence

from quince.rules.ratings import Rating
from quince.store.core.connection import Store
from quince.store.players import scripts


def read(store: Store, language: str, players: Sequence[str]) -> dict[str, Rating]:
    found = store.run_all([scripts.read_rating(player=each, language=language) for each in players])
    parts = {player: text.split() for player, text in zip(players, found, strict=True) if text}
    return {p: Rating(float(mu), float(sigma), int(n)) for p, (mu, sigma, n) in parts.items()}


def copy(store: Store, language: str, ratings: Mapping[str, Rating]) -> None:
    store.run_all(
        [
            scripts.copy_rating(player=p, language=language, rating=f"{r.mu} {r.sigma} {r.rounds}")
            for p, r in ratings.items()
        ]
    )
