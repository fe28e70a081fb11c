"""What a player can do with a solo game once it is over."""

from quince.actions import waiting
from quince.actions.reader import Reader
from quince.rules.phases import GameState
from quince.rules.puzzles import BEHIND_MS
from quince.store.core.encoding import day_of
from quince.store.core.errors import RefusedError
from quince.store.games import GameResults, challenges
from quince.store.operations import capacity
from quince.store.players import Player


def wait_for_results(reader: Reader, game_id: str, player: Player, seconds: float) -> GameResults:
    found = waiting.until(lambda: reader.game_results(game_id, player.id), seconds)
    if found is None:
        raise RefusedError("results_pending")
    return found


def set_challenge(reader: Reader, game_id: str, player: Player) -> str:
    """Returns the challenge's id."""
    store, game = reader.store, reader.game(game_id, player.id)
    if game.state is not GameState.FINISHED:
        raise RefusedError.because("game_unfinished")
    if game.daily and game.number is None:
        raise RefusedError("day_not_over")
    if game.day and day_of(game.server_time - BEHIND_MS) <= game.day:
        raise RefusedError.because("puzzle_day_not_over")
    before = challenges.read(store, game.offered_as) if game.offered_as else None
    if before and game.server_time < before.expires_at:
        return before.id
    capacity.require_room(store)
    scored = wait_for_results(reader, game_id, player, waiting.WORKER_SECONDS)
    return challenges.create(store, player, game, scored.results)


def results_of_taker(
    reader: Reader, challenge_id: str, taker_id: str, asker: Player
) -> GameResults:
    """A first attempt, for whoever set the challenge or made that attempt."""
    challenge = reader.challenge(challenge_id)
    if asker.id not in (challenge.player.id, taker_id):
        raise RefusedError("forbidden", "Only the two who played may read this.")
    taker = next((each for each in challenge.takers if each.id == taker_id), None)
    if taker is None:
        raise RefusedError.because("no_such_taker")
    if found := reader.game_results(taker.game, taker.id):
        return found
    raise RefusedError("results_pending")
