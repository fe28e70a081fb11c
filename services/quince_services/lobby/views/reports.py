"""Reporting a player."""

from typing import Any

from quince.live.players import Player
from quince.moderation import reports
from quince.moderation.reports import Report
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.reports import MadeReportSchema, NewReportSchema
from quince_services.lobby.state import server

api = Blueprint("Reports", __name__, description="Tell the administrators about a player.")


@api.endpoint(
    "POST /v1/reports",
    Access.PLAYER,
    Quota.CHANGES,
    body=NewReportSchema,
    reply=MadeReportSchema,
    status=201,
    errors="not_found forbidden removed channel_locked",
    costly=True,
    scopes="play",
)
def report_player(me: Player, body: dict[str, Any]) -> Report:
    """Report a player

    They are not told who did. Sending the same report again only replaces its text. You may have
    20 that are open.
    """
    return reports.add(server(), me, **body)
