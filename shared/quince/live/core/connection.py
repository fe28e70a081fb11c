"""Connecting to Redis and running scripts there."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain
from typing import Any, TypeVar, cast

import redis
from redis import exceptions
from redis.backoff import NoBackoff
from redis.retry import Retry

from quince.errors import REFUSED, RefusedError, StoreError, UnavailableError
from quince.live.core import scripts
from quince.live.core.keys import key
from quince.live.core.pipeline import Pipeline
from quince.live.core.primary import TIMEOUT_SECONDS, following, is_demotion, primary_at
from quince.live.core.replication import (
    PLAIN_READS,
    UNCONFIRMED_SCRIPTS,
    Confirmation,
    ConfirmedPipeline,
)
from quince.live.core.replies import reader
from quince.live.core.scripts import Call
from quince.live.core.sentinels import Address
from quince.settings import SENTINEL_SCHEME, redis_replicas

log = logging.getLogger(__name__)

FORMAT = 3
"""The version of what is stored. A release that changes it adds a step to `quince.upgrading`."""

POOL_SIZE = 32
POOL_WAIT_SECONDS = 10
"""For a connection. When a whole school asks at once, the wait is for this process's own CPU."""
BATCH = 200
"""Scripts in one trip. A player can have thousands of rooms, and others must get a turn."""

Reply = TypeVar("Reply")

_confirming_all = ContextVar("confirming_all", default=False)


class OldFormatError(StoreError):
    """An earlier release wrote the data."""


def is_outage(error: BaseException) -> bool:
    passing = (exceptions.ConnectionError, exceptions.TimeoutError, exceptions.OutOfMemoryError)
    if isinstance(error, passing) or is_demotion(error):
        return True
    return isinstance(error, exceptions.ResponseError) and any(
        word in str(error) for word in ("MISCONF", "BUSY ", "OOM ", "'maxmemory'")
    )


@contextmanager
def outages() -> Iterator[None]:
    """Turn the many ways in which Redis can be out of service into one error."""
    try:
        yield
    except exceptions.RedisError as error:
        if is_outage(error):
            raise UnavailableError(f"Redis is not available: {error}") from error
        raise


@contextmanager
def confirming_reads() -> Iterator[None]:
    """For work that acts on what it reads: within this, a failover can take no reply back."""
    token = _confirming_all.set(True)
    try:
        yield
    finally:
        _confirming_all.reset(token)


class Store:
    """The connections of one process. The other modules here take it as their first argument.

    With `replicas`, a call returns only once that many hold what it wrote and saw: see
    `replication.py`. What is sent straight through `text` or `raw` is not confirmed.
    """

    def __init__(
        self, text: redis.Redis, raw: redis.Redis, clock: str, url: str = "", replicas: int = 0
    ) -> None:
        self.url = url
        self.text = text
        self.raw = raw
        self._clock = clock
        self.replicas = replicas
        self.unchecked = False
        """While this is set every call fails as in an outage, since the data may be too old."""
        self.primary = primary_at(url)
        self._pipeline = Pipeline(text.connection_pool)
        # Its own batches, so that no read queues behind a wait for a replica.
        self._confirmation = Confirmation(replicas, self.primary)
        self._confirmed = ConfirmedPipeline(text.connection_pool, self._confirmation)

    @classmethod
    def connect(cls, url: str, clock: str = scripts.REDIS_CLOCK) -> "Store":
        text, raw = open_client(url, decode=True), open_client(url, decode=False)
        return cls(text, raw, clock, url, redis_replicas(url))

    def call(self, *command: Any, raw: bool = False) -> Any:
        """One plain command."""
        self._require_checked()
        client = self.raw if raw else self.text
        with outages():
            if not self.replicas or (command[0] in PLAIN_READS and not _confirming_all.get()):
                return client.execute_command(*command)
            pipeline = client.pipeline(transaction=False)
            for each in (command, *self._confirmation.commands):
                pipeline.execute_command(*each)
            (reply,) = self._confirmation.check(pipeline.execute(raise_on_error=False))
            if isinstance(reply, Exception):
                raise reply
            return reply

    def fields(self, names: Sequence[str], field: str) -> list[str | None]:
        """One field of each of many hashes, in one trip."""
        self._require_checked()
        with outages():
            replies = (
                self._pipeline.send([("HGET", name, field) for name in names]) if names else []
            )
            if failure := next((it for it in replies if isinstance(it, Exception)), None):
                raise failure
        return replies

    def read_hash(self, name: str, kind: type[Reply]) -> Reply | None:
        """A hash as a dataclass, or None if there is no such key."""
        fields = self.call("HGETALL", name)
        return reader(cast(Any, kind))([*chain(*fields.items())]) if fields else None

    def scan(self, prefix: str) -> Iterator[str]:
        """The rest of each key that starts with `prefix`. This goes through all of Redis."""
        with outages():
            for name in self.text.scan_iter(f"{prefix}*", count=2000):
                yield name.removeprefix(prefix)

    def run(self, call: Call[Reply]) -> Reply:
        """Run one script. Raises `RefusedError` if it refuses."""
        (reply,) = self._evaluate([call])
        if isinstance(reply, Exception):
            raise reply
        return call.read(reply)

    def run_all(self, calls: Sequence[Call[Reply]]) -> list[Reply | None]:
        """Run scripts in few round trips. One that refuses or breaks gives None."""
        replies: list[Reply | None] = []
        batches = (calls[at : at + BATCH] for at in range(0, len(calls), BATCH))
        for call, reply in zip(
            calls, chain.from_iterable(map(self._evaluate, batches)), strict=True
        ):
            if isinstance(reply, exceptions.RedisError):
                log.error("script failed", extra={"script": call.name, "cause": str(reply)})
            replies.append(None if isinstance(reply, Exception) else call.read(reply))
        return replies

    def _require_checked(self) -> None:
        if self.unchecked:
            raise UnavailableError("Redis is away, or its data is being upgraded.")

    def _evaluate(self, calls: Sequence[Call[Any]]) -> list[Any]:
        self._require_checked()
        commands = [scripts.load(call.name, self._clock).command(call.values) for call in calls]
        pipeline = self._confirmed if self.replicas and _need_confirming(calls) else self._pipeline
        with outages():
            replies = pipeline.send(commands)
            for at, reply in enumerate(replies):
                if not isinstance(reply, Exception):
                    continue
                if isinstance(reply, exceptions.NoScriptError):
                    source = scripts.load(calls[at].name, self._clock).source
                    (reply,) = pipeline.send([("EVAL", source, *commands[at][2:])])
                if isinstance(reply, Exception) and str(reply).startswith(REFUSED):
                    refusal = json.loads(str(reply).removeprefix(REFUSED))
                    reply = RefusedError.because(refusal.pop("reason"), **refusal)
                elif isinstance(reply, Exception) and is_outage(reply):
                    raise reply
                replies[at] = reply
        return replies

    def now(self) -> int:
        """Redis's time in milliseconds, the only clock that counts."""
        return self.run(scripts.read_time())

    def check_format(self) -> None:
        """Raise `StoreError` unless the data is this release's. An empty Redis becomes so."""
        found = self.call("GET", key("format"))
        if found is None:
            self.call("SET", key("format"), FORMAT, "NX")
            found = self.call("GET", key("format"))
        # While it is being upgraded, that reads like "2-to-3".
        if found.partition("-")[0] in map(str, range(FORMAT)):
            raise OldFormatError(f"The stored data has format {found}, and needs upgrading.")
        if found != str(FORMAT):
            raise StoreError(
                f"The stored data has format {found}, newer than this release knows ({FORMAT})."
                " Upgrade Quince."
            )


def _need_confirming(calls: Sequence[Call[Any]]) -> bool:
    return _confirming_all.get() or any(call.name not in UNCONFIRMED_SCRIPTS for call in calls)


def primary_url(url: str) -> str:
    """For a program that knows nothing of Sentinel: a plain URL of what is the primary now."""
    primary = primary_at(url)
    with outages():
        address = primary.locate()
    return primary.sentinels.url.at(address) if primary.sentinels and address else url


def open_client(url: str, decode: bool) -> redis.Redis:
    primary = primary_at(url)
    if primary.sentinels:
        # For the login and the database. Each connection asks for its own address.
        url = primary.sentinels.url.at(Address("primary.invalid", 6379))
    try:
        pool = redis.BlockingConnectionPool.from_url(
            url,
            primary=primary,
            decode_responses=decode,
            max_connections=POOL_SIZE,
            timeout=POOL_WAIT_SECONDS,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            # A retry could repeat a write whose reply was lost. That choice is the client's.
            retry=Retry(NoBackoff(), 0),
            protocol=2,
        )
    except ValueError:
        raise StoreError(
            "QUINCE_REDIS_URL is not a Redis address. Write it as redis://HOST:PORT,"
            f" rediss://HOST:PORT, unix:///PATH or {SENTINEL_SCHEME}HOST:PORT,HOST:PORT/NAME."
        ) from None  # The cause may quote a piece of the password.
    pool.connection_class = following(pool.connection_class)
    return redis.Redis(connection_pool=pool)
