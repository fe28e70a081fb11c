"""One decorator that says all about a route: its path, who may call it, its schemas and errors."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar

import flask
from flask import Response, request
from marshmallow import Schema, ValidationError
from werkzeug.routing import BaseConverter

from quince.actions.errors import InvalidError
from quince.store.core.idempotency import IdempotencyKey
from quince.store.core.keys import ID_PATTERN
from quince.store.players.shares import Use
from quince_services.lobby.http import auth, body, edge, failures
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import CsvFile, Upload
from quince_services.lobby.http.replies import encode
from quince_services.lobby.state import lobby

View = TypeVar("View", bound=Callable[..., Any])

ANONYMOUS = (Access.FREE, Access.PUBLIC)
ENDINGS = ("/give-up", "/stop")
"""These end a game or a round, after which it takes less room."""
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


class NumberConverter(BaseConverter):
    regex = "[1-9][0-9]{0,8}"

    def to_python(self, value: str) -> int:
        return int(value)


@dataclass(frozen=True)
class Endpoint:
    """Both the handler and the contract are made from this."""

    method: str
    rule: str
    view: Callable[..., Any]
    access: Access
    body: type[Schema] | Upload | None
    query: type[Schema] | None
    reply: type[Schema | CsvFile] | None
    status: int
    errors: list[str]
    doc: Mapping[str, Any]
    costly: bool


class Blueprint(flask.Blueprint):
    def __init__(self, name: str, import_name: str, description: str) -> None:
        super().__init__(name, import_name)
        self.description = description
        self.endpoints: list[Endpoint] = []

    def endpoint(  # type: ignore[override]
        self,
        route: str,
        access: Access,
        *,
        body: type[Schema] | Upload | None = None,
        query: type[Schema] | None = None,
        reply: type[Schema | CsvFile] | None = None,
        status: int | None = None,
        errors: str = "",
        doc: Mapping[str, Any] | None = None,
        costly: bool = False,
    ) -> Callable[[View], View]:
        """Register a view for `route`, such as "GET /v1/me".

        It is called with the path's values, then `me`, `body` and `query` where it has them.
        `errors` are its own codes, beside those that follow from the other arguments. `doc` is
        what else the contract should say of it, such as the headers that it reads. A route that
        is `costly` answers each address one request at a time.
        """
        method, rule = route.split()
        success = status or (200 if reply else 204)

        def register(view: View) -> View:
            endpoint = Endpoint(
                method,
                rule,
                view,
                access,
                body,
                query,
                reply,
                success,
                errors.split(),
                doc or {},
                costly,
            )
            self.endpoints.append(endpoint)
            self.add_url_rule(rule, view.__name__, _handler(endpoint), methods=[method])
            return view

        return register


def idempotency_key() -> IdempotencyKey:
    """The request's Idempotency-Key, tied to its path and body."""
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
        raise InvalidError({"Idempotency-Key": f"Must be 1 to {MAX_KEY_LENGTH} characters."})
    return IdempotencyKey.of(key, [request.path, request.environ.get(body.PARSED)])


def _use_of(endpoint: Endpoint) -> Use | None:
    if endpoint.method == "GET" or endpoint.access is not Access.PLAYER:
        return None
    if endpoint.method == "DELETE" or endpoint.rule.endswith(ENDINGS):
        return Use.FREES
    takes_key = IDEMPOTENCY_KEY in endpoint.doc.get("parameters", ())
    return Use.MAKES if takes_key or endpoint.status == HTTPStatus.CREATED else Use.CHANGES


def _handler(endpoint: Endpoint) -> Callable[..., Response]:
    view, access, status = endpoint.view, endpoint.access, endpoint.status
    body_in, query_in, out = (
        kind() if isinstance(kind, type) and issubclass(kind, Schema) else None
        for kind in (endpoint.body, endpoint.query, endpoint.reply)
    )
    upload = endpoint.body if isinstance(endpoint.body, Upload) else None
    use = _use_of(endpoint)

    @wraps(view)
    def handle(**values: Any) -> Response:
        environ = request.environ
        environ[edge.ROUTE] = view.__name__
        if not upload:
            body.refuse_if_too_large(environ)
        # The token comes first, so that no work is spent on a stranger's body.
        me = auth.identify(environ, access, values.get("channel_id"))
        if access not in ANONYMOUS:
            values["me"] = me
        try:
            if body_in:
                values["body"] = body_in.load(body.read_json(environ))
            if query_in:
                values["query"] = query_in.load(
                    body.with_few_fields(request.args.to_dict(), "query")
                )
        except ValidationError as error:
            raise InvalidError(error.messages_dict) from None
        if upload:
            values["body"] = upload.read()
        if use and me and me.address:
            auth.claim(environ, me, values, use)
        if endpoint.costly and me and me.address:
            with lobby().turns.of(me.address):
                return answer(values)
        return answer(values)

    def answer(values: dict[str, Any]) -> Response:
        result = view(**values)
        if isinstance(result, CsvFile):
            return result.response()
        if isinstance(result, Response):
            if isinstance(result.response, Generator):
                result.response = failures.counting_a_crash(view.__name__, result.response)
            return result
        text = encode(out, result) if out else None
        return Response(text, status, content_type="application/json")

    return handle
