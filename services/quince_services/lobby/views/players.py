"""Players."""

from typing import Any

from flask import request

from quince.actions import players
from quince.store.players import Player
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.players import (
    NewPlayerSchema,
    PlayerChangesSchema,
    PlayerSchema,
    PlayerWithTokenSchema,
)
from quince_services.lobby.state import family_safe, lobby, store

api = Blueprint("Players", __name__, description="A player is a name and a token.")


@api.endpoint(
    "POST /v1/players", Access.PUBLIC, body=NewPlayerSchema, reply=PlayerWithTokenSchema, status=201
)
def create_player(body: dict[str, Any]) -> dict[str, Any]:
    """Make a player

    Keep the token: it is shown once, and a guest has no other way to act as this player.
    """
    address = lobby().counted_address(request.environ)
    player, token = players.create_player(
        store(), **body, address=address, family_safe=family_safe()
    )
    return vars(player) | {"token": token}


@api.endpoint("GET /v1/me", Access.PLAYER, reply=PlayerSchema)
def read_me(me: Player) -> Player:
    """Read your player"""
    return me


@api.endpoint("PATCH /v1/me", Access.PLAYER, body=PlayerChangesSchema, reply=PlayerSchema)
def change_me(me: Player, body: dict[str, Any]) -> Player:
    """Change your name or language"""
    return players.change_player(store(), me, **body, family_safe=family_safe())


@api.endpoint("DELETE /v1/me", Access.PLAYER)
def delete_me(me: Player) -> None:
    """Delete your player

    Your account, sessions, seats, totals, games and high scores go too. A channel that you host
    passes to the person who has sat there longest, or else to the next who joins.
    """
    players.delete_player(store(), me.id)
