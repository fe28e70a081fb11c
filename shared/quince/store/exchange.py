"""Sending commands to Redis in batches."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import hiredis
from redis import ConnectionPool, exceptions

Command = tuple[Any, ...]


@dataclass(slots=True)
class _Errand:
    packed: bytes
    count: int
    replies: list[Any] | None = None
    failure: str | None = None


class Exchange:
    """While one batch is out, other callers' commands gather, and then go out together.

    A busy lobby so pays for one write, one wake-up of Redis and one sync of its log for many
    requests. A lone caller waits for nobody.
    """

    def __init__(self, pool: ConnectionPool) -> None:
        self._pool = pool
        self._gathered: list[_Errand] = []
        self._turn = threading.Lock()

    def send(self, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply, or the `ResponseError` that Redis gave for it."""
        errand = _Errand(b"".join(map(hiredis.pack_command, commands)), len(commands))
        self._gathered.append(errand)
        with self._turn:
            if errand.replies is None and errand.failure is None:
                batch = self._gathered[:]
                del self._gathered[: len(batch)]
                self._run(batch)
        if errand.replies is None:
            raise exceptions.ConnectionError(errand.failure)
        return errand.replies

    def _run(self, batch: list[_Errand]) -> None:
        connection = None
        try:
            connection = self._pool.get_connection()
            connection.send_packed_command([b"".join([errand.packed for errand in batch])])
            for errand in batch:
                errand.replies = [_read(connection) for _ in range(errand.count)]
        except BaseException as error:
            # Replies that are still on their way must not reach the next batch.
            if connection:
                connection.disconnect()
            for errand in batch:
                errand.failure = str(error)
            if not isinstance(error, exceptions.RedisError):
                raise
        finally:
            if connection:
                self._pool.release(connection)


def _read(connection: Any) -> Any:
    try:
        return connection.read_response()
    except exceptions.ResponseError as error:
        return error
