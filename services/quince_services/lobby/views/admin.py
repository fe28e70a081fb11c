"""What administrators see and do."""

from typing import Any

from quince import status
from quince.live.players import Player
from quince.moderation import channels, invitations, log, players, reports, undoing
from quince.moderation.invitations import Invitation
from quince.moderation.log import Entry
from quince.pages import Page
from quince.status import Status
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.admin import (
    FoundPlayerSchema,
    ListQuerySchema,
    LogEntrySchema,
    ModeratedPlayerSchema,
    ModerationSchema,
    PlayerQuerySchema,
    RecoveryCodeSchema,
    ReportedPlayerSchema,
    ServerInvitationSchema,
    StatusSchema,
)
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.state import server, store

api = Blueprint(
    "Administration",
    __name__,
    description="For administrators, whom the operator makes with `quince players role`. Every"
    " action is logged, and all but deleting can be undone.",
)

PLAYER = "/v1/admin/players/<id:player_id>"


@api.endpoint(
    "GET /v1/admin/reports",
    Access.ADMIN,
    query=ListQuerySchema,
    reply=page_of(ReportedPlayerSchema),
)
def list_reports(me: Player, query: dict[str, Any]) -> Page[dict[str, Any]]:
    """List the open reports

    There is one row for each player. Whoever was reported first comes first.
    """
    page = reports.page(server(), query.get("after"), query["limit"])
    rows = [vars(it.player) | vars(it) | {"player": it.player.id} for it in page.items]
    return Page(rows, page.next)


@api.endpoint("DELETE /v1/admin/reports/<id:player_id>", Access.ADMIN, Quota.NONE)
def close_reports(me: Player, player_id: str) -> None:
    """Close the reports about a player"""
    reports.close(server(), me.id, player_id)


@api.endpoint(
    "GET /v1/admin/players",
    Access.ADMIN,
    query=PlayerQuerySchema,
    reply=page_of(FoundPlayerSchema),
    costly=True,
)
def find_players(me: Player, query: dict[str, Any]) -> Page[dict[str, Any]]:
    """Find players

    The names of their high scores count too. With no `q`, the administrators and the barred.
    """
    after, limit = query.get("after"), query["limit"]
    found = players.find(server(), query["q"], int(after or 0) + limit + 1)
    return Page.from_all([vars(it) | {"found_as": name} for it, name in found], after, limit)


@api.endpoint(
    f"PATCH {PLAYER}",
    Access.ADMIN,
    Quota.NONE,
    body=ModerationSchema,
    reply=ModeratedPlayerSchema,
    errors="username_taken",
)
def moderate_player(me: Player, player_id: str, body: dict[str, Any]) -> Player:
    """Rename, bar or invite a player

    A barred player leaves the public channels, the high scores and the leaderboard, and has no
    profile. They keep their own games, their groups and private channels.
    """
    return players.change(server(), me.id, player_id, body)


@api.endpoint(f"DELETE {PLAYER}", Access.ADMIN, Quota.NONE)
def delete_player(me: Player, player_id: str) -> None:
    """Delete a player

    This cannot be undone. A class whose last owner they are goes too, with its managed players.
    """
    players.delete(server(), me.id, player_id)


@api.endpoint(
    f"POST {PLAYER}/recovery-code", Access.ADMIN, Quota.NONE, reply=RecoveryCodeSchema, status=201
)
def create_recovery_code(me: Player, player_id: str) -> dict[str, str]:
    """Make a recovery code for an account that has lost its own

    Whoever has it can take the account, so be sure who is asking.
    """
    return {"recovery_code": players.new_recovery_code(server(), me.id, player_id)}


# Not `channel_id`, which would make it only for those who may read the channel.
@api.endpoint("DELETE /v1/admin/channels/<id:channel>", Access.ADMIN, Quota.NONE)
def suspend_channel(me: Player, channel: str) -> None:
    """Close anybody's channel

    Everyone loses their seat, its streams end, and it is a 404. It keeps its rounds and totals, so
    that this can be undone.
    """
    channels.close(server(), me.id, channel)


@api.endpoint(
    "POST /v1/admin/invitations", Access.ADMIN, Quota.NONE, reply=ServerInvitationSchema, status=201
)
def create_server_invitation(me: Player) -> Invitation:
    """Make an invitation to the server

    Whoever uses it may make groups and channels.
    """
    return invitations.create(server(), me.id)


@api.endpoint(
    "GET /v1/admin/log", Access.ADMIN, query=ListQuerySchema, reply=page_of(LogEntrySchema)
)
def read_log(me: Player, query: dict[str, Any]) -> Page[Entry]:
    """Read the log

    Newest first. It has the operator's commands too.
    """
    return log.page(server(), query.get("after"), query["limit"])


@api.endpoint(
    "POST /v1/admin/log/<number:entry>/undo",
    Access.ADMIN,
    Quota.NONE,
    errors="cannot_undo username_taken",
)
def undo_entry(me: Player, entry: int) -> None:
    """Undo an action

    It is refused if what it changed has changed again, or its code has been used.
    """
    undoing.undo(server(), me.id, entry)


@api.endpoint("GET /v1/admin/status", Access.ADMIN, reply=StatusSchema)
def read_status(me: Player) -> Status:
    """Read what `quince status` shows"""
    return status.read(store(), server)
