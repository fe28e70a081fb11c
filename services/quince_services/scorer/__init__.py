"""The scorer: turns each closed round into results and totals."""

import logging
from functools import partial

from quince import jobs, logs
from quince.settings import Settings
from quince.store import closings, languages
from quince.store.connection import Store
from quince.store.errors import UnavailableError
from quince_services.scorer.results import build_results

log = logging.getLogger(__name__)


def run(settings: Settings) -> None:
    logs.configure("scorer", settings.log_level)
    store = Store.connect(settings.store_url())
    store.wait_until_usable()
    jobs.work(store, "scorer", handlers(store))


def handlers(store: Store) -> jobs.Handlers:
    return {"score": partial(score_room, store)}


def score_room(store: Store, room: str) -> None:
    closing = closings.owed(store, room)
    if closing is None:
        return
    try:
        round_ = closing.round()
        language = languages.dealt_with(store, round_.deal.language, round_.deal.version)
        closings.commit(store, closing, round_, build_results(round_, language.hidden))
    except UnavailableError:
        raise
    except Exception:
        log.exception("scoring failed", extra={"room": room})
        closings.fail(store, closing)
