"""Contests."""

from typing import Any

from flask import Response

from quince.groups import agenda, planning, results
from quince.groups.agenda import Shown
from quince.live.players import Player
from quince.pages import Page
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.contests import (
    BoardQuerySchema,
    ContestChangesSchema,
    ContestQuerySchema,
    ContestSchema,
    NewContestSchema,
)
from quince_services.lobby.schemas.results import ResultsSchema
from quince_services.lobby.state import server
from quince_services.lobby.views.groups import GROUP
from quince_services.lobby.views.rounds import send_document

api = Blueprint(
    "Contests",
    __name__,
    description="What is on a group's calendar. `POST /v1/games` with `contest` plays one.",
)

CONTEST = "/v1/contests/<id:contest_id>"
ContestPageSchema = page_of(ContestSchema)


@api.endpoint(
    f"POST {GROUP}/contests",
    Access.PLAYER,
    Quota.LEAVES_KEY,
    body=NewContestSchema,
    reply=ContestSchema,
    status=201,
    errors="forbidden",
    doc={"parameters": [IDEMPOTENCY_KEY]},
    scopes="host",
)
def create_contest(me: Player, group_id: str, body: dict[str, Any]) -> Shown:
    """Set a contest

    For an owner. It closes at its deadline, or once two or more have played and nobody is left.
    Homework waits for its deadline, and a class's other contests do not wait for its teachers.
    """
    return agenda.one(
        server(), planning.create(server(), group_id, me, body, idempotency_key()), me.id
    )


@api.endpoint(
    f"GET {GROUP}/contests",
    Access.PLAYER,
    query=ContestQuerySchema,
    reply=ContestPageSchema,
    scopes="read host",
)
def list_contests(me: Player, group_id: str, query: dict[str, Any]) -> Page[Shown]:
    """List a group's contests

    The one that opens last comes first. A repeat's next occurrence is here once this one is open.
    """
    return agenda.of_group(
        server(), group_id, me.id, query.get("state"), query.get("after"), query["limit"]
    )


@api.endpoint(f"GET {CONTEST}", Access.PLAYER, reply=ContestSchema, scopes="read play host")
def read_contest(me: Player, contest_id: str) -> Shown:
    """Read a contest"""
    return agenda.one(server(), contest_id, me.id)


@api.endpoint(
    f"PATCH {CONTEST}",
    Access.PLAYER,
    Quota.CHANGES,
    body=ContestChangesSchema,
    reply=ContestSchema,
    errors="forbidden contest_not_open",
    scopes="host",
)
def change_contest(me: Player, contest_id: str, body: dict[str, Any]) -> Shown:
    """Change a contest, and its later occurrences

    For an owner, before its deadline. Once someone has begun it, only its name, its deadline and
    its repeat can change.
    """
    planning.change(server(), contest_id, me, body)
    return agenda.one(server(), contest_id, me.id)


@api.endpoint(
    f"DELETE {CONTEST}",
    Access.PLAYER,
    Quota.FREES,
    errors="forbidden contest_not_open",
    scopes="host",
)
def delete_contest(me: Player, contest_id: str) -> None:
    """Delete a contest, and its later occurrences

    For an owner, before its deadline. Those who have played it keep their own games.
    """
    planning.delete(server(), contest_id, me)


@api.endpoint(
    f"GET {CONTEST}/results",
    Access.PLAYER,
    query=BoardQuerySchema,
    reply=ResultsSchema,
    errors="results_pending round_voided",
    doc={"responses": {304: {"description": "The ETag in `If-None-Match` is still current."}}},
    scopes="read play host",
)
def read_contest_results(me: Player, contest_id: str, query: dict[str, Any]) -> Response:
    """Read a contest's results

    Once it has closed. Each board is scored as one round, and `total_points` adds up the boards.
    """
    return send_document(results.document(server(), contest_id, me.id, query["board"]))


@api.endpoint("GET /v1/me/agenda", Access.PLAYER, reply=ContestPageSchema, scopes="read play")
def read_agenda(me: Player) -> Page[Shown]:
    """List what is waiting for you

    The open and upcoming contests that you have yet to play, the soonest due first, on one page.
    """
    return Page(agenda.waiting(server(), me.id))


@api.endpoint("GET /v1/me/results", Access.PLAYER, reply=ContestPageSchema)
def read_news(me: Player) -> Page[Shown]:
    """List the results that have come in

    Up to 20 contests that you played and that closed in the last 14 days, newest first.
    """
    return Page(agenda.news(server(), me.id))
