"""One decorator that says all about a route: its path, who may call it, its schemas and errors."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, NoReturn, TypeVar

import flask_smorest
from flask import Request, request
from marshmallow import RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser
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


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> dict[str, Any]:
        return body.read_json(req)

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        (by_field,) = error.messages_dict.values()
        raise InvalidError(by_field if isinstance(by_field, dict) else {"body": by_field})


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser(unknown=RAISE)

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
        codes = [*errors.split(), *_implied_errors(rule, access, body, query)]

        def register(view: View) -> View:
            wrapped = self.response(status or (200 if reply else 204), reply)(view)
            for name, location, schema in (("body", "json", body), ("query", "query", query)):
                if schema:
                    wrapped = self.arguments(schema, location=location, arg_name=name)(wrapped)
            # Outermost, so that a stranger gets 401 before anything is said about their request.
            wrapped = _authenticated(wrapped, access)
            wrapped._apidoc["manual_doc"] = _describe(view.__name__, access, codes, doc or {})
            self.add_url_rule(rule, view.__name__, wrapped, methods=[method])
            return view

        return register


def once() -> Once:
    """The request's Idempotency-Key, tied to its path and body."""
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
        raise InvalidError({"Idempotency-Key": f"Must be 1 to {MAX_KEY_LENGTH} characters."})
    return Once.of(key, [request.path, request.environ[body.PARSED]])


def _authenticated(view: Callable[..., Any], access: Access) -> Any:
    @wraps(view)
    def wrapper(**values: Any) -> Any:
        request.environ[edge.ROUTE] = view.__name__
        body.refuse_if_too_large(request)
        me = auth.identify(request.environ, access, values.get("channel_id"))
        return view(**values) if access in ANONYMOUS else view(me=me, **values)

    return wrapper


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
