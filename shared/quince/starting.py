"""Reaching Redis as a service or a command starts, and upgrading an earlier release's data."""

import logging
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from quince.errors import DatabaseAwayError, StoreError, UnavailableError
from quince.live.core.connection import OldFormatError, Store
from quince.live.operations import health, preflight
from quince.settings import Settings
from quince.subprocesses import CrashError

log = logging.getLogger(__name__)

UPGRADING = "Upgrading the data of an earlier release. This is done once, and is safe to interrupt."
RETRY_SECONDS = 1


def connect(
    settings: Settings, url: str, say: Callable[[str], None], takes_over: bool = False
) -> Store:
    """A checked store for a command. Only one that `takes_over` stops an earlier release."""
    try:
        return preflight.connect(url)
    except OldFormatError:
        database_url = settings.archive_url()
    if not takes_over and health.alive(Store.connect(url)):
        raise StoreError(
            "An earlier release of Quince is running on this data. Use its `quince` command, or"
            " stop it so that this one can upgrade the data."
        )
    say(UPGRADING)
    _upgrade(url, database_url, adopt=False)
    return preflight.connect(url)


def wait(
    settings: Settings,
    adopt: bool = False,
    run: Callable[[Callable[[], None]], None] = lambda work: work(),
) -> Store:
    """A checked store for a service, as soon as there is one. `run` is given the upgrade to do."""
    url, told = settings.store_url(), set[str]()
    while True:
        try:
            return preflight.wait(url)
        except OldFormatError:
            if not told:
                log.warning(UPGRADING)
        try:
            run(partial(_upgrade, url, settings.archive_url(), adopt))
        except (UnavailableError, CrashError) as error:
            if str(error) not in told:
                log.warning("the upgrade is waiting", extra={"cause": str(error)})
            told.add(str(error))
            time.sleep(RETRY_SECONDS)


def _upgrade(redis_url: str, database_url: str, adopt: bool) -> None:
    # Not at the top: nearly every start has nothing to upgrade, and some services need no SQL.
    from quince.db.database import Database
    from quince.server import Server
    from quince.upgrading import upgrade

    with closing(Database(database_url)) as database:
        try:
            upgrade(Server(Store.connect(redis_url), database), adopt)
        except DatabaseAwayError as error:  # That kind cannot be passed out of a subprocess.
            raise UnavailableError(str(error)) from error
