"""Sending commands to Redis in batches."""

import threading
import time
from collections.abc import Sequence
from typing import Any

import hiredis
from redis import ConnectionPool, exceptions

Command = tuple[Any, ...]

PLENTY = 10


class _Batch:
    def __init__(self) -> None:
        self.packed: list[bytes] = []
        self.replies: list[Any] = []
        self.failure = "The caller that was to send this batch has been stopped."
        self.pending = threading.Lock()
        """Held until there is no more to wait for."""
        self.pending.acquire()


class Pipeline:
    """While one batch is out, other callers' commands gather, and then go out together.

    A busy lobby so pays for one write, one wake-up of Redis and one sync of its log for many
    requests. A lone caller waits for nobody. One batch of `PLENTY` may go out of turn, so that
    Redis works on it while this process gathers the next.
    """

    def __init__(self, pool: ConnectionPool) -> None:
        self._pool = pool
        self._gathering: _Batch | None = None
        self._guard = threading.Lock()
        self._turn = threading.Lock()
        self._out_of_turn = threading.Lock()

    def send(self, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply, or the `ResponseError` that Redis gave for it."""
        packed = [hiredis.pack_command(command) for command in commands]
        with self._guard:
            leads = self._gathering is None
            batch = self._gathering = self._gathering or _Batch()
            start = len(batch.packed)
            batch.packed += packed
        if len(batch.packed) >= PLENTY and self._out_of_turn.acquire(blocking=False):
            try:
                self._dispatch(batch)
            finally:
                self._out_of_turn.release()
        elif leads:
            self._lead(batch)
        with batch.pending:
            replies = batch.replies[start : start + len(packed)]
        if len(replies) < len(packed):
            raise exceptions.ConnectionError(batch.failure)
        return replies

    def _lead(self, batch: _Batch) -> None:
        try:
            with self._turn:
                # Under gevent, this lets every request that has already arrived join the batch.
                time.sleep(0)
                self._dispatch(batch)
        finally:
            if self._take(batch):
                batch.pending.release()

    def _dispatch(self, batch: _Batch) -> None:
        if self._take(batch):
            try:
                self._run(batch.packed, batch.replies)
            except exceptions.RedisError as error:
                batch.failure = str(error)
            finally:
                batch.pending.release()

    def _take(self, batch: _Batch) -> bool:
        """True for one caller, who must then release those who wait for the batch."""
        with self._guard:
            if is_open := self._gathering is batch:
                self._gathering = None
            return is_open

    def _run(self, packed: list[bytes], replies: list[Any]) -> None:
        connection = self._pool.get_connection()
        try:
            connection.send_packed_command([b"".join(packed)])
            for _ in packed:
                replies.append(_read(connection))
        except BaseException:
            # Replies that are still on their way must not reach the next batch.
            connection.disconnect()
            raise
        finally:
            self._pool.release(connection)


def _read(connection: Any) -> Any:
    try:
        return connection.read_response()
    except exceptions.ResponseError as error:
        return error
