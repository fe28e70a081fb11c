"""A Redis that runs only for as long as one command needs it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from quince.live.operations.transfer import Snapshot
from quince_services.up import redis_files
from quince_services.up.child import Child
from quince_services.up.errors import NotStartingError
from quince_services.up.private_redis import NO_LIMIT, PrivateRedis
from quince_services.up.supervisor import STOP_SECONDS

MOST_DATABASES = 1024


@contextmanager
def running(
    redis: PrivateRedis, log: Path, options: Sequence[str] = (), inherits: Sequence[int] = ()
) -> Iterator[None]:
    server = Child("Redis server", [*redis.command, *options], log, inherits=inherits)
    try:
        while server.tend(time.monotonic()) is None and not redis.is_ready():
            time.sleep(0.02)
        if server.crashes:
            raise NotStartingError(server.name, server.last_words(), log)
        yield
    finally:
        server.ask_to_stop()
        server.finish(time.monotonic() + STOP_SECONDS)


@contextmanager
def loaded(
    snapshot: Path, folder: Path, cache_dir: Path, say: Callable[[str], None]
) -> Iterator[Snapshot]:
    """Move a snapshot into a new folder, and start a Redis there."""
    redis_files.begin_log(folder, snapshot)
    redis = PrivateRedis.for_data(folder, cache_dir, say, NO_LIMIT)
    with running(redis, folder / "redis.log", ["--databases", str(MOST_DATABASES)]):
        yield Snapshot(redis.url)
