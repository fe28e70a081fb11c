"""Players."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import request

from quince.errors import DatabaseAwayError
from quince.groups.membership import require_no_last_owner
from quince.live.players import Player
from quince.moderation import invitations
from quince.people import deleting, players
from quince.record.archiving import catch_up
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.players import (
    NewPlayerSchema,
    PlayerChangesSchema,
    PlayerSchema,
    PlayerWithTokenSchema,
)
from quince_services.lobby.state import lobby, server, store

MAX_AGENT_LENGTH = 200
RECORD_SECONDS = 1

api = Blueprint("Players", __name__, description="A player is a name and a token.")

KEY_OF_A_STRANGER = (
    "Random text, which counts only with an invitation, on an invited server. For 24 hours, the"
    " same key and body give the same player a new token, until the first has been used. Another"
    " body is another request."
)


@api.endpoint(
    "POST /v1/players",
    Access.PUBLIC,
    Quota.NEW_PLAYER,
    body=NewPlayerSchema,
    reply=PlayerWithTokenSchema,
    status=201,
    errors="invitation_needed channel_locked group_full",
    for_strangers=True,
    doc={"parameters": [IDEMPOTENCY_KEY | {"description": KEY_OF_A_STRANGER}]},
)
def create_player(body: dict[str, Any]) -> dict[str, Any]:
    """Make a player

    Keep the token: it is shown once, and a guest has no other way to act as this player.
    """
    key, invitation, state = idempotency_key(), body.pop("invitation", ""), lobby()
    body["agent"] = user_agent()
    if state.is_invited:
        address = state.limited_address(request.environ)
        player, token = invitations.admit(server(), invitation, address, key, **body)
    else:
        player, token = players.create_player(server(), **body)
    return vars(player) | {"token": token}


@api.endpoint("GET /v1/me", Access.PLAYER, reply=PlayerSchema, scopes="read play host")
def read_me(me: Player) -> Player:
    """Read your player"""
    return me


@api.endpoint(
    "PATCH /v1/me",
    Access.PLAYER,
    Quota.CHANGES,
    body=PlayerChangesSchema,
    errors="forbidden",
    reply=PlayerSchema,
)
def change_me(me: Player, body: dict[str, Any]) -> Player:
    """Change your name or language, or hide your profile

    A new name shows everywhere, in past results too.
    """
    changed = players.change_player(server(), me, body)
    if "profile_hidden" in body:
        _tell_the_record(me)
    return changed


@api.endpoint("DELETE /v1/me", Access.PLAYER, Quota.FREES, errors="last_owner", for_managed=False)
def delete_me(me: Player) -> None:
    """Delete your player

    Your account, sessions, seats, totals, games and high scores go too. A public channel that you
    host passes to the person who has sat there longest, or else to the next who joins. A private
    one passes to nobody, so hand it over first. The last owner of a group cannot go.
    """
    if me.in_groups:
        server().query(require_no_last_owner, me.id)
    deleting.delete_player(store(), me.id)
    _tell_the_record(me)


def user_agent() -> str:
    return request.user_agent.string[:MAX_AGENT_LENGTH]


def _tell_the_record(me: Player) -> None:
    """So that the tables have changed by the reply. If SQL is away, nobody can read them."""
    with suppress(DatabaseAwayError):
        catch_up(replace(server(), patience=RECORD_SECONDS), me.id)
