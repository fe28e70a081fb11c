"""What every request gets on its way in and out: an id, the common headers and a log line."""

import logging
import os
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from quince import logs
from quince_services.lobby import metrics

log = logging.getLogger(__name__)

# Credentials are not allowed, so a page of another origin can do only what its own token allows.
EVERY_REPLY = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "Content-Disposition, ETag, Retry-After, X-Request-Id"),
    ("X-Content-Type-Options", "nosniff"),
]
PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, X-Request-Id",
    ),
    ("Access-Control-Max-Age", "86400"),
]
NOISY = ("429", "503")
"""A flood or an outage would fill the log with these. The metrics count them."""
ROUTE = "quince.route"
"""Where a view leaves its name. Logs hold that and never the path, which may be an invitation."""

_is_request_id = re.compile(r"[A-Za-z0-9_-]{1,40}").fullmatch


def wrap(app: WSGIApplication) -> WSGIApplication:
    def edge(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        request_id = given if given and _is_request_id(given) else os.urandom(8).hex()
        logs.request_id.set(request_id)

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            headers += EVERY_REPLY
            headers.append(("X-Request-Id", request_id))
            if environ["REQUEST_METHOD"] == "OPTIONS":
                headers += PREFLIGHT
            _record(environ.get(ROUTE, "other"), status[:3], time.perf_counter() - started)
            return start_response(status, headers, *error)

        return app(environ, start)

    return edge


def _record(route: str, status: str, seconds: float) -> None:
    metrics.count_request(route, status, seconds)
    level = logging.INFO if status >= "400" and status not in NOISY else logging.DEBUG
    if log.isEnabledFor(level):
        facts = {"route": route, "status": int(status), "ms": round(seconds * 1000, 1)}
        log.log(level, "request", extra=facts)
