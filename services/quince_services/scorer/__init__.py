"""The scorer: turns each closed round into results and totals."""

import logging
from functools import partial

from quince import jobs, logs
from quince.actions import scoring
from quince.settings import Settings
from quince.store import languages
from quince.store.core.connection import Store
from quince.store.core.errors import UnavailableError
from quince.store.rounds.scoring import pending_round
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
    pending = pending_round(store, room)
    if pending is None:
        return
    try:
        round_ = pending.round()
        language = languages.dealt_with(store, round_.deal.language, round_.deal.version)
        scoring.commit(store, pending, round_, build_results(round_, language.hidden))
    except UnavailableError:
        raise
    except Exception:
        log.exception("scoring failed", extra={"room": room})
        scoring.fail(store, pending)
