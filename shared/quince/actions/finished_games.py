"""What a player can do with a solo game once it is over."""

from quince.actions import waiting
from quince.rules.phases import GameState
from quince.store import games
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.games import GameResults, challenges
from quince.store.operations import capacity
from quince.store.players import Player


def wait_for_results(store: Store, game_id: str, player: Player, seconds: float) -> GameResults:
    found = waiting.until(lambda: games.results(store, game_id, player.id), seconds)
    if found is None:
        raise RefusedError("results_pending")
    return found


def set_challenge(store: Store, game_id: str, player: Player) -> str:
    """Returns the challenge's id."""
    game = games.read(store, game_id, player.id)
    if game.state is not GameState.FINISHED:
        raise RefusedError("results_pending", "Finish the game first.")
    if game.daily and game.number is None:
        raise RefusedError("day_not_over")
    capacity.require_room(store)
    scored = wait_for_results(store, game_id, player, waiting.WORKER_SECONDS)
    return challenges.create(store, player, game, scored.results)
