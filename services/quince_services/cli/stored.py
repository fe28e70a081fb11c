"""Reaching a Quince's data, whether or not it is running."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from quince.settings import Settings
from quince.store.core.connection import Store, check
from quince.store.core.errors import StoreError
from quince_services.up.child import Child
from quince_services.up.errors import UpError
from quince_services.up.lock import locked
from quince_services.up.private_redis import PrivateRedis
from quince_services.up.redis_program import find_redis
from quince_services.up.supervisor import STOP_SECONDS


def running_store(settings: Settings) -> Store:
    """Raises `StoreError` unless there is a Redis of Quince's to use."""
    if not settings.redis_url and not settings.private_url_file.exists():
        raise StoreError(
            f"Quince is not running on {settings.data_dir}."
            " Start it, name its folder with --data-dir, or set QUINCE_REDIS_URL."
        )
    check(settings.store_url())
    return Store.connect(settings.store_url())


@contextmanager
def any_store(settings: Settings) -> Iterator[Store]:
    """The Redis that is set, else that of `quince up`, else the folder's own, started for now."""
    if settings.redis_url:
        yield running_store(settings)
        return
    with ExitStack() as held:
        try:
            lock = held.enter_context(locked(settings.data_dir))
        except UpError:
            if not settings.private_url_file.exists():
                raise UpError(
                    f"{settings.data_dir} is in use, but has no Redis of its own running. Try again"
                    " in a moment, or set QUINCE_REDIS_URL as it is set for `quince up`."
                ) from None
            store = running_store(settings)
        else:
            _say(f"Quince is not running on {settings.data_dir}. Using the data saved there.")
            store = held.enter_context(_started(settings, lock))
        yield store


@contextmanager
def _started(settings: Settings, lock: int) -> Iterator[Store]:
    program = find_redis(settings.cache_dir, _say)
    # No limit: the one that `quince up` will be given is not known here.
    redis = PrivateRedis.prepare(program, settings.data_dir / "redis", max_memory="0")
    log = settings.data_dir / "logs" / "redis.log"
    log.parent.mkdir(exist_ok=True)
    server = Child("Redis server", redis.command, log, inherits=[lock])
    try:
        while server.tend(time.monotonic()) is None and not redis.is_ready():
            time.sleep(0.02)
        if server.crashes:
            raise UpError(f"Redis does not start: {server.last_words()} (see {log})")
        check(redis.url)
        yield Store.connect(redis.url)
    finally:
        server.ask_to_stop()
        server.finish(time.monotonic() + STOP_SECONDS)


def _say(line: str) -> None:
    click.echo(line, err=True)
