"""The least that Flask and gevent can do, as a yardstick: `empty PORT`, `bare PORT`.

`watched PORT` is a real lobby that also tells the longest that it has kept others waiting.
"""

import sys
import time
from typing import Any

from quince.settings import Settings
from quince_services.lobby.http import server


class EmptyFlask(server.Server):
    def load(self) -> Any:
        from flask import Flask

        app = Flask(__name__)
        app.add_url_rule("/<path:_path>", "empty", lambda _path: "", methods=["GET", "POST"])
        return app


class WatchedLobby(server.Server):
    def load(self) -> Any:
        """`/longest` gives the most CPU between two looks at the sockets, since it last did."""
        import gevent

        app, last, longest = super().load(), time.thread_time(), 0.0

        def note() -> None:
            nonlocal last, longest
            before, last = last, time.thread_time()
            longest = max(longest, last - before)

        def tell() -> str:
            nonlocal longest
            found, longest = longest, 0.0
            return str(found)

        self.watcher = gevent.get_hub().loop.check()
        self.watcher.start(note)
        app.add_url_rule("/longest", "longest", tell)
        return app


def bare_broadcast(port: int) -> None:
    """Each client that says `listen` waits in a greenlet. What any other says is sent to all."""
    from gevent.event import AsyncResult
    from gevent.server import StreamServer

    event: AsyncResult[bytes] = AsyncResult()

    def serve(client: Any, _address: Any) -> None:
        nonlocal event
        if (said := client.recv(4096)) == b"listen":
            client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            while True:
                client.sendall(event.get())
        awaited, event = event, AsyncResult()
        awaited.set(b"event: round_started\ndata: %b\n\n" % said)

    StreamServer(("127.0.0.1", port), serve, backlog=4096).serve_forever()


if __name__ == "__main__":
    server.raise_file_limit()
    if sys.argv[1] == "bare":
        bare_broadcast(int(sys.argv[2]))
    elif sys.argv[1] == "watched":
        WatchedLobby(Settings.from_env(), server.options("127.0.0.1", int(sys.argv[2]), 1)).run()
    else:
        plain = {"worker_class": "gevent", "logger_class": "gunicorn.glogging.Logger"}
        options = server.options("127.0.0.1", int(sys.argv[2]), workers=1) | plain
        EmptyFlask(Settings.from_env(), options).run()
