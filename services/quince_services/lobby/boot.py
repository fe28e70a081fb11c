"""Starting the application inside a gunicorn worker."""

import logging
import os
import sys

import gevent
from flask import Flask
from gunicorn.arbiter import Arbiter

from quince import starting, subprocesses
from quince.errors import StoreError, UnavailableError
from quince.live.channels import standing
from quince.live.core.connection import OldFormatError, Store
from quince.live.operations import preflight
from quince.settings import Settings
from quince_services.lobby.app import create_app
from quince_services.lobby.http import admission

log = logging.getLogger(__name__)


def boot(settings: Settings) -> Flask:
    try:
        store = Store.connect(settings.store_url())
        app = create_app(settings, store)
        if settings.rate_limits:
            admitting = admission.wrap(app.wsgi_app, app.extensions["quince"].address)
            app.wsgi_app = admitting  # type: ignore[method-assign, assignment]
        preflight.check(store)
        standing.ensure(store, settings.family_safe)
    except (UnavailableError, OldFormatError):
        # Answer 503 until it is back, and upgraded.
        store.unchecked = True
        gevent.spawn(_check_later, settings, store)
    except StoreError as error:
        log.error("stopping", extra={"cause": str(error)})
        sys.exit(Arbiter.WORKER_BOOT_ERROR)
    return app


def _check_later(settings: Settings, store: Store) -> None:
    try:
        starting.wait(settings, run=subprocesses.run)
        store.unchecked = False
    except Exception as error:
        log.error("stopping", extra={"cause": str(error)}, exc_info=type(error) is not StoreError)
        # The one status after which gunicorn does not start another worker.
        os._exit(Arbiter.WORKER_BOOT_ERROR)
