"""A `World` behind a real socket, so that a browser can live through weeks in seconds."""

import threading
from concurrent.futures import ThreadPoolExecutor

from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.test import run_wsgi_app

from tests.support.api import Client


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class ServedWorld:
    """It holds no stream, so a channel's screens need a `Stack`."""

    def __init__(self, world):
        self._world = world
        self.app = world.apps[0]
        # A world is for one thread, and a browser opens several connections at once.
        self._turns = ThreadPoolExecutor(1)
        self._server = make_server("127.0.0.1", 0, self._app, True, request_handler=_Quiet)
        self.url = f"http://127.0.0.1:{self._server.port}"
        self.anyone = Client.of_url(self.url)
        self.requests = []
        """The address of each, as a log would have it."""
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    @property
    def now(self):
        return self._world.now

    def _app(self, environ, start_response):
        body, status, headers = self._turns.submit(self._answer, environ).result()
        start_response(status, headers.to_wsgi_list())
        return body

    def _answer(self, environ):
        self.requests.append(environ["REQUEST_URI"])
        # Rate limits are on, and their allowances come back only as time passes.
        self._world.move(0.05)
        reply = run_wsgi_app(self.app, environ, buffered=True)
        if environ["REQUEST_METHOD"] != "GET":
            self._world.settle()
        return reply

    def go_to(self, moment):
        """Let the server run until then, a day at a time."""
        while (left := round(moment.timestamp() * 1000) - self.now) > 0:
            self._turns.submit(self._world.advance, min(left / 1000, 86_400)).result()

    def close(self):
        self._server.shutdown()
        self._server.server_close()
        self._turns.shutdown()
