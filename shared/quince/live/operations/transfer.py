"""Telling Quince's keys from the rest of a Redis, and copying them to another.

RQ's keys need not go along: the scheduler queues again whatever is still pending.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from redis import Redis
from redis.client import Pipeline
from redis.exceptions import RedisError

from quince.errors import StoreError
from quince.live.core.connection import Store, outages
from quince.live.core.keys import PREFIX, key
from quince.live.operations.preflight import RESTORING

KEYS_AT_ONCE = 200
PATIENCE_SECONDS = 600
"""For a command that goes through a whole database."""

_READ: dict[bytes, Callable[[Pipeline, bytes], object]] = {
    b"string": lambda source, name: source.get(name),
    b"hash": lambda source, name: source.hgetall(name),
    b"set": lambda source, name: source.smembers(name),
    b"zset": lambda source, name: source.zrange(name, 0, -1, withscores=True),
    b"list": lambda source, name: source.lrange(name, 0, -1),
    b"stream": lambda source, name: source.xrange(name),
}
_WRITE: dict[bytes, Callable[[Pipeline, bytes, Any], object]] = {
    b"string": lambda target, name, value: target.set(name, value),
    b"hash": lambda target, name, value: target.hset(name, mapping=value),
    b"set": lambda target, name, value: target.sadd(name, *value),
    b"zset": lambda target, name, value: target.zadd(name, dict(value)),
    b"list": lambda target, name, value: target.rpush(name, *value),
    b"stream": lambda target, name, value: [target.xadd(name, row, at) for at, row in value],
}


def database_of(store: Store) -> int:
    return int(store.raw.get_connection_kwargs().get("db", 0))


def is_alone(store: Store) -> bool:
    """Whether the whole server holds nothing but a Quince in database 0."""
    with outages():
        return _is_alone(store.raw)


class Snapshot:
    """A Redis that was started on a copy of a snapshot, for nobody else to use."""

    def __init__(self, url: str) -> None:
        self._url = url

    def quinces(self) -> list[int]:
        """The databases that hold one."""
        return [
            each for each in _databases(self._open(0)) if self._open(each).exists(key("format"))
        ]

    def keep_only(self, database: int) -> bool:
        """Leave nothing but that database's Quince, as database 0. False if it was so already."""
        first = self._open(0)
        if database == 0 and _is_alone(first):
            return False
        first.swapdb(0, database)
        for other in set(_databases(first)) - {0}:
            self._open(other).flushdb()
        first.function_flush()
        for names in _batches(first, "*"):
            if foreign := [name for name in names if not name.startswith(PREFIX.encode())]:
                first.delete(*foreign)
        return True

    def save(self) -> None:
        """Write dump.rdb in its folder."""
        self._open(0).save()

    @contextmanager
    def copying(self, database: int, target: Store) -> Iterator[None]:
        """Copy a Quince, and run the block. No service starts on it until both are done.

        Values go as plain commands, which any version of Redis or Valkey takes.
        """
        source, marker = self._open(database), key("format").encode()
        with _refusals():
            found = target.raw.get(marker)
            if found != RESTORING.encode() and any(_batches(target.raw, f"{PREFIX}*")):
                raise StoreError(
                    "That Redis holds a Quince already. Name an empty database in"
                    " QUINCE_REDIS_URL, and start no service on it until the restore is done."
                )
            target.call("SET", marker, RESTORING)
            for names in _batches(target.raw, f"{PREFIX}*"):
                if stale := set(names) - {marker}:
                    target.raw.delete(*stale)
            for names in _batches(source, f"{PREFIX}*"):
                _copy(source, target.raw, [name for name in names if name != marker])
            yield
            target.call("SET", marker, source.get(marker))

    def _open(self, database: int) -> Redis:
        return Redis.from_url(self._url, db=database, protocol=2, socket_timeout=PATIENCE_SECONDS)


def _is_alone(client: Redis) -> bool:
    ours, names = (PREFIX.encode(), b"rq:"), client.scan_iter(count=2000)
    return _databases(client) == [0] and all(name.startswith(ours) for name in names)


def _databases(client: Redis) -> list[int]:
    return sorted(int(name.removeprefix("db")) for name in client.info("keyspace"))


def _batches(client: Redis, pattern: str) -> Iterator[list[bytes]]:
    names = client.scan_iter(pattern, count=2000)
    while batch := list(islice(names, KEYS_AT_ONCE)):
        yield batch


def _copy(source: Redis, target: Redis, names: list[bytes]) -> None:
    reading, writing = source.pipeline(transaction=False), target.pipeline(transaction=False)
    for name in names:
        reading.type(name)
    listed = zip(names, reading.execute(), strict=True)
    kinds = {name: kind for name, kind in listed if kind != b"none"}
    for name, kind in kinds.items():
        _READ[kind](reading, name)
        reading.execute_command("PEXPIRETIME", name)
    read = reading.execute()
    for (name, kind), value, expiry in zip(kinds.items(), read[::2], read[1::2], strict=True):
        if expiry != -2:  # It has not expired since it was listed.
            writing.delete(name)  # A scan may name a key twice.
            _WRITE[kind](writing, name, value)
        if expiry > 0:
            writing.pexpireat(name, expiry)
    writing.execute()


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        # A pipeline's error quotes the command, and so players' data, before the cause.
        cause = str(error).rpartition("caused error: ")[2].rstrip(".")
        raise StoreError(
            f"Redis stopped the restore: {cause}. Mend that, and run it again."
        ) from None
