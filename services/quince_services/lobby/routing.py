"""One decorator that says all about a route: its path, who may call it, its schemas and errors."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, TypeVar

import flask_smorest
from flask import Response, request
from marshmallow import Schema, ValidationError
from werkzeug.routing import BaseConverter

from quince.store.keys import ID_PATTERN
from quince.store.once import Once
from quince_services.lobby import auth, body, edge, problems
from quince_services.lobby.auth import Access
from quince_services.lobby.problems import InvalidError
from quince_services.lobby.schemas.common import ProblemSchema

View = TypeVar("View", bound=Callable[..., Any])

ANONYMOUS = (Access.FREE, Access.PUBLIC)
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


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    def endpoint(
        self,
        route: str,
        access: Access,
        *,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        reply: type[Schema] | None = None,
        status: int | None = None,
        errors: str = "",
        doc: Mapping[str, Any] | None = None,
    ) -> Callable[[View], View]:
        """Register a view for `route`, such as "GET /v1/me".

        It is called with the path's values, then `me`, `body` and `query` where it has them.
        `errors` are its own codes, beside those that follow from the other arguments.
        """
        method, rule = route.split()
        success = status or (200 if reply else 204)
        codes = [*errors.split(), *_implied_errors(rule, access, body, query)]

        def register(view: View) -> View:
            # flask-smorest's own wrappers serve the contract alone: they would slow every word
            # down, and would judge a stranger's body before their token.
            documented = self.response(success, reply)(view)
            for location, schema in (("json", body), ("query", query)):
                if schema:
                    documented = self.arguments(schema, location=location)(documented)
            handler = _handler(view, access, body, query, reply, success)
            handler._apidoc = documented._apidoc | {
                "manual_doc": _describe(view.__name__, access, codes, doc or {})
            }
            self.add_url_rule(rule, view.__name__, handler, methods=[method])
            return view

        return register


def once() -> Once:
    """The request's Idempotency-Key, tied to its path and body."""
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
        raise InvalidError({"Idempotency-Key": f"Must be 1 to {MAX_KEY_LENGTH} characters."})
    return Once.of(key, [request.path, request.environ[body.PARSED]])


def _handler(
    view: Callable[..., Any],
    access: Access,
    body_class: type[Schema] | None,
    query_class: type[Schema] | None,
    reply_class: type[Schema] | None,
    status: int,
) -> Any:
    body_in, query_in, out = (
        kind() if kind else None for kind in (body_class, query_class, reply_class)
    )

    @wraps(view)
    def handle(**values: Any) -> Response:
        environ = request.environ
        environ[edge.ROUTE] = view.__name__
        body.refuse_if_too_large(environ)
        me = auth.identify(environ, access, values.get("channel_id"))
        if access not in ANONYMOUS:
            values["me"] = me
        try:
            if body_in:
                values["body"] = body_in.load(body.read_json(environ))
            if query_in:
                values["query"] = query_in.load(request.args.to_dict())
        except ValidationError as error:
            raise InvalidError(error.messages_dict) from None
        result = view(**values)
        if isinstance(result, Response):
            return result
        text = json.dumps(out.dump(result), separators=(",", ":")) if out else None
        return Response(text, status, content_type="application/json")

    return handle


def _implied_errors(rule: str, access: Access, body: object, query: object) -> Iterable[str]:
    if body:
        yield from ("malformed_json", "too_slow", "too_large", "unsupported_media_type")
    if body or query:
        yield "invalid"
    if access not in ANONYMOUS:
        yield "unauthorized"
    if "<" in rule:
        yield "not_found"
    if access is not Access.FREE:
        yield from ("rate_limited", "unavailable")


def _describe(
    name: str, access: Access, codes: list[str], doc: Mapping[str, Any]
) -> dict[str, Any]:
    by_status = defaultdict(list)
    for code in dict.fromkeys(codes):
        by_status[problems.PROBLEMS[code].status].append(code)
    token: dict[str, list[str]] = {"token": []}
    security = [] if access in ANONYMOUS else [{}, token] if access is Access.OPTIONAL else [token]
    responses = {status: _describe_problems(status, some) for status, some in by_status.items()}
    return {
        "operationId": name,
        "security": security,
        **doc,
        "responses": dict(sorted((responses | doc.get("responses", {})).items())),
    }


def _describe_problems(status: int, codes: list[str]) -> dict[str, Any]:
    examples = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
    described: dict[str, Any] = {
        "description": ", ".join(f"`{code}`" for code in codes),
        "content": {problems.MEDIA_TYPE: {"schema": ProblemSchema, "examples": examples}},
    }
    if status in (429, 503):
        described["headers"] = {"Retry-After": {"$ref": "#/components/headers/Retry-After"}}
    return described
