"""Clearing what was deleted, such as a player's name, out of the logs that the stores keep."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from sqlalchemy import Engine

from quince.db.engine import outages
from quince.errors import StoreError, UnavailableError
from quince.live.core.connection import Store
from quince.live.operations import durability

log = logging.getLogger(__name__)

FIRST_SECONDS = 10
"""Soon after a start, since a server may run for only a lesson at a time."""
EVERY_SECONDS = 6 * 3600
RETRY_SECONDS = 60


def start(store: Store, engine: Engine) -> None:
    """Keep at it, on threads of their own, for as long as this process runs."""
    for scrub in (partial(durability.rewrite_logs, store), partial(empty_sqlite_log, engine)):
        threading.Thread(target=_repeat, args=(scrub,), name="scrubbing", daemon=True).start()


def empty_sqlite_log(engine: Engine) -> None:
    """`secure_delete` wipes a row in the database, but its older copies stay in the -wal file."""
    if engine.name != "sqlite":
        return
    with outages(), engine.connect() as connection:
        # While it waited for a reader to end, it would hold up every writer.
        connection.exec_driver_sql("PRAGMA busy_timeout=0")
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise UnavailableError("The database's log is in use.")


def _repeat(scrub: Callable[[], None]) -> None:
    pause = FIRST_SECONDS
    while True:
        time.sleep(pause)
        try:
            scrub()
            pause = EVERY_SECONDS
        except StoreError as error:
            log.info("scrubbing put off", extra={"cause": str(error)})
            pause = RETRY_SECONDS
