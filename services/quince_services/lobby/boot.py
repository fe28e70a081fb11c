"""Starting the application inside a gunicorn worker."""

import logging
import sys

from flask import Flask
from gunicorn.arbiter import Arbiter

from quince.settings import Settings
from quince.store.channels import standing
from quince.store.core.connection import Store
from quince.store.core.errors import StoreError, UnavailableError
from quince_services.lobby.app import create_app

log = logging.getLogger(__name__)


def boot(settings: Settings) -> Flask:
    try:
        store = Store.connect(settings.store_url())
        app = create_app(settings, store)
        store.check_format()
        standing.ensure(store, settings.family_safe)
    except UnavailableError as error:
        # Answer 503 until it is back. The heartbeat checks the format then.
        log.warning("waiting for Redis", extra={"cause": str(error)})
    except StoreError as error:
        log.error("stopping", extra={"cause": str(error)})
        sys.exit(Arbiter.WORKER_BOOT_ERROR)
    return app
