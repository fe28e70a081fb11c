"""Opening PostgreSQL so that no call hangs."""

import time
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Engine, create_engine, event

from quince.db.limits import POOL_SIZE, TIMEOUT_SECONDS, unlimited
from quince.errors import StoreError

CONNECT_SECONDS = 2
IDLE_SECONDS = 5
"""PostgreSQL ends a transaction whose client says nothing for this long, and frees its locks."""
OTHER_DRIVERS_OPTIONS = ("pgbouncer", "connection_limit", "pool_timeout", "supa")
"""Hosting companies put these in the URLs that they hand out, and libpq refuses them."""


class _TimedConnection(psycopg.Connection[Any]):
    """A frozen server enforces no time limit, and its kernel keeps the socket alive."""

    seconds = TIMEOUT_SECONDS

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, None if unlimited.get() else self.seconds)
        except psycopg.errors._WaitTimeout:
            self.close()
            raise psycopg.OperationalError(f"no answer in {self.seconds:g} seconds") from None


def open_postgres(url: URL, timeout: float) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg").difference_update_query(OTHER_DRIVERS_OPTIONS),
        # A transaction pooler cannot pass prepared statements on.
        connect_args={"prepare_threshold": None, "client_encoding": "utf8"},
        pool_size=POOL_SIZE,
        pool_pre_ping=True,
        hide_parameters=True,
    )
    retry_at = 0.0

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, _args: object, options: Any) -> Any:
        nonlocal retry_at
        # Or each request that queued for a thread meanwhile would wait its own turn to fail.
        if time.monotonic() < retry_at:
            raise psycopg.OperationalError("connection timeout expired")
        try:
            connection = _TimedConnection.connect(**{"connect_timeout": CONNECT_SECONDS, **options})
        except psycopg.errors.ConnectionTimeout:
            retry_at = time.monotonic() + 1
            raise
        except psycopg.ProgrammingError as error:
            raise StoreError(f"QUINCE_DATABASE_URL: {str(error).strip()}. Remove it.") from None
        connection.seconds = timeout
        encoding = connection.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            connection.close()
            raise StoreError(
                f"The database's encoding is {encoding}, and Quince needs UTF8. Make one with"
                " CREATE DATABASE quince ENCODING 'UTF8' TEMPLATE template0."
            )
        return connection

    @event.listens_for(engine, "begin")
    def set_limits(connection: Connection) -> None:
        # For this transaction alone: behind a pooler, the session is other clients' too.
        busy, idle = (0, 0) if unlimited.get() else (int(timeout * 1000), IDLE_SECONDS * 1000)
        connection.exec_driver_sql(
            f"SET LOCAL statement_timeout = {busy};"
            f" SET LOCAL idle_in_transaction_session_timeout = {idle}"
        )

    return engine
