"""What a player can do with a solo game once it is over."""

from contextlib import suppress
from dataclasses import dataclass, replace

from quince import waiting
from quince.errors import DatabaseAwayError, RefusedError
from quince.live.core.encoding import day_of
from quince.live.core.keys import game_room
from quince.live.games import Game
from quince.live.players import Player
from quince.live.rounds.results import read_packed, unpack
from quince.pacing import yield_turn
from quince.record import archiving, challenges, games, high_scores, results
from quince.record.rounds import Edits
from quince.rules.phases import GameState
from quince.rules.puzzles import BEHIND_MS
from quince.rules.ranking import table_name
from quince.rules.results import Results
from quince.server import Server

PLACE_SECONDS = 1
"""Results wait no longer for SQL. They then come without their place."""


@dataclass(frozen=True)
class GameResults:
    game: Game
    results: Results
    place: int | None
    """In its high-score table."""


def results_of(server: Server, game_id: str, player: str, seconds: float = 0) -> GameResults:
    """Once these have been given, the high scores and the player's history have the game."""
    (game, stored), place = _scored(server, game_id, player, seconds), None
    with suppress(DatabaseAwayError):
        hurried = replace(server, patience=PLACE_SECONDS)
        archiving.catch_up(hurried, player)
        table = table_name(game.language, game.rules.round_seconds, game.daily)
        place = hurried.query(high_scores.place_of, table, game.id) if game.ranked else None
    audience = games.audience_of(server, player, game)
    yield_turn()
    edits = Edits.of(audience, list(audience.given), game.language)
    return GameResults(game, edits.results(stored), place)


def set_challenge(server: Server, game_id: str, player: Player) -> str:
    """Returns the challenge's id."""
    game = games.find(server, game_id, player.id)
    if game.state is not GameState.FINISHED:
        raise RefusedError.because("game_unfinished")
    if game.sealed or (game.server_time < (game.deadline or 0) and game.rules.goal == "focus"):
        raise RefusedError.because("contest_not_closed")
    if game.daily and game.number is None:
        raise RefusedError("day_not_over")
    if game.day and day_of(game.server_time - BEHIND_MS) <= game.day:
        raise RefusedError.because("puzzle_day_not_over")
    game, stored = _scored(server, game_id, player.id, waiting.WORKER_SECONDS)
    archiving.catch_up(server, player.id)
    return server.write(challenges.add, player, game, server.off_thread(lambda: unpack(stored)))


def results_of_taker(server: Server, challenge_id: str, taker: str, asker: str) -> GameResults:
    """A first attempt, for whoever set the challenge or made that attempt."""
    if asker not in (server.query(challenges.find, challenge_id).player.id, taker):
        raise RefusedError("forbidden", "Only the two who played may read this.")
    if game_id := server.query(challenges.first_attempt, challenge_id, taker):
        return results_of(server, game_id, taker)
    raise RefusedError.because("no_such_taker")


def _scored(server: Server, game_id: str, player: str, seconds: float) -> tuple[Game, bytes]:
    def look() -> Game | None:
        game = games.find(server, game_id, player)
        return game if game.voided or game.points is not None else None

    game, room = waiting.until(look, seconds), game_room(game_id)
    if game is None or game.voided:
        raise RefusedError("round_voided" if game else "results_pending")
    if stored := read_packed(server.store, room, 1):
        return game, stored
    if (found := server.query(results.find, room, 1)) and found[1]:
        return game, found[1]
    raise RefusedError("not_found")
