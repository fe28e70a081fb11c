"""Groups, and their calendars."""

from typing import Any

from flask import Response

from quince.groups import calendars, groups, rosters
from quince.groups.rosters import Group
from quince.live.players import Player
from quince.pages import Page
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.groups import (
    GroupChangesSchema,
    GroupSchema,
    InvitationSchema,
    NewGroupSchema,
)
from quince_services.lobby.state import public_url, server

api = Blueprint(
    "Groups",
    __name__,
    description="A family, a class or a club. To anyone but its members, there is no such group.",
)

GROUP = "/v1/groups/<id:group_id>"
CALENDAR = "text/calendar"


@api.endpoint(
    "POST /v1/groups",
    Access.PLAYER,
    Quota.LEAVES_KEY,
    body=NewGroupSchema,
    reply=GroupSchema,
    status=201,
    doc={"parameters": [IDEMPOTENCY_KEY]},
    for_managed=False,
    for_visitors=False,
    scopes="host",
)
def create_group(me: Player, body: dict[str, Any]) -> dict[str, Any]:
    """Make a group

    You are its first owner.
    """
    return shown_group(groups.create(server(), me, body, idempotency_key()), me)


@api.endpoint("GET /v1/groups", Access.PLAYER, reply=page_of(GroupSchema), scopes="read host")
def list_groups(me: Player) -> Page[dict[str, Any]]:
    """List your groups

    In the order in which you joined them, on one page.
    """
    return Page([shown_group(each, me) for each in server().query(groups.of_player, me.id)])


@api.endpoint(f"GET {GROUP}", Access.PLAYER, reply=GroupSchema, scopes="read host")
def read_group(me: Player, group_id: str) -> dict[str, Any]:
    """Read a group"""
    return shown_group(server().query(rosters.of_member, group_id, me.id), me)


@api.endpoint(
    f"PATCH {GROUP}",
    Access.PLAYER,
    Quota.CHANGES,
    body=GroupChangesSchema,
    reply=GroupSchema,
    errors="forbidden",
    scopes="host",
)
def change_group(me: Player, group_id: str, body: dict[str, Any]) -> dict[str, Any]:
    """Change a group

    For an owner. In a new time zone, repeats keep their time of day. A new language reaches each
    `anytime` contest that nobody has begun, unless it has `boards` or `focus_words`.
    """
    return shown_group(groups.change(server(), group_id, me, body), me)


@api.endpoint(f"DELETE {GROUP}", Access.PLAYER, Quota.FREES, errors="forbidden")
def delete_group(me: Player, group_id: str) -> None:
    """Delete a group

    For an owner. Its contests and channels go, and its managed players with all that they have
    played. Other members keep their own games and history.
    """
    groups.delete(server(), server().query(rosters.of_owner, group_id, me.id))


@api.endpoint(
    f"POST {GROUP}/invitation",
    Access.PLAYER,
    Quota.CHANGES,
    reply=InvitationSchema,
    status=201,
    errors="forbidden",
)
def create_invitation(me: Player, group_id: str) -> dict[str, str]:
    """Make a group's invitation

    For an owner. The one before stops working.
    """
    return {"code": server().write(groups.invite, group_id, me.id)}


@api.endpoint(
    "GET /v1/calendars/<id:secret>.ics",
    Access.PUBLIC,
    status=200,
    for_strangers=True,
    doc={"responses": {200: {"content": {CALENDAR: {"schema": {"type": "string"}}}}}},
)
def read_group_calendar(secret: str) -> Response:
    """Read a group's calendar

    This is a member's `calendar_url`, and needs no token. It has the last month's contests and
    those to come, each with a reminder.
    """
    return Response(calendars.feed(server(), secret, public_url()), mimetype=CALENDAR)


def shown_group(group: Group, me: Player) -> dict[str, Any]:
    member = group.members[me.id]
    return vars(group) | {
        "role": member.role,
        "member_count": len(group.members),
        "family_safe": group.family_safe,
        "invitation": group.invitation if me.id in group.owners else None,
        "calendar_url": f"{public_url()}/v1/calendars/{member.calendar}.ics",
    }
