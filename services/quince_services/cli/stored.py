"""Reaching a Quince's data, whether or not it is running."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from quince import starting
from quince.errors import StoreError
from quince.live.core.connection import Store
from quince.settings import Settings
from quince_services.up import brief_redis
from quince_services.up.errors import UpError
from quince_services.up.folders import private_folder
from quince_services.up.lock import locked
from quince_services.up.private_redis import PrivateRedis


def running_store(settings: Settings) -> Store:
    """Raises `StoreError` unless there is a Redis of Quince's to use."""
    if not settings.redis_url and not settings.private_url_file.exists():
        raise StoreError(
            f"Quince is not running on {settings.data_dir}."
            " Start it, name its folder with --data-dir, or set QUINCE_REDIS_URL."
        )
    return starting.connect(settings, settings.store_url(), say)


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
            say(f"Quince is not running on {settings.data_dir}. Using the data saved there.")
            store = held.enter_context(_started(settings, lock))
        yield store


@contextmanager
def _started(settings: Settings, lock: int) -> Iterator[Store]:
    # No limit: the one that `quince up` will be given is not known here.
    redis = PrivateRedis.for_data(settings.data_dir / "redis", settings.cache_dir, say, "0")
    log = private_folder(settings.data_dir / "logs") / "redis.log"
    with redis.explaining_damage(), brief_redis.running(redis, log, inherits=[lock]):
        yield starting.connect(settings, redis.url, say)


def say(line: str) -> None:
    click.echo(line, err=True)
