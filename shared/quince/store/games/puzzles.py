"""Each day's puzzle, and how each player did at it."""

from dataclasses import dataclass

from quince.rules.phases import GameState
from quince.store.core.connection import Store
from quince.store.core.keys import key
from quince.store.games import reading


@dataclass(frozen=True)
class PuzzleDay:
    language: str
    day: str
    game: str
    state: GameState
    found: int
    of: int
    hints_used: int

    @property
    def solved(self) -> bool:
        return self.found == self.of


def tiles_of(store: Store, language: str, day: str) -> list[str] | None:
    stored = store.call("HGET", key("puzzle_boards", language=language), day)
    return stored.split() if stored else None


def offer(store: Store, language: str, day: str, tiles: list[str]) -> bool:
    """Returns whether these are the first to be offered for that day, and so are its puzzle."""
    return bool(store.call("HSETNX", key("puzzle_boards", language=language), day, " ".join(tiles)))


def days_of(store: Store, player: str) -> list[PuzzleDay]:
    """Every one that the player has begun, in order. One that is not scored yet is read live."""
    stored = store.call("HGETALL", key("puzzles", player=player))
    unscored = [value for value in stored.values() if " " not in value]
    games = reading.games_of(store, player, reading.readings(store, player, unscored))
    if len(games) < len(unscored):  # Scored and archived between the two reads.
        stored = store.call("HGETALL", key("puzzles", player=player))
    days = []
    for name, value in sorted(stored.items()):
        (language, day), (game_id, *figures) = name.split(), value.split()
        if figures:
            days.append(PuzzleDay(language, day, game_id, GameState.FINISHED, *map(int, figures)))
        elif (game := games.get(game_id)) and (left := game.left):
            found = left.of - left.words
            days.append(
                PuzzleDay(language, day, game_id, game.state, found, left.of, game.hints_used)
            )
    return days
