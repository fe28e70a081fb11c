"""The server's own name and notice, and who is invited to it."""

from importlib.metadata import version
from typing import Any

from flask import request

from quince.live.players import Player, identity
from quince.moderation import invitations, site
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.admin import (
    AcceptanceSchema,
    ServerChangesSchema,
    ServerQuerySchema,
    ServerSchema,
)
from quince_services.lobby.schemas.players import PlayerSchema
from quince_services.lobby.state import lobby, server, store

api = Blueprint("Server", __name__, description="Whose server this is, and who may play on it.")

VERSION = version("quince")


@api.endpoint(
    "GET /v1/server", Access.PUBLIC, query=ServerQuerySchema, reply=ServerSchema, for_strangers=True
)
def read_server(query: dict[str, str]) -> dict[str, Any]:
    """Read the server's name, access and notice

    Link to the notice wherever you ask someone for a name.
    """
    return _shown(query["language"])


@api.endpoint(
    "PATCH /v1/server", Access.ADMIN, Quota.NONE, body=ServerChangesSchema, reply=ServerSchema
)
def change_server(me: Player, body: dict[str, str]) -> dict[str, Any]:
    """Change the server's name or notice

    For an administrator.
    """
    site.change(server(), me.id, {name: text.strip() and text for name, text in body.items()})
    return _shown("en")


@api.endpoint(
    "PUT /v1/me/invitation",
    Access.PLAYER,
    Quota.CHANGES,
    body=AcceptanceSchema,
    reply=PlayerSchema,
    errors="invitation_needed channel_locked group_full",
    for_managed=False,
)
def accept_invitation(me: Player, body: dict[str, str]) -> Player:
    """Use an invitation for the player that you have

    It is safe to repeat. If you are invited already, the operator's invitation stays unused.
    """
    invitations.accept(server(), me, body["invitation"], lobby().limited_address(request.environ))
    return identity.read(store(), me.id) or me


def _shown(language: str) -> dict[str, Any]:
    own = site.read(store()).with_defaults(language)
    return vars(own) | {"version": VERSION, "access": lobby().settings.access}
