"""Opening SQLite or PostgreSQL so that no call hangs, and wording what goes wrong."""

import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from quince.db.limits import POOL_SIZE, TIMEOUT_SECONDS, unlimited
from quince.errors import StoreError, UnavailableError

TRY_MS = 8
"""How long SQLite may wait for its write lock at one try."""


def open_engine(url: str, timeout: float = TIMEOUT_SECONDS) -> Engine:
    """Connects when first used. A statement, or a wait for a lock, may take `timeout` seconds."""
    try:
        parsed = _parse(url)
        if parsed.get_backend_name() == "sqlite" and parsed.database not in (None, "", ":memory:"):
            return _open_sqlite(parsed, timeout)
        if parsed.get_backend_name() in ("postgres", "postgresql"):
            # Not at the top: the driver takes 10 MB, and most servers use SQLite.
            from quince.db.postgres import open_postgres

            return open_postgres(parsed, timeout)
    except (exc.ArgumentError, TypeError, ValueError):
        pass
    raise StoreError(
        "QUINCE_DATABASE_URL is not a database that Quince can use. Write it as"
        " postgresql://USER:PASSWORD@HOST/NAME or sqlite:////PATH."
    )


@contextmanager
def no_time_limit() -> Iterator[None]:
    """Transactions that this thread begins inside may take, and wait, as long as they need."""
    token = unlimited.set(True)
    try:
        yield
    finally:
        unlimited.reset(token)


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Reads the whole database as it was at the first query, and holds up no writer."""
    with no_time_limit(), outages(), engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that is going to write. On SQLite it begins by taking the one write lock."""
    with outages(), engine.connect() as db, db.execution_options(writes=True).begin():
        yield db


@contextmanager
def outages() -> Iterator[None]:
    """Turns the driver's errors into UnavailableError, or StoreError if the host must act."""
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError) as error:
        cause = getattr(error, "orig", error)
        line = str(cause).partition("\n")[0]
        state = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
        if state in ("53100", "SQLITE_FULL") or "No space left on device" in line:
            raise UnavailableError("The database's disk is full. Free some space.") from error
        if state.startswith("SQLITE_IOERR"):
            raise UnavailableError("The database's disk is full or failing.") from error
        if state in ("42501", "3F000"):
            raise StoreError(
                f"The database's user lacks a right ({line}). Make that user the owner of the"
                " database, or run GRANT ALL ON SCHEMA public TO that user."
            ) from None
        if state in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise StoreError(f"The database is damaged ({line}). Restore a backup.") from None
        # 25006: a standby takes no writes. 25P03: this client was idle in a transaction.
        away = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
        if isinstance(error, away) or state in ("25006", "25P03"):
            raise UnavailableError(f"The database is not available: {line}") from error
        raise


def _parse(url: str) -> URL:
    """A password may hold `@`. Left as it is, the rest of it would be logged as a host's name."""
    place = r"@[^@/?]*(?:/[^@?]*)?(?:\?\w+=.*)?"
    if found := re.fullmatch(rf"(postgres[^:]*://[^:/]*:)(.*?)({place})", url):
        url = found[1] + quote(found[2], safe="%") + found[3]
    return make_url(url)


def _open_sqlite(url: URL, timeout: float) -> Engine:
    engine = create_engine(
        url, connect_args={"timeout": timeout}, pool_size=POOL_SIZE, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def set_modes(connection: sqlite3.Connection, _: object) -> None:
        _make_private(connection.execute("PRAGMA database_list").fetchone()[2])
        # Services that start together all ask for this, and SQLite does not wait its turn for it.
        _while_busy(lambda: connection.execute("PRAGMA journal_mode=wal"), timeout)
        for mode in ("synchronous=full", "secure_delete=on", "foreign_keys=on"):
            connection.execute(f"PRAGMA {mode}")

    @event.listens_for(engine, "begin")
    def set_limits(connection: Connection) -> None:
        milliseconds = 2**31 - 1 if unlimited.get() else int(timeout * 1000)
        if connection.get_execution_options().get("writes"):
            # Left to itself, SQLite soon looks only ten times a second, and so can miss every gap
            # between the transactions of a busy writer.
            connection.exec_driver_sql(f"PRAGMA busy_timeout={TRY_MS}")
            _while_busy(lambda: connection.exec_driver_sql("BEGIN IMMEDIATE"), milliseconds / 1000)
        connection.exec_driver_sql(f"PRAGMA busy_timeout={milliseconds}")

    return engine


def _while_busy(statement: Callable[[], object], seconds: float) -> None:
    """Run the statement again and again, until no other connection's lock is in its way."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            statement()
            return
        except (sqlite3.OperationalError, exc.OperationalError) as error:
            code = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
            if not code.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.001)


def _make_private(database: str) -> None:
    """SQLite gives the two files that it adds later the mode of the first."""
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError, PermissionError):
            Path(database + ending).chmod(0o600)
