"""Accounts and sessions."""

from dataclasses import asdict
from typing import Any

from flask import request

from quince.groups import cards
from quince.live.players import Player, sessions
from quince.live.players.sessions import DeviceCode, ScopedToken, SignedIn
from quince.moderation import invitations
from quince.pages import Page
from quince.people import signing_in
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.accounts import (
    AccountChangesSchema,
    AccountSchema,
    DeviceCodeSchema,
    NewSessionSchema,
    NewTokenSchema,
    RecoveredSchema,
    RecoverySchema,
    ScopedTokenSchema,
    SessionPageSchema,
)
from quince_services.lobby.schemas.players import PlayerWithTokenSchema
from quince_services.lobby.state import lobby, on_thread, server, store
from quince_services.lobby.views.players import user_agent

api = Blueprint(
    "Accounts",
    __name__,
    description="Playing needs no account. One lets a player sign in on any device.",
)


@api.endpoint(
    "PUT /v1/me/account",
    Access.PLAYER,
    Quota.CHANGES,
    body=AccountChangesSchema,
    reply=AccountSchema,
    errors="forbidden username_taken",
    for_managed=False,
)
def save_account(me: Player, body: dict[str, Any]) -> dict[str, str]:
    """Make your player an account, or change it

    You keep your id, your token and all that you have. A new password ends your other sessions
    and your tokens with scopes. A change can be sent again as it was if its reply is lost, and so
    can a new account that gave its password as `current_password` too.
    """
    invitations.keep_uninvited(server(), me)
    code = signing_in.save_account(server(), lobby().passwords, me, **body, address=_address())
    return {"username": body["username"], "recovery_code": code}


@api.endpoint(
    "POST /v1/sessions",
    Access.PUBLIC,
    Quota.NONE,
    body=NewSessionSchema,
    reply=PlayerWithTokenSchema,
    status=201,
    errors="unauthorized",
    for_strangers=True,
)
def sign_in(body: dict[str, str]) -> dict[str, Any]:
    """Sign in

    With a username and password, a device code or a card. A 401 here is about those, and says
    nothing of a token that came with the request. A 21st session ends the one used longest ago.
    """
    if "card" in body:
        return _with_token(cards.sign_in(server(), body["card"], **_client()))
    if "code" in body:
        return _with_token(signing_in.use_device_code(store(), body["code"], **_client()))
    return _with_token(signing_in.sign_in(server(), lobby().passwords, **body, **_client()))


@api.endpoint(
    "POST /v1/recoveries",
    Access.PUBLIC,
    Quota.NONE,
    body=RecoverySchema,
    reply=RecoveredSchema,
    status=201,
    errors="unauthorized",
    for_strangers=True,
)
def recover_account(body: dict[str, str]) -> dict[str, Any]:
    """Set a new password with the recovery code

    This signs you in, and ends every other session and every token with scopes. If the reply is
    lost, send it again as it was.
    """
    signed_in, code = signing_in.recover(server(), lobby().passwords, **body, **_client())
    return _with_token(signed_in) | {"recovery_code": code}


@api.endpoint(
    "POST /v1/me/device-codes",
    Access.PLAYER,
    Quota.LEAVES_KEY,
    reply=DeviceCodeSchema,
    status=201,
    for_managed=False,
)
def create_device_code(me: Player) -> DeviceCode:
    """Make a code that signs in another device

    Guests may too. It dies early if the session that made it ends.
    """
    return signing_in.create_device_code(store(), me, _address())


@api.endpoint(
    "POST /v1/me/tokens",
    Access.PLAYER,
    Quota.LEAVES_KEY,
    body=NewTokenSchema,
    reply=ScopedTokenSchema,
    status=201,
    doc={"parameters": [IDEMPOTENCY_KEY]},
    for_managed=False,
)
def create_token(me: Player, body: dict[str, Any]) -> ScopedToken:
    """Make a token with scopes, for a program

    It is listed and ended as a session is, and is not one of the 20. You may have 50. A repeat
    with the same key ends the token that it gave before, and gives another.
    """
    return sessions.create_token(store(), me, **body, request=idempotency_key())


@api.endpoint("GET /v1/me/sessions", Access.PLAYER, reply=SessionPageSchema, scopes="")
def list_sessions(me: Player) -> Page[dict[str, Any]]:
    """List your sessions and tokens

    Newest first, on one page.
    """
    return Page(sessions_of(me))


@api.endpoint(
    "DELETE /v1/me/sessions/<id:session_id>",
    Access.PLAYER,
    Quota.FREES,
    errors="forbidden",
    scopes="read play host",
)
def end_session(session_id: str, me: Player) -> None:
    """End a session

    Its token is dead at once. To sign out, give `current` as the id. A guest who ends their last
    session cannot get back in. A token with scopes may end only itself.
    """
    sessions.end(store(), me, session_id)


def sessions_of(me: Player) -> list[dict[str, Any]]:
    found = sessions.every(store(), me)
    # The first time, compiling the patterns would hold up every other request.
    return list(on_thread(lambda: [vars(each) | _device(each.agent) for each in found]))


def _device(agent: str) -> dict[str, str | None]:
    # Not at the top: its patterns take megabytes, and few ever ask.
    from ua_parser import parse_os, parse_user_agent

    browser, system = parse_user_agent(agent), parse_os(agent)
    return {
        "browser": browser.family if browser else None,
        "system": system.family if system else None,
    }


def _address() -> str | None:
    return lobby().limited_address(request.environ)


def _client() -> dict[str, Any]:
    return {"agent": user_agent(), "address": _address()}


def _with_token(signed_in: SignedIn) -> dict[str, Any]:
    return asdict(signed_in.player) | {"token": signed_in.token}
