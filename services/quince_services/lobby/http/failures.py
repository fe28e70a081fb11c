"""What no view refused on purpose: Flask's own errors, and crashes."""

import logging
from collections.abc import Generator, Iterator
from types import TracebackType

import flask
from flask import Response, request
from werkzeug import exceptions
from werkzeug.exceptions import HTTPException

from quince_services.lobby import metrics
from quince_services.lobby.http.problems import HANDLERS, respond

log = logging.getLogger(__name__)

ExcInfo = tuple[type, BaseException, TracebackType] | tuple[None, None, None]


class Flask(flask.Flask):
    """Every crash is a logged 500, whether in a view or in the handler of another error."""

    def __init__(self, import_name: str) -> None:
        super().__init__(import_name, static_folder=None)
        self.config["PROPAGATE_EXCEPTIONS"] = False
        self.register_error_handler(HTTPException, _answer)
        self.register_error_handler(500, _crashed)
        for kind, handler in HANDLERS.items():
            self.register_error_handler(kind, handler)

    def log_exception(self, exc_info: ExcInfo) -> None:
        """`_crashed` logs it. Flask's own line names the path, which may be an invitation."""


def response_for(error: Exception) -> Response:
    """The reply to an error that was raised outside Flask. A crash is a logged 500 there too."""
    handlers = (handler for kind, handler in HANDLERS.items() if isinstance(error, kind))
    return next(handlers, _crashed)(error)


def guarded(route: str, chunks: Generator[bytes, None, None]) -> Iterator[bytes]:
    """The same stream, with a crash counted: it has sent its 200 by then, and gunicorn hangs up.

    Closing this closes `chunks` at once, even if none was sent, as after a HEAD.
    """
    next(started := _guarding(route, chunks))  # One that never began would skip its `finally`.
    return started


def _guarding(route: str, chunks: Generator[bytes, None, None]) -> Iterator[bytes]:
    try:
        yield b""
        yield from chunks
    except Exception:
        metrics.count_request(route, "500", 0)
        raise
    finally:
        chunks.close()


def _answer(error: HTTPException) -> Response:
    """The client is blamed only for what is listed here. Werkzeug calls a KeyError a 400 too."""
    match error:
        case exceptions.NotFound() if _is_preflight():
            # A browser sends the request itself, and shows its 404, only if this succeeds.
            return Response(status=204)
        case exceptions.NotFound():
            return respond("not_found")
        case exceptions.MethodNotAllowed():
            response = respond("method_not_allowed")
            response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
            return response
        case exceptions.RequestedRangeNotSatisfiable():
            response = respond("range_not_satisfiable")
            response.headers["Content-Range"] = f"bytes */{error.length}"
            return response
    if error is request.routing_exception or isinstance(error, exceptions.ClientDisconnected):
        return respond("bad_request", error.description)
    return _crashed(error)


def _is_preflight() -> bool:
    return request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers


def _crashed(error: Exception) -> Response:
    log.error("request failed", exc_info=getattr(error, "original_exception", None) or error)
    return respond("internal")
