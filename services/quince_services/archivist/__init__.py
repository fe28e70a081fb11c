"""The archivist: carries out the outbox, so that all that is finished reaches SQL exactly once.
It also opens and closes contests.

Any number may run. A failover cannot undo a commit to SQL, so it reads only what the replicas hold.
"""

import logging
import signal
import threading
import time
from contextlib import suppress

from sqlalchemy import select

from quince import logs, starting, subprocesses
from quince.db import scrubbing
from quince.db.tables import identity
from quince.errors import DatabaseAwayError, StoreError, UnavailableError
from quince.groups import clock, rosters
from quince.live.core.connection import confirming_reads
from quince.live.operations import health, outbox, pairing
from quince.live.operations.outbox import Entry, Kind
from quince.moderation import reports, site
from quince.people import accounts
from quince.record import archiving
from quince.record.restoring import restore_copies
from quince.server import Server
from quince.settings import Settings

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2
UPKEEP_SECONDS = 1
STATEMENT_SECONDS = 60
BATCH = 100
RETRY_SECONDS = 60
"""For an entry that breaks the archivist. The others go ahead of it."""
ADOPT = "To go on with this database as it is, run `quince archivist --adopt`."


def run(settings: Settings, adopt: bool = False) -> None:
    logs.configure("archivist", settings.log_level)
    server = Server.of(settings, starting.wait(settings, adopt), STATEMENT_SECONDS)
    subprocesses.rehearse(server.database.prepare)  # Alembic is needed once, and takes 13 MB.
    scrubbing.start(server.store, server.database.engine)
    stopping, put_off = threading.Event(), dict[Entry, float]()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())

    with health.heartbeat(server.store, "archivist"):
        while not stopping.is_set():
            try:
                server.open(adopt)
                adopt, upkeep_at = False, 0.0
                while not stopping.is_set():
                    if not tick(server, put_off) and time.monotonic() < upkeep_at:
                        stopping.wait(POLL_SECONDS)
                    if time.monotonic() >= upkeep_at:
                        has_more = upkeep(server)
                        upkeep_at = time.monotonic() + (0 if has_more else UPKEEP_SECONDS)
            except UnavailableError as error:
                _report(server, error)
                stopping.wait(1)


@confirming_reads()
def tick(server: Server, put_off: dict[Entry, float]) -> int:
    """Work through some of the outbox. Returns how many entries were done.

    `put_off` has the time at which each entry that has failed is tried again.
    """
    done = 0
    for entry in outbox.oldest(server.store, BATCH + len(put_off)):
        if put_off.get(entry, 0) > time.monotonic():
            continue
        try:
            if entry.kind is Kind.CLOSED:
                reports.keep_sheets(server, entry.subject)
            archiving.carry_out(server, entry)
        except UnavailableError:
            raise
        except Exception:
            log.exception("archiving failed", extra={"entry": entry.kind})
            put_off[entry] = time.monotonic() + RETRY_SECONDS
        else:
            put_off.pop(entry, None)
            done += 1
    return done


@confirming_reads()
def upkeep(server: Server) -> bool:
    """Notice if the two stores disagree about the past, mend Redis's copies, and run the contests'
    clock. Returns whether there may be more to do at once."""
    store = server.store
    confirmed = server.query(lambda db: db.scalar(select(identity.c.confirmed)))
    if confirmed != (pairing.read(store).serial or 0):
        server.compare_stores()
    redis = pairing.read(store)
    if redis.lacks_copies:
        if redis.went_back_at:
            log.error("Redis was put back to an earlier state", extra={"at": redis.went_back_at})
        restore_copies(server)
        rosters.finish_copying(server, everything=True)
        pairing.note(store, "lacks_copies", None)
    if redis.trouble:
        pairing.note(store, "trouble", None)
    accounts.finish_copying(server)
    site.copy_to_redis(server)
    return clock.tick(server) > 0


def _report(server: Server, error: UnavailableError) -> None:
    """Where `quince status` finds it. What waiting cannot mend stops the archivist."""
    if isinstance(error, DatabaseAwayError):
        cause = f"{error} {ADOPT}" if error.reason != "archive_away" else str(error)
        with suppress(UnavailableError):
            pairing.note(server.store, "trouble", cause)
        if error.reason != "archive_away" or type(error.__cause__) is StoreError:
            raise StoreError(cause) from None
    log.warning("waiting", extra={"cause": str(error)})
