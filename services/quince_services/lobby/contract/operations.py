"""What the contract says of one route."""

import inspect
from collections import defaultdict
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from marshmallow import Schema

from quince.live.players.credentials import SCOPES
from quince_services.lobby.contract import examples
from quince_services.lobby.http import problems
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import Download, Upload
from quince_services.lobby.http.routing import PATH_VALUE, Endpoint

JSON = "application/json"
PATH_SCHEMAS = {
    "id": {"type": "string"},
    "number": {"type": "integer", "minimum": 1},
    "": {"type": "string", "minLength": 1},
}
PATH_EXAMPLES = {"channel_id": "bots", "language": "en", "word": "trap"}
IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The `ETag` of the copy that you have. If it is still current, you get a 304.",
    "schema": {"type": "string"},
}
ETAG = {"description": "Send it back as `If-None-Match`.", "schema": {"type": "string"}}


def path_of(endpoint: Endpoint) -> str:
    return PATH_VALUE.sub(r"{\2}", endpoint.rule)


def path_parameters(endpoint: Endpoint) -> list[dict[str, Any]]:
    return [
        {"in": "path", "name": name, "required": True, "schema": PATH_SCHEMAS[kind]}
        | ({"example": PATH_EXAMPLES[name]} if name in PATH_EXAMPLES else {})
        for kind, name in PATH_VALUE.findall(endpoint.rule)
    ]


def describe(endpoint: Endpoint, tag: str) -> dict[str, Any]:
    """The view's docstring gives the summary and the description."""
    summary, _, description = (inspect.getdoc(endpoint.view) or "").partition("\n\n")
    operation: dict[str, Any] = {
        "operationId": endpoint.view.__name__,
        "tags": [tag],
        "summary": summary,
    }
    operation["description"] = f"{description}\n\n{_scope(endpoint)}".lstrip()
    operation["security"] = _security(endpoint)
    if parameters := list(_parameters(endpoint)):
        operation["parameters"] = parameters
    if endpoint.body:
        operation["requestBody"] = {"required": True, **_body(endpoint.body)}
    return operation | {"responses": _responses(endpoint)}


def error_responses(endpoint: Endpoint) -> dict[str, dict[str, Any]]:
    """By name. Many routes share one, so they stand among the components."""
    return {_name(codes): _problems(status, codes) for status, codes in _errors(endpoint).items()}


def _parameters(endpoint: Endpoint) -> Iterator[dict[str, Any]]:
    if endpoint.query:
        yield {"in": "query", "schema": endpoint.query}
    yield from endpoint.doc.get("parameters", ())
    if _is_conditional(endpoint):
        yield IF_NONE_MATCH


def _is_conditional(endpoint: Endpoint) -> bool:
    return HTTPStatus.NOT_MODIFIED in endpoint.doc.get("responses", ())


def _body(body: type[Schema] | Upload) -> dict[str, Any]:
    if isinstance(body, Upload):
        content = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
        return {"description": f"{body.description} {body.limit}", "content": content}
    return {"content": {JSON: {"schema": body, "example": examples.of(body)}}}


def _reply(reply: type[Schema | Download] | None) -> dict[str, Any]:
    if reply and issubclass(reply, Download):
        if reply.media_type.startswith("text/"):
            return {reply.media_type: {"schema": {"type": "string"}}}
        # Generators know only the second, and would leave the route without a reply.
        kinds = reply.media_type, "application/octet-stream"
        return {each: {"schema": {"type": "string", "format": "binary"}} for each in kinds}
    return {JSON: {"schema": reply}} if reply else {}


def _scope(endpoint: Endpoint) -> str:
    """Swagger UI does not show the scopes in `security`."""
    if len(endpoint.allowed) == len(SCOPES):
        return "Scope: any."
    named = " or ".join(f"`{each}`" for each in endpoint.allowed)
    return f"Scope: {named}." if named else "No token with scopes may do this."


def _security(endpoint: Endpoint) -> list[dict[str, list[str]]]:
    ways: list[dict[str, list[str]]] = [{"token": []}]
    ways += [{"scoped_token": [each]} for each in endpoint.allowed]
    if endpoint.access in (Access.PLAYER, Access.ADMIN):
        return ways
    return [{}, *ways] if endpoint.is_closed_to_strangers else []


def _responses(endpoint: Endpoint) -> dict[int, Any]:
    more = endpoint.doc.get("responses", {})
    content = _reply(endpoint.reply) | more.get(endpoint.status, {}).get("content", {})
    success: dict[str, Any] = {"description": HTTPStatus(endpoint.status).phrase}
    if _is_conditional(endpoint):
        success["headers"] = {"ETag": ETAG}
    errors = {status: _name(codes) for status, codes in _errors(endpoint).items()}
    responses = (
        more | errors | {endpoint.status: success | ({"content": content} if content else {})}
    )
    return dict(sorted(responses.items()))


def _errors(endpoint: Endpoint) -> dict[int, list[str]]:
    by_status = defaultdict(list)
    for code in dict.fromkeys([*endpoint.errors.split(), *_implied_errors(endpoint)]):
        by_status[problems.PROBLEMS[code].status].append(code)
    return by_status


def _implied_errors(endpoint: Endpoint) -> Iterator[str]:
    takes_json = isinstance(endpoint.body, type)
    if endpoint.body:
        yield from ("too_slow", "too_large")
    if takes_json:
        yield from ("malformed_json", "unsupported_media_type")
    if endpoint.access is not Access.FREE:
        yield "invalid"
    if endpoint.query:
        yield "bad_request"  # A query can make the request's first line too long.
    if endpoint.is_closed_to_strangers:
        yield "unauthorized"
    if endpoint.in_channel:
        yield from ("removed", "channel_locked")
    is_for_all = (
        endpoint.for_managed and endpoint.for_visitors and len(endpoint.allowed) == len(SCOPES)
    )
    if endpoint.in_channel or not is_for_all:
        yield "forbidden"
    if "<" in endpoint.rule:
        yield "not_found"
    if endpoint.access is not Access.FREE:
        yield from ("rate_limited", "unavailable")


def _name(codes: list[str]) -> str:
    return "-or-".join(codes)


def _problems(status: int, codes: list[str]) -> dict[str, Any]:
    examples = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
    schema = {"$ref": "#/components/schemas/Problem"}
    described: dict[str, Any] = {
        "description": ", ".join(f"`{code}`" for code in codes),
        "content": {problems.MEDIA_TYPE: {"schema": schema, "examples": examples}},
    }
    if status in (429, 503):
        described["headers"] = {"Retry-After": {"$ref": "#/components/headers/Retry-After"}}
    return described
