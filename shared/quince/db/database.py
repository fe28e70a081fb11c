"""Reading and writing the database, once it is known to be the one that goes with Redis."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Row, exc, select

from quince.db.engine import open_engine, outages, writing
from quince.db.limits import TIMEOUT_SECONDS
from quince.db.migrating import migrate
from quince.db.tables import identity
from quince.errors import UnavailableError
from quince.live.operations.pairing import Pairing

Found = TypeVar("Found")

# Every transaction begins with one of these, and a statement is cheaper the second time.
_READ = select(identity)
_LOCK = identity.update().values(paired=True).returning(identity)


class WrongDatabaseError(UnavailableError):
    reason = "wrong_archive"
    message = (
        "This database is not the one that belongs with this Redis."
        " Check QUINCE_DATABASE_URL and QUINCE_REDIS_URL."
    )

    def __str__(self) -> str:
        return self.message


class OldDatabaseError(WrongDatabaseError):
    reason = "old_archive"
    message = (
        "This database is an older copy: it lacks results that Redis has handed over."
        " Put the newer one back, or restore both stores from one backup."
    )


class Commit(NamedTuple):
    serial: int
    confirmed: int | None
    """As it was before this commit."""


class Database:
    def __init__(self, url: str, timeout: float = TIMEOUT_SECONDS) -> None:
        self.engine = open_engine(url, timeout)

    def close(self) -> None:
        self.engine.dispose()

    def prepare(self) -> Row[Any]:
        """Make the tables, or bring them up to this release. Returns the row of `identity`."""
        migrate(self.engine)
        with outages(), self.engine.connect() as db:
            return db.execute(_READ).one()

    def forget_redis(self) -> None:
        """The Redis that it meets next is not held to what an earlier one had."""
        with writing(self.engine) as db:
            db.execute(identity.update().values(confirmed=None))

    def read(self, redis: Pairing, query: Callable[[Connection], Found]) -> Found:
        """`redis` must have been read before this is called, here and below."""
        with outages(), self.engine.connect() as db:
            _check(db, redis)
            return query(db)

    def write(
        self, redis: Pairing, change: Callable[[Connection], Found] | None
    ) -> tuple[Found | None, Commit]:
        """One transaction. Writers take turns, so each sees all that the one before did.

        With no `change` it only notes how far Redis has got.
        """
        with writing(self.engine) as db:
            row = _check(db, redis, locking=True)
            commit = Commit(row.serial + bool(change), row.confirmed)
            confirmed = max(row.confirmed or 0, redis.serial or 0)
            db.execute(identity.update().values(serial=commit.serial, confirmed=confirmed))
            return change(db) if change else None, commit


def _check(db: Connection, redis: Pairing, locking: bool = False) -> Row[Any]:
    try:
        row = db.execute(_LOCK if locking else _READ).one()
    except exc.DBAPIError as error:
        # PostgreSQL has a code for each, and SQLite only words.
        said = getattr(error.orig, "sqlstate", None) or str(error.orig)
        if said.startswith(("42P01", "no such table")):
            raise WrongDatabaseError from None
        if said.startswith(("42703", "no such column")):
            raise OldDatabaseError from None
        raise
    if row.id != redis.id:
        raise WrongDatabaseError
    if row.serial < (redis.serial or 0):
        raise OldDatabaseError
    return row
