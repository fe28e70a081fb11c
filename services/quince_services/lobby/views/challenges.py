"""Challenges."""

from flask import Response

from quince.live.players import Player
from quince.record import challenges
from quince.record.challenges import Challenge
from quince.record.finished_games import results_of_taker, set_challenge
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.challenges import ChallengeIdSchema, ChallengeSchema
from quince_services.lobby.schemas.games import GameResultsSchema
from quince_services.lobby.state import server
from quince_services.lobby.views.games import GAME, send_results

api = Blueprint("Challenges", __name__, description="Play a friend's board against their words.")


@api.endpoint(
    f"POST {GAME}/challenge",
    Access.PLAYER,
    Quota.CHANGES,
    reply=ChallengeIdSchema,
    status=201,
    errors="results_pending round_voided day_not_over",
    for_managed=False,
    scopes="play",
)
def create_challenge(me: Player, game_id: str) -> dict[str, str]:
    """Turn your finished game into a challenge

    Share the id. Whoever has it starts a game with `{"challenge": ID}`. Asking again gives the same
    id. A daily game has to wait until its day is over.
    """
    return {"id": set_challenge(server(), game_id, me)}


@api.endpoint(
    "GET /v1/challenges/<id:challenge_id>", Access.PUBLIC, reply=ChallengeSchema, for_managed=False
)
def read_challenge(challenge_id: str) -> Challenge:
    """Read a challenge

    This gives away neither the board nor any word.
    """
    return challenges.read(server(), challenge_id)


@api.endpoint(
    "GET /v1/challenges/<id:challenge_id>/takers/<id:player_id>/results",
    Access.PLAYER,
    reply=GameResultsSchema,
    errors="forbidden results_pending round_voided",
    for_managed=False,
)
def read_taker_results(me: Player, challenge_id: str, player_id: str) -> Response:
    """Read the results of a taker's first attempt

    For whoever set the challenge, and for that taker.
    """
    return send_results(results_of_taker(server(), challenge_id, player_id, me.id))
