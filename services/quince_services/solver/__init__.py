"""The solver: deals each board and works out its whole solution before anyone plays it."""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from random import Random

from quince import jobs, logs, starting, subprocesses
from quince.errors import UnavailableError
from quince.lexicon.shipped import is_shipped
from quince.live import languages
from quince.live.channels import lifecycle, next_board
from quince.live.core.connection import Store
from quince.live.core.keys import room_id, room_kind
from quince.live.games import boards
from quince.live.rounds.records import Deal
from quince.rules import house
from quince.settings import Settings
from quince_services.solver import index_files
from quince_services.solver.builder import Builder, NotReadyError
from quince_services.solver.dealer import Dealer, NoLanguageError

log = logging.getLogger(__name__)


def run(settings: Settings) -> None:
    logs.configure("solver", settings.log_level)
    store = starting.wait(settings)
    dealer = Dealer(store, settings.cache_dir)
    # Build the English index and compile the search now, so that "ready" means ready.
    subprocesses.rehearse(
        lambda: Builder(Store.connect(store.url), settings.cache_dir).build_here("en")
    )
    with suppress(UnavailableError):
        while fill_stock(store, dealer, "stock:en"):
            pass
    dealer.light = True
    with jobs.beside(partial(_run_heavy, settings)):
        jobs.work(store, "solver", handlers(store, dealer))


def _run_heavy(settings: Settings) -> None:
    store = Store.connect(settings.store_url())
    with closing(Builder(store, settings.cache_dir)) as builder:
        with suppress(UnavailableError):
            offered = languages.every(store)
            index_files.sweep(settings.cache_dir, offered)
            # A shipped list is built when it is first played: most servers never play most.
            builder.build_ahead(filterfalse(is_shipped, offered))
        dealer = Dealer(store, settings.cache_dir, builder)
        jobs.work(store, "solver", handlers(store, dealer), jobs.Lane.HEAVY)


def handlers(store: Store, dealer: Dealer) -> jobs.Handlers:
    by_kind: dict[str, Callable[[Store, Dealer, str], object]] = {
        "channel": deal_for_channel,
        "order": deal_for_game,
        "stock": fill_stock,
    }

    def deal(subject: str) -> None:
        # The work stays pending, so this job comes again in a second.
        with suppress(NotReadyError):
            by_kind[room_kind(subject)](store, dealer, subject)

    return {"deal": deal}


def deal_for_channel(store: Store, dealer: Dealer, room: str) -> None:
    if wanted := next_board.pending(store, room):
        try:
            deal = _with_house(store, dealer.deal(wanted.request), wanted.house)
        except (UnavailableError, NotReadyError, jobs.TooHeavyError):
            raise
        except NoLanguageError:
            lifecycle.close_after_round(store, room)
            return
        except Exception:
            log.exception("dealing failed", extra={"room": room})
            next_board.commit(store, wanted, None)
            return
        next_board.commit(store, wanted, deal)


def _with_house(store: Store, deal: Deal, players: list[house.HousePlayer]) -> Deal:
    rude = languages.dealt_with(store, deal.language, deal.version).rude
    polite = {word: entry for word, entry in deal.solution.items() if word not in rude}
    recordings = {
        each.id: house.play(house.LEVELS[each.level], polite, deal.rules, Random())
        for each in players
    }
    return replace(deal, recordings=recordings)


def deal_for_game(store: Store, dealer: Dealer, room: str) -> None:
    if request := boards.pending(store, room):
        with suppress(NoLanguageError):
            boards.fill(store, room, dealer.deal(request))


def fill_stock(store: Store, dealer: Dealer, subject: str) -> bool:
    """Add one game, so that no round waits behind many. Returns whether more are wanted."""
    language = room_id(subject)
    try:
        return boards.add_to_stock(store, dealer.deal(boards.stock_request(language)))
    except NoLanguageError:
        boards.stop_stocking(store, language)
        return False
