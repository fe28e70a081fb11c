"""Noticing that the client of a stream or a long poll has gone, without writing to it."""

import socket
from collections.abc import Callable
from typing import Any, Self, TypeVar
from wsgiref.types import WSGIEnvironment

import gevent

READABLE = 1
"""In gevent's event loop."""

Result = TypeVar("Result")


class Hangup:
    """While it is entered, `unless` raises `HungUpError` as soon as the client closes."""

    __slots__ = ("_client", "_gone", "_waiter", "_watcher")

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._client: socket.socket | None = environ.get("gunicorn.socket")
        self._waiter: Any = None
        self._gone = False

    def __enter__(self) -> Self:
        if self._client:
            self._watcher = gevent.get_hub().loop.io(self._client.fileno(), READABLE)
            self._watcher.start(self._look)
        return self

    def __exit__(self, *_: object) -> None:
        if self._client:
            self._watcher.stop()
            self._watcher.close()

    def unless(self, wait: Callable[[int, float], Result], cursor: int, seconds: float) -> Result:
        """Only a wait is cut short. Elsewhere this request may be speaking to Redis for others."""
        if self._gone:
            raise HungUpError
        self._waiter = gevent.getcurrent()
        try:
            return wait(cursor, seconds)
        finally:
            self._waiter = None

    def _look(self) -> None:
        assert self._client
        self._watcher.stop()
        try:
            # Bytes would be the client's next request, and are left for that.
            self._gone = not self._client.recv(1, socket.MSG_PEEK)
        except OSError:
            self._gone = True
        if self._gone and self._waiter:
            self._waiter.throw(HungUpError)


class HungUpError(Exception):
    pass
