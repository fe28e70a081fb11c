"""One decorator that says all about a route: its path, who may call it, its schemas and errors."""

import re
from collections.abc import Callable, Generator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import wraps
from typing import Any, TypeVar

import flask
from flask import Response, g, request
from marshmallow import Schema
from werkzeug.routing import BaseConverter

from quince.errors import InvalidError, RefusedError
from quince.live.channels import readers
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import ID_PATTERN
from quince.live.players.credentials import SCOPES
from quince_services.lobby.http import auth, body, edge, failures, quotas, scopes
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import Download, Upload
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.replies import encode
from quince_services.lobby.state import lobby

View = TypeVar("View", bound=Callable[..., Any])

ANONYMOUS = (Access.FREE, Access.PUBLIC)
PATH_VALUE = re.compile(r"<(?:(\w+):)?(\w+)>")
MAX_KEY_LENGTH = 255
IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text of your choice. For 24 hours, the same request with the same key gives"
    " what the first one made. With another body it is a 422.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
}


class IdConverter(BaseConverter):
    """Only what could be an id gets as far as a key."""

    regex = ID_PATTERN


class TextConverter(BaseConverter):
    """PostgreSQL can look up no text with a NUL in it."""

    regex = r"[^/\x00]+"
    part_isolating = True


class NumberConverter(BaseConverter):
    regex = "[1-9][0-9]{0,8}"

    def to_python(self, value: str) -> int:
        return int(value)


CONVERTERS = {"id": IdConverter, "number": NumberConverter}


class Blueprint(flask.Blueprint):
    def __init__(self, name: str, import_name: str, description: str) -> None:
        super().__init__(name, import_name)
        self.description = description
        self.endpoints: list[Endpoint] = []

    def endpoint(self, *args: Any, **fields: Any) -> "Endpoint":
        return Endpoint(self, *args, **fields)


@dataclass
class Endpoint:
    """Registers a view for a `route`, such as "GET /v1/me". The contract is made from this too.

    The view is called with the path's values, then `me`, `body` and `query` where it has them.
    A route with a `channel_id` in its path is only for those who may read that channel.
    """

    api: Blueprint
    route: str
    access: Access
    quota: Quota | None = None
    """Every route names one, unless it is a GET or `fast`."""
    _: KW_ONLY
    body: type[Schema] | Upload | None = None
    query: type[Schema] | None = None
    reply: type[Schema | Download] | None = None
    status: int = 0
    errors: str = ""
    """Its own codes, beside those that follow from the other fields."""
    doc: Mapping[str, Any] = field(default_factory=dict)
    """What else the contract should say of it, such as the headers that it reads."""
    scopes: str | None = None
    """Those of which a token with scopes needs one, such as "read play". With "", none may call it.

    By default, any may call what needs no token, and `read` covers a player's other GETs.
    """
    costly: bool = False
    """Whether it answers each address one request at a time."""
    for_managed: bool = True
    """Whether a managed player may call it."""
    for_visitors: bool = True
    """Whether, on an invited server, one whom the operator did not invite may call it."""
    for_strangers: bool = False
    """Whether it needs no token even on an invited server."""
    fast: bool = False
    """Whether `fast_path.py` serves it, in place of Flask."""

    @property
    def is_closed_to_strangers(self) -> bool:
        """Whether it needs a token on an invited server."""
        return not (self.for_strangers or self.access is Access.FREE)

    def _default_scopes(self) -> str:
        if self.access in (*ANONYMOUS, Access.OPTIONAL):
            return " ".join(SCOPES)
        return "read" if self.access is Access.PLAYER and self.method == "GET" else ""

    def __call__(self, view: View) -> View:
        self.view: Callable[..., Any] = view
        self.method, self.rule = self.route.split()
        self.status = self.status or (200 if self.reply else 204)
        self.in_channel = "channel_id>" in self.rule
        self.allowed = (self._default_scopes() if self.scopes is None else self.scopes).split()
        if not (self.quota or self.fast or self.method == "GET"):
            raise TypeError(f"{self.route} must name its Quota.")
        self.api.endpoints.append(self)
        handler = None if self.fast else _handler(self)
        self.api.add_url_rule(self.rule, view.__name__, handler, methods=[self.method])
        return view


def idempotency_key() -> IdempotencyKey:
    """The request's Idempotency-Key, tied to its path and body."""
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
        raise InvalidError({"Idempotency-Key": f"Must be 1 to {MAX_KEY_LENGTH} characters."})
    return IdempotencyKey.of(key, [request.path, request.environ.get(body.PARSED)])


def _handler(endpoint: Endpoint) -> Callable[..., Response]:
    view, access, status = endpoint.view, endpoint.access, endpoint.status
    body_in, query_in, out = (
        kind() if isinstance(kind, type) and issubclass(kind, Schema) else None
        for kind in (endpoint.body, endpoint.query, endpoint.reply)
    )
    upload = endpoint.body if isinstance(endpoint.body, Upload) else None

    @wraps(view)
    def handle(**values: Any) -> Response:
        environ = request.environ
        environ[edge.ROUTE] = view.__name__
        if not upload:
            body.refuse_if_too_large(environ)
        # The token comes first, so that no work is spent on a stranger's body.
        state = lobby()
        me = flask.g.me = auth.identify(state, environ, access)
        if me is None and state.is_invited and endpoint.is_closed_to_strangers:
            raise RefusedError("unauthorized")
        if me:
            scopes.require(me, endpoint.allowed)
        if me and me.visitor and not endpoint.for_visitors:
            raise RefusedError.because("not_invited")
        if me and me.managed and not endpoint.for_managed:
            raise RefusedError.because("managed_player")
        if endpoint.in_channel:
            g.access_stamp = readers.admit(
                state.store,
                values["channel_id"],
                me,
                keeps_seat=True,
                acts=endpoint.method != "GET",
            )
        if access not in ANONYMOUS:
            values["me"] = me
        if body_in:
            values["body"] = body.load(body_in, body.read_json(environ))
        elif not upload and access is not Access.FREE:
            body.refuse_any_body(environ)
        if query_in:
            values["query"] = body.load(query_in, body.read_query(environ))
        elif access is not Access.FREE:
            body.refuse_any_query(environ)
        if upload:
            values["body"] = upload.read()
        if endpoint.costly and me and me.address:
            with state.turns.of(me.address):
                return answer(values)
        return answer(values)

    def answer(values: dict[str, Any]) -> Response:
        result = quotas.run(endpoint.quota or Quota.NONE, view, values)
        if isinstance(result, Download):
            return result.response()
        if isinstance(result, Response):
            if isinstance(result.response, Generator):
                result.response = failures.guarded(view.__name__, result.response)
            return result
        if g.me and g.me.scopes:
            result = scopes.without_secrets(result)
        text = encode(out, result) if out else None
        return Response(text, status, content_type="application/json")

    return handle
