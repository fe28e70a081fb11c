"""A group's members."""

from typing import Any

from quince.groups import cards, membership, rosters
from quince.groups.cards import Card
from quince.groups.membership import ShownMember
from quince.live.players import Player
from quince.pages import Page
from quince_services.lobby.http import scopes
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.groups import (
    CardSchema,
    GroupSchema,
    JoiningSchema,
    MemberChangesSchema,
    MemberSchema,
    NewMemberSchema,
    NewMembersSchema,
)
from quince_services.lobby.state import server
from quince_services.lobby.views.groups import GROUP, shown_group

api = Blueprint(
    "Members",
    __name__,
    description="Members join by an invitation. A managed one is made by an owner, signs in"
    " by a card, is always family-safe, and plays only alone and in that group.",
)

MEMBER = f"{GROUP}/members/<id:player_id>"


@api.endpoint(
    f"PUT {GROUP}/members/me",
    Access.PLAYER,
    Quota.CHANGES,
    body=JoiningSchema,
    reply=GroupSchema,
    errors="group_full",
    for_managed=False,
)
def join_group(me: Player, group_id: str, body: dict[str, str]) -> dict[str, Any]:
    """Join a group

    A wrong invitation is a 404, and so is one that has ended. Joining again changes nothing.
    """
    return shown_group(membership.join(server(), group_id, me, body["invitation"]), me)


@api.endpoint(
    f"GET {GROUP}/members", Access.PLAYER, reply=page_of(MemberSchema), scopes="read host"
)
def list_members(me: Player, group_id: str) -> Page[ShownMember]:
    """List a group's members

    In the order in which they came, on one page.
    """
    return Page(membership.shown(server(), server().query(rosters.of_member, group_id, me.id)))


@api.endpoint(
    f"POST {GROUP}/members",
    Access.PLAYER,
    Quota.LEAVES_KEY,
    body=NewMembersSchema,
    reply=page_of(NewMemberSchema),
    status=201,
    errors="forbidden group_full",
    doc={"parameters": [IDEMPOTENCY_KEY]},
)
def create_members(me: Player, group_id: str, body: dict[str, Any]) -> Page[Card]:
    """Make managed players

    For an owner. All are made, or none. A repeat with the same key gives the same players, with
    new cards.
    """
    return Page(cards.add_players(server(), group_id, me, body["names"], idempotency_key()))


@api.endpoint(
    f"POST {MEMBER}/card",
    Access.PLAYER,
    Quota.CHANGES,
    reply=CardSchema,
    status=201,
    errors="forbidden",
)
def replace_card(me: Player, group_id: str, player_id: str) -> dict[str, str]:
    """Replace a managed player's card

    For an owner. The old card ends, and so do all that player's sessions.
    """
    return {"card": cards.replace_card(server(), group_id, me, player_id)}


@api.endpoint(
    f"PATCH {MEMBER}",
    Access.PLAYER,
    Quota.CHANGES,
    body=MemberChangesSchema,
    reply=MemberSchema,
    errors="forbidden last_owner group_full",
    scopes="host",
)
def change_member(me: Player, group_id: str, player_id: str, body: dict[str, Any]) -> ShownMember:
    """Rename or move a member, or change their role

    For an owner. A member who is not managed may change their own name, with `me` as the id.
    """
    if "role" in body:
        scopes.require(me, ())
    return membership.change(
        server(), group_id, me, me.id if player_id == "me" else player_id, body
    )


@api.endpoint(f"DELETE {MEMBER}", Access.PLAYER, Quota.FREES, errors="forbidden last_owner")
def remove_member(me: Player, group_id: str, player_id: str) -> None:
    """Remove a member, or leave

    An owner may remove anyone, and a member may leave, with `me` as the id. Removing a managed
    player deletes them, with all that they have played. Removing anyone else ends the invitation.
    """
    membership.remove(server(), group_id, me, me.id if player_id == "me" else player_id)
