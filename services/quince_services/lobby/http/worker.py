"""gunicorn's gevent worker, made to drain on SIGTERM and to speak as the rest of the lobby does."""

import gc
import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent
from gunicorn import glogging, util
from gunicorn.http.errors import NoMoreData
from gunicorn.workers.ggevent import GeventWorker

STALL_SECONDS = 30
"""A client that takes no bytes for this long is dropped."""


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        from quince.live.operations import health

        # Else each full collection goes through all that was imported, for a tenth of a second.
        gc.freeze()
        util.write_error = _write_problem
        self._idle: set[Any] = set()
        lobby = self.wsgi.extensions["quince"]
        gevent.spawn(self._drain, lobby.hub)
        with health.heartbeat(lobby.store, "lobby"):
            super().run()

    def _drain(self, hub: Any) -> None:
        """Streams and idle connections would hold up a stop. Requests under way may finish."""
        while self.alive:
            gevent.sleep(0.1)
        hub.close()
        gevent.sleep(0.5)
        while True:
            for connection in list(self._idle):
                if connection in self._idle:
                    connection.kill(NoMoreData())
            gevent.sleep(0.3)

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """gunicorn waits for each request's headers in this."""
        self._idle.add(connection := gevent.getcurrent())
        try:
            with super().timeout_ctx():
                yield
        finally:
            self._idle.discard(connection)

    def handle(self, listener: socket.socket, client: socket.socket, addr: Any) -> None:
        client.settimeout(STALL_SECONDS)
        # Skip GeventWorker's own, which does nothing but take the timeout off again.
        super(GeventWorker, self).handle(listener, client, addr)


class Log(glogging.Logger):  # type: ignore[misc]
    """Hands gunicorn's warnings to our own handler."""

    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True
        self.error_log.setLevel("WARNING")

    def warning(self, msg: str, *args: Any, **kwargs: Any) -> None:
        # gunicorn would quote the bad line of a request, and that may hold a token.
        if msg.startswith("Invalid request from"):
            msg, args = "A request was not valid HTTP.", ()
        super().warning(msg, *args, **kwargs)

    def exception(self, msg: str, *args: Any, **kwargs: Any) -> None:
        super().exception(msg.partition(" %s")[0], **kwargs)


def _write_problem(client: socket.socket, status: int, reason: str, message: str) -> None:
    """Answer a request that gunicorn could not parse, in place of its page of HTML."""
    from quince_services.lobby import metrics
    from quince_services.lobby.http import edge, problems

    if status == 500:
        problem = problems.document("internal")
    else:
        problem = problems.document("bad_request", f"{reason}: {message[:200]}")
    metrics.count_request("other", str(problem["status"]), 0)
    body = json.dumps(problem)
    headers = [
        ("Connection", "close"),
        ("Content-Type", problems.MEDIA_TYPE),
        ("Content-Length", len(body)),
        *edge.EVERY_REPLY,
    ]
    lines = [f"HTTP/1.1 {problem['status']} {problem['title']}"]
    lines += [f"{name}: {value}" for name, value in headers]
    util.write_nonblock(client, "\r\n".join([*lines, "", body]).encode())
    # Closing with bytes unread would reset the connection, and the answer could be lost.
    client.shutdown(socket.SHUT_WR)
    with suppress(TimeoutError), gevent.Timeout(1, TimeoutError):
        while client.recv(65536):
            pass
