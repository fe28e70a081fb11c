"""Serving the busiest routes without Flask's request context, in one trip to Redis.

The view of a route that is declared `fast` runs one script, which checks the session, the seat,
the rates and the quota itself. Flask has such a route only to answer OPTIONS and wrong methods.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from marshmallow import Schema

from quince.errors import InvalidError, RefusedError, UnavailableError
from quince.live.players import Player
from quince.rules.paths import TooComplexError
from quince_services.lobby.http import auth, body, edge, failures, scopes
from quince_services.lobby.http.routing import CONVERTERS, PATH_VALUE, Endpoint
from quince_services.lobby.state import Lobby


def wrap(app: WSGIApplication, state: Lobby, endpoint: Endpoint) -> WSGIApplication:
    """The view gets `state`, `me`, `counted`, `body` and the path's values, and returns JSON."""
    assert isinstance(endpoint.body, type)
    schema: Schema = endpoint.body()
    pattern = PATH_VALUE.sub(lambda it: f"(?P<{it[2]}>{CONVERTERS[it[1]].regex})", endpoint.rule)
    match = re.compile(pattern).fullmatch
    numbers = [name for kind, name in PATH_VALUE.findall(endpoint.rule) if kind == "number"]

    def run(environ: WSGIEnvironment, values: dict[str, Any], me: Player, counted: bool) -> Any:
        scopes.require(me, endpoint.allowed)
        body.refuse_any_query(environ)
        for name in numbers:
            values[name] = int(values[name])
        return endpoint.view(
            state, me, counted, body.load(schema, body.read_json(environ)), **values
        )

    def answer(environ: WSGIEnvironment, values: dict[str, Any]) -> Any:
        body.refuse_if_too_large(environ)
        header = environ.get("HTTP_AUTHORIZATION", "")
        if (me := state.known_tokens.get(header)) is None:
            # A token is checked first, so that no work is spent on a stranger's body.
            me = auth.identify(state, environ, endpoint.access)
            assert me
            return run(environ, values, me, counted=True)
        if me.address != (address := state.counted_address(environ)):
            me = state.known_tokens[header] = replace(me, address=address)
        try:
            return run(environ, values, me, counted=False)
        except (RefusedError, InvalidError, TooComplexError):
            # This counts the refused request, and a dead token or a spent rate is told first.
            state.known_tokens.pop(header, None)
            auth.identify(state, environ, endpoint.access)
            raise
        except UnavailableError:
            # A full Redis still counts rates, but only where the token is checked first.
            state.known_tokens.pop(header, None)
            raise

    def serve(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ["REQUEST_METHOD"] == endpoint.method and match(environ["PATH_INFO"])
        if not path:
            return app(environ, start)
        environ[edge.ROUTE] = endpoint.view.__name__
        try:
            reply = answer(environ, path.groupdict())
        except Exception as error:
            return failures.response_for(error)(environ, start)
        start("200 OK", [("Content-Type", "application/json"), ("Content-Length", str(len(reply)))])
        return [reply]

    return serve
