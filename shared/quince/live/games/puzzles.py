"""Each day's puzzle."""

from quince.live.core.connection import Store
from quince.live.core.keys import key


def tiles_of(store: Store, language: str, day: str) -> list[str] | None:
    stored = store.call("HGET", key("puzzle_boards", language=language), day)
    return stored.split() if stored else None


def offer(store: Store, language: str, day: str, tiles: list[str]) -> bool:
    """Returns whether these are the first to be offered for that day, and so are its puzzle."""
    return bool(store.call("HSETNX", key("puzzle_boards", language=language), day, " ".join(tiles)))


def games_of(store: Store, player: str) -> list[str]:
    """The ids of a player's daily puzzles that are still in Redis."""
    return list(store.call("HVALS", key("puzzles", player=player)))
