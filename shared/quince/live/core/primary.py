"""Keeping all of a process's connections on the primary, as it moves."""

import logging
import os
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from redis import exceptions
from redis.connection import AbstractConnection

from quince.errors import REFUSED
from quince.live.core.sentinels import Address, Sentinels, SentinelUrl
from quince.settings import SENTINEL_SCHEME

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 2
FRESH_SECONDS = 0.1
"""For this long the sentinels' answer stands, and new connections are not doubted again."""
GLANCE_SECONDS = 0.25
"""How often a connection that waits for a job or a message looks whether the primary has moved."""


def is_demotion(error: BaseException) -> bool:
    """Whether this is how a server answers that is no longer the primary, or may soon not be."""
    return isinstance(error, exceptions.ReadOnlyError | exceptions.MasterDownError) or (
        isinstance(error, exceptions.ResponseError)
        and not str(error).startswith(REFUSED)  # It may quote a user's text.
        and any(word in str(error) for word in ("NOREPLICAS ", "UNBLOCKED ", "WAIT cannot be used"))
    )


class Primary:
    """What one process knows of the Redis at a URL. What one connection learns, all act on."""

    def __init__(self, url: str) -> None:
        is_watched = url.startswith(SENTINEL_SCHEME)
        self.sentinels = Sentinels(SentinelUrl.parse(url)) if is_watched else None
        self.generation = 0
        """A connection from an earlier one is made again before it is next used."""
        self._address: Address | None = None
        self._absence = ""
        self._asking = threading.Lock()
        self._asked_at = self._doubted_at = -FRESH_SECONDS

    def doubt(self) -> None:
        """Connect again. Without Sentinel too, the name or address may lead elsewhere by now."""
        if time.monotonic() >= self._doubted_at + FRESH_SECONDS:
            self._doubted_at = time.monotonic()
            self.generation += 1

    def locate(self) -> Address | None:
        """Where the sentinels say it is, or None if there are none."""
        if self.sentinels is None:
            return None
        with self._asking:
            if time.monotonic() >= self._asked_at + FRESH_SECONDS:
                self._ask(self.sentinels)
                self._asked_at = time.monotonic()
            if self._address is None:
                raise exceptions.ConnectionError(self._absence)
            return self._address

    def _ask(self, sentinels: Sentinels) -> None:
        try:
            address = sentinels.primary()
        except exceptions.ConnectionError as error:
            # Play needs no sentinel, so the last address stands.
            self._absence = str(error)
            return
        self._absence = "The sentinels are replacing the primary."
        if address != self._address:
            self._address = address
            self.generation += 1
            if address:
                log.info("found the primary", extra={"address": str(address)})


def primary_at(url: str) -> Primary:
    return _shared(url, os.getpid())


@cache
def _shared(url: str, _pid: int) -> Primary:
    """A forked process gets its own, as it may have inherited the lock while that was held."""
    return Primary(url)


class _Following(AbstractConnection):
    disconnect: Callable[..., None]

    def __init__(self, primary: Primary, **options: Any) -> None:
        super().__init__(**options)
        self._primary = primary
        self._generation = -1

    def connect(self) -> None:
        """A pool calls this each time that it lends the connection."""
        primary = self._primary
        if self._generation == primary.generation and self.is_connected:
            return
        self.disconnect()
        if address := primary.locate():
            self.host, self.port = address
        self._generation = primary.generation
        super().connect()  # type: ignore[no-untyped-call]
        # A server that was frozen can answer long after the sentinels have given up on it.
        if primary.locate() != address:
            raise exceptions.ConnectionError("The primary has moved.")

    def read_response(self, *args: Any, **options: Any) -> Any:
        if (self.socket_timeout or 0) > TIMEOUT_SECONDS:
            self._wait_for_reply()
        try:
            return super().read_response(*args, **options)
        except exceptions.RedisError as error:
            # A subscriber brings a timeout of its own, and expects to meet it.
            is_silent = isinstance(error, exceptions.TimeoutError) and "timeout" not in options
            if (is_silent or is_demotion(error)) and self._generation == self._primary.generation:
                self._primary.doubt()
            raise

    def _wait_for_reply(self) -> None:
        """RQ waits for a job with a long timeout, which a host that has vanished would run out."""
        deadline = time.monotonic() + (self.socket_timeout or 0)
        try:
            while not self.can_read(GLANCE_SECONDS):
                if self._generation != self._primary.generation or time.monotonic() > deadline:
                    raise exceptions.ConnectionError("The primary may have moved.")
        except BaseException:
            # A stop signal too: the next command must not queue behind this one.
            self.disconnect()
            raise


@cache
def following(kind: type) -> type:
    """A kind of connection (TCP, TLS or a Unix socket) that takes a `primary`, and follows it."""
    return type(kind.__name__, (_Following, kind), {})
