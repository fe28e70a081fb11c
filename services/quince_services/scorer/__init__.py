"""The scorer: turns each closed round into results and totals."""

import logging
from dataclasses import replace
from functools import partial

from quince import jobs, logs, starting
from quince.errors import UnavailableError
from quince.lexicon.family import unseen_words
from quince.live import languages
from quince.live.core.connection import Store
from quince.live.rounds.results import unpack
from quince.live.rounds.scoring import ClosedRound, pending_round, size
from quince.play.results import build_results, revise_results
from quince.settings import Settings
from quince_services.scorer.committing import commit, fail

log = logging.getLogger(__name__)

LIGHT_WORDS = 5000
"""A round of this size takes about 50 ms: see `measure_round.lua`."""
LIGHT_LETTERS = 10_000
"""Of unknown words in a family-safe round, in which every part of each is looked up."""


def run(settings: Settings) -> None:
    logs.configure("scorer", settings.log_level)
    starting.wait(settings)

    def work(lane: jobs.Lane) -> None:
        store = Store.connect(settings.store_url())
        jobs.work(store, "scorer", handlers(store, settings.family_safe, lane), lane)

    with jobs.beside(partial(work, jobs.Lane.HEAVY)):
        work(jobs.Lane.LIGHT)


def handlers(
    store: Store, family_safe: bool = False, lane: jobs.Lane = jobs.Lane.HEAVY
) -> jobs.Handlers:
    light = lane is jobs.Lane.LIGHT
    return {"score": partial(score_room, store, family_safe=family_safe, light=light)}


def score_room(
    store: Store, room: str, family_safe: bool = False, light: bool = False, whole: bool = False
) -> None:
    """`family_safe` is the server's setting, which also holds for rounds dealt without it."""
    if light and size(store, room) > LIGHT_WORDS:
        raise jobs.TooHeavyError
    pending = pending_round(store, room, whole)
    if pending is None:
        return
    try:
        round_ = pending.round()
        deal = round_.deal
        if family_safe:
            deal = deal.made_family_safe()
            round_ = replace(round_, deal=deal)
        if light and deal.rules.family_safe and _unknown_letters(round_) > LIGHT_LETTERS:
            raise jobs.TooHeavyError
        language = languages.dealt_with(store, deal.language, deal.version)
        unseen = unseen_words(language, deal.rules.family_safe, deal.solution)
        if pending.earlier is None:
            results = build_results(round_, unseen)
        elif (earlier := unpack(pending.earlier)).rules == deal.rules:
            results = revise_results(round_, unseen, earlier)
        else:  # The server's setting has changed, and with it the words that are shown.
            score_room(store, room, family_safe, light, whole=True)
            return
        commit(store, pending, round_, results, unseen)
    except (UnavailableError, jobs.TooHeavyError):
        raise
    except Exception:
        log.exception("scoring failed", extra={"room": room})
        fail(store, pending)


def _unknown_letters(round_: ClosedRound) -> int:
    entered = (find.word for finds in round_.lists.values() for find in finds)
    return sum(len(word) for word in entered if word not in round_.deal.solution)
