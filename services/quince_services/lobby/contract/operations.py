"""What the contract says of one route."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from marshmallow import Schema

from quince_services.lobby.http import problems
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import CsvFile, Upload
from quince_services.lobby.http.routing import ANONYMOUS, Endpoint

JSON = "application/json"
PATH_VALUE = re.compile(r"<(?:(\w+):)?(\w+)>")
PATH_SCHEMAS = {
    "id": {"type": "string", "examples": ["euclidian"]},
    "number": {"type": "integer", "minimum": 1},
    "": {"type": "string", "minLength": 1},
}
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
    if description:
        operation["description"] = description
    operation["security"] = _security(endpoint.access)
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
    return {"content": {JSON: {"schema": body}}}


def _reply(reply: type[Schema | CsvFile] | None) -> dict[str, Any]:
    if reply is CsvFile:
        return {"text/csv": {"schema": {"type": "string"}}}
    return {JSON: {"schema": reply}} if reply else {}


def _security(access: Access) -> list[dict[str, list[str]]]:
    if access in ANONYMOUS:
        return []
    return [{}, {"token": []}] if access is Access.OPTIONAL else [{"token": []}]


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
    for code in dict.fromkeys([*endpoint.errors, *_implied_errors(endpoint)]):
        by_status[problems.PROBLEMS[code].status].append(code)
    return by_status


def _implied_errors(endpoint: Endpoint) -> Iterator[str]:
    takes_json = isinstance(endpoint.body, type)
    if endpoint.body:
        yield from ("too_slow", "too_large")
    if takes_json:
        yield from ("malformed_json", "unsupported_media_type")
    if takes_json or endpoint.query:
        yield "invalid"
    if endpoint.query:
        yield "bad_request"  # A query can make the request's first line too long.
    if endpoint.access not in ANONYMOUS:
        yield "unauthorized"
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
