"""Challenges."""

from quince.store import capacity, challenges, game_views
from quince.store.challenges import Challenge
from quince.store.errors import RefusedError
from quince.store.players import Player
from quince_services.lobby import waiting
from quince_services.lobby.auth import Access
from quince_services.lobby.routing import Blueprint
from quince_services.lobby.schemas.challenges import ChallengeIdSchema, ChallengeSchema
from quince_services.lobby.state import store
from quince_services.lobby.views.games import GAME

api = Blueprint("Challenges", __name__, description="Play a friend's board against their words.")


@api.endpoint(
    f"POST {GAME}/challenge",
    Access.PLAYER,
    reply=ChallengeIdSchema,
    status=201,
    errors="results_pending round_voided day_not_over",
)
def create_challenge(me: Player, game_id: str) -> dict[str, str]:
    """Turn your finished game into a challenge

    Share the id. Whoever has it starts a game with `{"challenge": ID}`. Asking again gives the same
    id. A daily game has to wait until its day is over.
    """
    game = game_views.read(store(), game_id, me.id)
    if game.state != "finished":
        raise RefusedError("results_pending", "Finish the game first.")
    if game.daily and game.number is None:
        raise RefusedError("day_not_over")
    capacity.require_room(store())
    results = waiting.until(
        lambda: game_views.results(store(), game_id, me.id), waiting.WORKER_SECONDS
    )
    if results is None:
        raise RefusedError("results_pending")
    return {"id": challenges.create(store(), me, game, results)}


@api.endpoint("GET /v1/challenges/<id:challenge_id>", Access.PUBLIC, reply=ChallengeSchema)
def read_challenge(challenge_id: str) -> Challenge:
    """Read a challenge

    This gives away neither the board nor any word.
    """
    return challenges.read(store(), challenge_id)
