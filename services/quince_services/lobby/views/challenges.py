"""Challenges."""

from quince.actions.finished_games import set_challenge
from quince.store.games import challenges
from quince.store.games.challenges import Challenge
from quince.store.players import Player
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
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
    return {"id": set_challenge(store(), game_id, me)}


@api.endpoint("GET /v1/challenges/<id:challenge_id>", Access.PUBLIC, reply=ChallengeSchema)
def read_challenge(challenge_id: str) -> Challenge:
    """Read a challenge

    This gives away neither the board nor any word.
    """
    return challenges.read(store(), challenge_id)
