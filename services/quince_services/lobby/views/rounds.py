"""Playing a channel's rounds, and reading their results."""

from typing import Any

from flask import Response, request

from quince.live.channels import votes
from quince.live.core.keys import channel_room
from quince.live.players import Player
from quince.live.rounds import documents
from quince.pages import Page
from quince.play import reviews
from quince.record import rounds
from quince.record.rounds import PastRound
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.results import (
    BallotsSchema,
    PastRoundQuerySchema,
    PastRoundSchema,
    ResultsSchema,
    VoteSchema,
)
from quince_services.lobby.schemas.words import VerdictsSchema, WordBatchSchema
from quince_services.lobby.state import Lobby, server, store
from quince_services.lobby.views import words

api = Blueprint("Rounds", __name__, description="Words go in, results come out.")

ROUNDS = "/v1/channels/<id:channel_id>/rounds"
ROUND = f"{ROUNDS}/<number:number>"
NOT_PLAYING = "not_joined removed not_in_round round_closed"


@api.endpoint(
    f"POST {ROUND}/words",
    Access.PLAYER,
    body=WordBatchSchema,
    reply=VerdictsSchema,
    errors=f"{NOT_PLAYING} too_complex",
    fast=True,
    scopes="play",
)
def enter_words(
    state: Lobby, me: Player, counted: bool, body: dict[str, Any], channel_id: str, number: int
) -> bytes:
    """Enter words

    An `accepted` word is on disk before this answers. Words count until 500 ms after the deadline.
    If the reply is lost, send the batch again: what arrived the first time is a `duplicate`.
    """
    room = channel_room(channel_id)
    return words.as_json(state.entries.add(room, number, me, body["words"], counted))


@api.endpoint(
    f"DELETE {ROUND}/words/<word>",
    Access.PLAYER,
    Quota.NONE,
    errors=f"{NOT_PLAYING} not_deletable invalid",
    scopes="play",
)
def delete_word(me: Player, channel_id: str, number: int, word: str) -> None:
    """Take a word back

    It is no error if the word is not on your list.
    """
    words.take_back(channel_room(channel_id), number, me, word)


@api.endpoint(
    f"GET {ROUNDS}", Access.OPTIONAL, query=PastRoundQuerySchema, reply=page_of(PastRoundSchema)
)
def list_rounds(me: Player | None, channel_id: str, query: dict[str, Any]) -> Page[PastRound]:
    """List past rounds

    Newest first.
    """
    before = int(query["after"]) if "after" in query else None
    return rounds.page(server(), channel_id, before, query["limit"])


@api.endpoint(
    f"GET {ROUND}/results",
    Access.OPTIONAL,
    reply=ResultsSchema,
    errors="results_pending round_voided",
    doc={"responses": {304: {"description": "The ETag in `If-None-Match` is still current."}}},
)
def read_results(me: Player | None, channel_id: str, number: int) -> Response:
    """Read a round's results

    They are ready once `results_ready` has been sent. The reply has an ETag, and is compressed if
    you accept gzip.
    """
    return _send(channel_id, number)


@api.endpoint(
    f"PUT {ROUND}/votes/<word>",
    Access.PLAYER,
    Quota.CHANGES,
    body=VoteSchema,
    reply=ResultsSchema,
    errors="forbidden removed voting_closed",
    scopes="play",
)
def vote(me: Player, channel_id: str, number: int, word: str, body: dict[str, Any]) -> Response:
    """Vote on a questionable word

    During the review, those who played the round vote on the words of the others at their table,
    but not on their own team's, and may change a vote. A word counts while it has more votes for
    than against. The reply is the results with your vote.
    """
    reviews.vote(store(), channel_id, number, me.id, word, body["accept"])
    return _send(channel_id, number)


@api.endpoint(
    f"PUT {ROUND}/rulings/<word>",
    Access.PLAYER,
    Quota.CHANGES,
    body=VoteSchema,
    reply=ResultsSchema,
    errors="forbidden voting_closed",
    scopes="host",
)
def rule_on_word(
    me: Player, channel_id: str, number: int, word: str, body: dict[str, Any]
) -> Response:
    """Rule on a word

    For the host, during the review, on any word that was entered. It outranks the votes, at every
    table. A word that is refused is `struck`. One that is accepted counts as a known word would.
    """
    reviews.rule(store(), channel_id, number, me.id, word, body["accept"])
    return _send(channel_id, number)


@api.endpoint(f"GET {ROUND}/votes", Access.PLAYER, reply=BallotsSchema, scopes="read play")
def read_votes(me: Player, channel_id: str, number: int) -> dict[str, Any]:
    """Read your own votes

    They are kept until the next round starts.
    """
    return {"votes": votes.cast_by(store(), channel_id, number, me.id)}


def _send(channel_id: str, number: int) -> Response:
    return send_document(rounds.document(server(), channel_id, number))


def send_document(stored: bytes) -> Response:
    response = Response(mimetype="application/json")
    etag = documents.digest(stored)
    response.set_etag(etag, weak=True)
    response.headers.update({"Vary": "Accept-Encoding", "Cache-Control": "no-cache"})
    if request.method != "PUT" and request.if_none_match.contains_weak(etag):
        response.status_code = 304
    elif request.accept_encodings["gzip"]:
        response.data, response.content_encoding = stored, "gzip"
    else:
        response.response = documents.unpacked_pieces(stored)
        response.content_length = documents.unpacked_size(stored)
    return response
