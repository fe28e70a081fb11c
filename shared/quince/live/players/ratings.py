"""Every player's ratings. A round moves them as it is scored, and SQL follows."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.core.keys import key
from quince.live.players import scripts
from quince.rules.ratings import Rating


@dataclass(frozen=True)
class Ratings:
    """Of some players, as Redis held them at one instant."""

    stored: dict[str, str]

    def of(self, player: str) -> dict[str, Rating]:
        """By language."""
        parts = {language: text.split() for language, text in self._texts(player).items()}
        return {it: Rating(float(mu), float(sigma), int(n)) for it, (mu, sigma, n) in parts.items()}

    def moves(self, language: str, after: Mapping[str, Rating]) -> dict[str, tuple[str, str]]:
        """Each player's field as it was read and as it is to be, for `commit_results.lua`."""
        return {
            player: (self.stored[player], to_json(self._texts(player) | {language: _dump(rating)}))
            for player, rating in after.items()
        }

    def _texts(self, player: str) -> dict[str, str]:
        return dict(json.loads(self.stored[player] or "{}"))


def read(store: Store, players: Sequence[str]) -> Ratings:
    found = store.call("HMGET", key("ratings"), *players) if players else []
    return Ratings({player: text or "" for player, text in zip(players, found, strict=True)})


def restore(store: Store, ratings: Iterable[tuple[str, str, Rating]]) -> None:
    """Each is a player, a language and the rating that SQL has."""
    store.run_all(
        [scripts.copy_rating(player=p, language=it, rating=_dump(r)) for p, it, r in ratings]
    )


def _dump(rating: Rating) -> str:
    return f"{rating.mu} {rating.sigma} {rating.rounds}"
