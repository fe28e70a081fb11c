"""The scorer: turns each closed round into results and totals."""

import logging
from dataclasses import replace
from functools import partial

from quince import jobs, logs
from quince.actions import scoring
from quince.lexicon.family import unseen_words
from quince.rules.rating_changes import with_ratings
from quince.settings import Settings
from quince.store import languages
from quince.store.core.connection import Store
from quince.store.core.errors import UnavailableError
from quince.store.operations import outbox
from quince.store.players import ratings
from quince.store.rounds.scoring import pending_round
from quince_services.scorer.results import build_results

log = logging.getLogger(__name__)


def run(settings: Settings) -> None:
    logs.configure("scorer", settings.log_level)
    store = Store.connect(settings.store_url())
    store.wait_until_usable()
    jobs.work(store, "scorer", handlers(store, settings.family_safe))


def handlers(store: Store, family_safe: bool = False) -> jobs.Handlers:
    return {"score": partial(score_room, store, family_safe=family_safe)}


def score_room(store: Store, room: str, family_safe: bool = False) -> None:
    """`family_safe` is the server's setting, which also holds for rounds dealt without it."""
    pending = pending_round(store, room)
    if pending is None:
        return
    try:
        round_ = pending.round()
        deal = round_.deal
        if family_safe:
            deal = replace(deal, rules=replace(deal.rules, family_safe=True))
            round_ = replace(round_, deal=deal)
        language = languages.dealt_with(store, deal.language, deal.version)
        unseen = unseen_words(language, deal.rules.family_safe, deal.solution)
        results = build_results(round_, unseen)
        if deal.rules.rated and outbox.archive_id(store):
            before = ratings.read(store, deal.language, list(round_.lists))
            results, _ = with_ratings(results, before)
        scoring.commit(store, pending, round_, results)
    except UnavailableError:
        raise
    except Exception:
        log.exception("scoring failed", extra={"room": room})
        scoring.fail(store, pending)
