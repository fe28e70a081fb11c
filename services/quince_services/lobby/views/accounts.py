"""Accounts and sessions."""

from dataclasses import asdict
from typing import Any

from flask import request

from quince.actions import accounts
from quince.store.core.pages import Page
from quince.store.players import Player, sessions
from quince.store.players.sessions import DeviceCode, Session, SignedIn
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.accounts import (
    AccountChangesSchema,
    AccountSchema,
    DeviceCodeSchema,
    NewSessionSchema,
    RecoveredSchema,
    RecoverySchema,
    SessionPageSchema,
)
from quince_services.lobby.schemas.players import PlayerWithTokenSchema
from quince_services.lobby.state import family_safe, lobby, store

api = Blueprint(
    "Accounts",
    __name__,
    description="Playing needs no account. One lets a player sign in on any device.",
)


@api.endpoint(
    "PUT /v1/me/account",
    Access.PLAYER,
    body=AccountChangesSchema,
    reply=AccountSchema,
    errors="forbidden username_taken",
)
def save_account(me: Player, body: dict[str, Any]) -> dict[str, str]:
    """Make your player an account, or change it

    You keep your id, your token and all that you have. A new password ends your other sessions.
    If the reply is lost, send the request again with the new password as `current_password`.
    """
    code = accounts.save_account(
        store(), lobby().passwords, me, **body, address=_address(), family_safe=family_safe()
    )
    return {"username": body["username"], "recovery_code": code}


@api.endpoint(
    "POST /v1/sessions",
    Access.PUBLIC,
    body=NewSessionSchema,
    reply=PlayerWithTokenSchema,
    status=201,
    errors="unauthorized",
)
def sign_in(body: dict[str, str]) -> dict[str, Any]:
    """Sign in

    With a username and password, or with a device code. A 401 here is about those, and says
    nothing of a token that came with the request. A 21st session ends the one used longest ago.
    """
    if "code" in body:
        return _with_token(accounts.use_device_code(store(), body["code"], _address()))
    return _with_token(accounts.sign_in(store(), lobby().passwords, **body, address=_address()))


@api.endpoint(
    "POST /v1/recoveries",
    Access.PUBLIC,
    body=RecoverySchema,
    reply=RecoveredSchema,
    status=201,
    errors="unauthorized",
)
def recover_account(body: dict[str, str]) -> dict[str, Any]:
    """Set a new password with the recovery code

    This signs you in, and ends every other session.
    """
    signed_in, code = accounts.recover(store(), lobby().passwords, **body, address=_address())
    return _with_token(signed_in) | {"recovery_code": code}


@api.endpoint("POST /v1/me/device-codes", Access.PLAYER, reply=DeviceCodeSchema, status=201)
def create_device_code(me: Player) -> DeviceCode:
    """Make a code that signs in another device

    Guests may too. It dies early if the session that made it ends.
    """
    return accounts.create_device_code(store(), me, _address())


@api.endpoint("GET /v1/me/sessions", Access.PLAYER, reply=SessionPageSchema)
def list_sessions(me: Player) -> Page[Session]:
    """List your sessions

    Newest first, on one page.
    """
    return Page(sessions.every(store(), me))


@api.endpoint("DELETE /v1/me/sessions/<id:session_id>", Access.PLAYER)
def end_session(session_id: str, me: Player) -> None:
    """End a session

    Its token is dead at once. To sign out, give `current` as the id. A guest who ends their last
    session cannot get back in.
    """
    sessions.end(store(), me, session_id)


def _address() -> str | None:
    return lobby().limited_address(request.environ)


def _with_token(signed_in: SignedIn) -> dict[str, Any]:
    return asdict(signed_in.player) | {"token": signed_in.token}
