"""The archivist: moves each final result from Redis into SQL, exactly once.

It commits first, and only then has Redis drop its copy. A second try finds the row and changes
nothing, so any number of archivists may run, and be killed at any line. A failover cannot undo
a commit to SQL, so it reads only what the replicas hold.
"""

import logging
import signal
import threading

from quince import logs
from quince.archive.database import Archive, WrongArchiveError
from quince.settings import Settings
from quince.store.core.connection import Store, confirming_reads
from quince.store.core.errors import StoreError, UnavailableError
from quince.store.operations import health, outbox, preflight
from quince_services.archivist.tasks import carry_out

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2
BATCH = 100
RETRY_SECONDS = 60
"""For an entry that breaks the archivist. The others go ahead of it."""


def run(settings: Settings, adopt: bool = False) -> None:
    logs.configure("archivist", settings.log_level)
    url = settings.archive_url()
    if url is None:
        raise StoreError("An archivist needs a database. Set QUINCE_DATABASE_URL.")
    archive, store = Archive(url), preflight.wait(settings.store_url())
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())

    while not stopping.is_set():
        try:
            archive_id = open_archive(store, archive, adopt)
            adopt = False
            with health.heartbeat(store, "archivist"):
                while not stopping.is_set():
                    if not tick(store, archive, archive_id):
                        stopping.wait(POLL_SECONDS)
        except WrongArchiveError as error:
            advice = "To begin again with this database as it is, run `quince archivist --adopt`."
            raise StoreError(f"{error} {advice}") from None
        except UnavailableError as error:
            log.warning("waiting", extra={"cause": str(error)})
            stopping.wait(1)


@confirming_reads()
def open_archive(store: Store, archive: Archive, adopt: bool = False) -> str:
    """Returns the id that both share. A new archive is paired with a Redis that has none."""
    archive.migrate()
    archive_id, paired = archive.identity()
    # Redis is read second: another archivist gives it the id before it marks the archive.
    if paired and not adopt and outbox.archive_id(store) is None:
        raise WrongArchiveError
    if outbox.pair(store, archive_id, replacing=adopt) != archive_id:
        raise WrongArchiveError
    with archive.writing(archive_id):
        return archive_id


@confirming_reads()
def tick(store: Store, archive: Archive, archive_id: str) -> int:
    """Work through some of the outbox. Returns how many entries there were."""
    entries = outbox.due(store, BATCH)
    if len(entries) < BATCH and outbox.gather(store):
        entries = outbox.due(store, BATCH)
    for entry in entries:
        try:
            carry_out(store, archive, archive_id, entry)
        except UnavailableError:
            raise
        except Exception:
            log.exception("archiving failed", extra={"entry": entry.partition(":")[0]})
            outbox.put_off(store, entry, RETRY_SECONDS)
    return len(entries)
