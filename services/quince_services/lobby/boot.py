"""Starting the application inside a gunicorn worker."""

import logging
import os
import sys

import gevent
from flask import Flask
from gunicorn.arbiter import Arbiter

from quince.settings import Settings
from quince.store.channels import standing
from quince.store.core.connection import Store
from quince.store.core.errors import StoreError, UnavailableError
from quince.store.operations import preflight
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
    except UnavailableError:
        # Answer 503 until it is back.
        gevent.spawn(_check_later, settings)
    except StoreError as error:
        log.error("stopping", extra={"cause": str(error)})
        sys.exit(Arbiter.WORKER_BOOT_ERROR)
    return app


def _check_later(settings: Settings) -> None:
    try:
        preflight.wait(settings.store_url())
    except StoreError as error:
        log.error("stopping", extra={"cause": str(error)})
        # The one status after which gunicorn does not start another worker.
        os._exit(Arbiter.WORKER_BOOT_ERROR)
