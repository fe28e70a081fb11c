"""Bringing the data of format 1 or 2 to format 3. No other code knows their shapes.

First the format's number is replaced by a mark such as "2-to-3", on which no release plays. Then
SQL takes in all that it is to hold, and only then does Redis change. Every step can be done again
from whatever a killed process left, so the next start just begins at the top.
"""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Engine, inspect, text

from quince.db.engine import no_time_limit, outages
from quince.errors import StoreError
from quince.live.core.connection import FORMAT, Store
from quince.live.core.keys import PREFIX, key
from quince.live.operations import health, pairing
from quince.server import Server
from quince.upgrading import channels, games, players, rounds, to_sql
from quince.upgrading.old_redis import STATE, OldRedis

STOP_SECONDS = 13
"""An earlier release's service sees the mark within a second, and may take ten more to stop."""
LOCK = int.from_bytes(b"upgrade")
OBSOLETE = ("rate:", "claims:", "challenge:", "scores:")
"""The starts of keys. The first two hold addresses, or digests of them that can be guessed."""


def upgrade(server: Server, adopt: bool = False) -> None:
    """Returns once the data has this release's format, whichever process did the work.

    To `adopt` is to go on with this database, though it is not the one that Redis knows.
    """
    store, engine = server.store, server.database.engine
    if engine.name == "sqlite":
        is_expected = pairing.read(store).id is not None and not adopt
        _require_file(Path(engine.url.database or ""), is_expected)
    with no_time_limit(), _alone(engine):
        found = store.call("GET", key("format"))
        if found == str(FORMAT):
            return
        if not adopt:
            _require_own_database(store, engine)
        redis = _begin(server, found.partition("-")[0], adopt)
        to_sql.copy(server, redis)
        for step in (
            _drop_obsolete,
            rounds.convert,
            channels.convert,
            games.convert,
            players.convert,
        ):
            step(server, redis)
            redis.flush()
        _finish(redis)


def _require_file(file: Path, is_expected: bool) -> None:
    """Connecting would make an empty one."""
    if not (file if is_expected else file.parent).exists():
        raise _refusal(f"its database {file} is missing")


@contextmanager
def _alone(engine: Engine) -> Iterator[None]:
    """Wait for a lock that goes with its process, however that ends."""
    if engine.name == "sqlite":
        # The folder's, because closing any handle on the file would drop SQLite's own locks.
        folder = os.open(Path(engine.url.database or "").parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)
    else:
        with outages(), engine.begin() as db:
            db.execute(text(f"SELECT pg_advisory_xact_lock({LOCK})"))
            yield


def _require_own_database(store: Store, engine: Engine) -> None:
    """This only reads, and takes the tables of any release."""
    redis, sql = pairing.read(store), {}
    with outages(), engine.connect() as db:
        if inspect(db).has_table("identity"):
            sql = dict(db.execute(text("SELECT * FROM identity")).mappings().first() or {})
    is_own = sql.get("id") == redis.id if redis.id else not sql.get("paired")
    if not is_own:
        raise _refusal("this database is not the one that belongs with this Redis")
    if sql.get("serial", 0) < (redis.serial or 0):
        raise _refusal("this database is an older copy than the one that the upgrade began with")


def _refusal(cause: str) -> StoreError:
    return StoreError(
        f"The stored data needs upgrading, but {cause}. Nothing was changed. Check"
        " QUINCE_DATABASE_URL, or run `quince archivist --adopt` to go on with that one as it is."
    )


def _begin(server: Server, old_format: str, adopt: bool) -> OldRedis:
    """Stop the earlier release, and bring the tables up to date."""
    store, mark = server.store, f"{old_format}-to-{FORMAT}"
    if not (adopt or pairing.read(store).id):
        database_id = server.database.prepare().id
        # Of two services with different databases, the first wins and the other stops here.
        pairing.offer(store, database_id, replacing=False)
        _require_own_database(store, server.database.engine)
    is_untouched = store.call("GET", key("format")) != mark
    must_wait = [("HSET", STATE, "must_wait", 1)] if health.alive(store) else []
    redis = OldRedis(store)
    redis.take_over(("SET", key("format"), mark), *must_wait)
    if store.call("HGET", STATE, "must_wait"):
        time.sleep(STOP_SECONDS)
        redis.write_now(("HDEL", STATE, "must_wait"))
    try:
        server.database.prepare()
    except StoreError:
        if is_untouched:  # The earlier release can then run again until the fault is mended.
            with suppress(StoreError):
                redis.write_now(("SET", key("format"), old_format), ("DEL", STATE))
        raise
    server.open(adopt)
    return redis


def _drop_obsolete(_server: Server, redis: OldRedis) -> None:
    """First, which makes room. And a high score must not outlast the sign that it is to go."""
    for start in OBSOLETE:
        for rest in redis.store.scan(PREFIX + start):
            redis.write(("UNLINK", PREFIX + start + rest))


def _finish(redis: OldRedis) -> None:
    for entry in redis.old_outbox():
        kind, _, subject = entry.partition(":")
        closed = [redis.to_outbox(f"closed {subject}")] if kind == "closed" else []
        redis.write(("ZREM", key("outbox"), entry), *closed)
    redis.write_now(
        ("UNLINK", *(PREFIX + each for each in ("usernames", "held", "written", "weighings"))),
        ("HDEL", key("archive"), "scan_wanted", "scanned"),
        ("SET", key("format"), FORMAT),
        ("DEL", STATE),
    )
