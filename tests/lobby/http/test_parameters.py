"""The contract has every parameter that a route reads, on any branch of its source."""

import ast
import inspect
import textwrap

import pytest
from flask import request

from quince_services.lobby.contract import APIS, operations
from tests.support.contract import CONTRACT

ENDPOINTS = {endpoint.view.__name__: endpoint for api in APIS for endpoint in api.endpoints}
PLACES = {"args": "query", "headers": "header", "cookies": "cookie"}
NO_PARAMETER = {"method", "path", "environ", "host", "host_url", "scheme"}
PARSED_HEADERS = {
    "accept_encodings": "accept-encoding",
    "accept_languages": "accept-language",
    "accept_mimetypes": "accept",
    "if_none_match": "if-none-match",
    "user_agent": "user-agent",
}
# OpenAPI says these by other means than parameters, or leaves them to the HTTP library.
IMPLIED = {
    f"header {name}" for name in ("accept", "accept-encoding", "authorization", "user-agent")
}
IMPLIED.add("header x-forwarded-proto")  # A proxy sets it, and no client.
# They share their reply with `read_results`, and that code skips the header for a PUT.
NEVER_REACHED = {name: {"header if-none-match"} for name in ("vote", "rule_on_word")}


def reads(function, seen=()):
    """What it and the functions that it names take from the request, even if that is unclear."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    found = set()
    for node in (node for statement in tree.body[0].body for node in ast.walk(statement)):
        value = _value(node, function.__globals__)
        if value is request:
            found |= _read_from_request(parents[node], parents, function.__globals__)
        elif type(value) is str and value.startswith("HTTP_"):
            found.add("header " + value.removeprefix("HTTP_").replace("_", "-").lower())
        elif _is_ours(value) and value not in seen:
            found |= reads(value, (*seen, value))
    return found


def _is_ours(value):
    return inspect.isfunction(value) and value.__module__.startswith(("quince_services", __name__))


def _value(node, names):
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return names.get(name)
        case ast.Attribute(owner, name) if inspect.ismodule(module := _value(owner, names)):
            return getattr(module, name, None)
    return None


def _read_from_request(node, parents, names):
    part = getattr(node, "attr", None)
    if part in NO_PARAMETER:
        return set()
    if part in PARSED_HEADERS:
        return {f"header {PARSED_HEADERS[part]}"}
    use = parents[node]
    match parents.get(use) if isinstance(use, ast.Attribute) else use:
        case ast.Call(args=[key, *_]) | ast.Subscript(slice=key) | ast.Compare(left=key):
            if part in PLACES and type(name := _value(key, names)) is str:
                return {f"{PLACES[part]} {name.lower()}"}
    return {f"something by `{ast.unparse(node)}`"}


@pytest.mark.parametrize("name", ENDPOINTS)
def test_the_contract_has_every_parameter_that_a_route_reads(name):
    endpoint = ENDPOINTS[name]
    operation = CONTRACT["paths"][operations.path_of(endpoint)][endpoint.method.lower()]
    listed = {f"{each['in']} {each['name'].lower()}" for each in operation.get("parameters", ())}
    fields = endpoint.query().fields if endpoint.query else {}
    query = {f"query {field.data_key or key}" for key, field in fields.items()}
    assert (reads(endpoint.view) | query) - IMPLIED - NEVER_REACHED.get(name, set()) == listed


def careless_helper():
    return request.headers["X-Mood"], request.environ.get("HTTP_X_TEAM"), request.if_none_match


def careless_view(name):
    if "debug" in request.args:
        return request.args.get("page"), request.args[name], request.cookies
    return careless_helper()


def test_a_parameter_is_found_however_it_is_read():
    assert reads(careless_view) == {
        *("query debug", "query page", "header x-mood", "header x-team", "header if-none-match"),
        *("something by `request.args`", "something by `request.cookies`"),
    }
