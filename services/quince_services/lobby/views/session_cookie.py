"""A cookie that gives a guest's token back to a browser that has lost it.

Safari empties a site's storage after a week without a visit, but spares cookies that a server sets.
"""

from dataclasses import asdict
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from flask import Response, request

from quince.errors import RefusedError
from quince.live import players
from quince.live.players import Player
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.players import PlayerWithTokenSchema
from quince_services.lobby.state import store

api = Blueprint(
    "Session cookie",
    __name__,
    description="For a page on the server's own origin, whose storage a browser may empty.",
)

COOKIE = "quince_session"
LIFETIME = timedelta(days=400)
"""The longest that browsers allow. It outlasts a guest who stays away."""
ROUTE = "/v1/cookie/session"
"""The only route in its folder. A cookie with no `Path` is sent to the folder that set it, which is
right under whatever path a proxy puts the server."""


def _takes(place: str, name: str, description: str) -> dict[str, Any]:
    about = {"name": name, "in": place, "description": description, "schema": {"type": "string"}}
    return {"parameters": [about]}


@api.endpoint(
    f"PUT {ROUTE}",
    Access.PLAYER,
    Quota.NONE,
    doc=_takes("header", "Origin", "A browser sends it. With `https`, the cookie is `Secure`."),
)
def save_session_cookie(me: Player) -> Response:
    """Keep a guest's session in a cookie

    It is `HttpOnly` and `SameSite=Strict`, and is sent to this route alone. An account can sign in
    again, so its token removes the cookie instead.
    """
    if me.username:
        return delete_session_cookie()
    response = Response(status=HTTPStatus.NO_CONTENT)
    response.set_cookie(
        COOKIE,
        request.headers["Authorization"].split()[-1],
        max_age=LIFETIME,
        path=None,
        secure=request.headers.get("Origin", "").startswith("https:"),
        httponly=True,
        samesite="Strict",
    )
    return response


@api.endpoint(
    f"POST {ROUTE}",
    Access.PUBLIC,
    Quota.NONE,
    reply=PlayerWithTokenSchema,
    errors="unauthorized",
    for_strangers=True,
    doc=_takes("cookie", COOKIE, "As the server set it."),
)
def restore_session() -> dict[str, Any]:
    """Get a guest's token back from the cookie

    It is the same session, so once that has ended this is a 401, as it is with no cookie.
    """
    token = request.cookies.get(COOKIE, "")
    guest = players.identify(store(), token)
    if guest is None or guest.username or guest.scopes:
        raise RefusedError("unauthorized")
    return asdict(guest) | {"token": token}


@api.endpoint(f"DELETE {ROUTE}", Access.PUBLIC, Quota.NONE, for_strangers=True)
def delete_session_cookie() -> Response:
    """Remove the cookie

    The session goes on.
    """
    response = Response(status=HTTPStatus.NO_CONTENT)
    response.delete_cookie(COOKIE, path=None)
    return response
