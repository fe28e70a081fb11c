"""The solver: deals each board and works out its whole solution before anyone plays it."""

import logging
from functools import partial

from quince import jobs, logs
from quince.rules.ruleset import QUINCE
from quince.settings import Settings
from quince.store import deals
from quince.store.connection import Store
from quince.store.deals import Order
from quince.store.errors import UnavailableError
from quince_services.solver.dealer import Dealer

log = logging.getLogger(__name__)


def run(settings: Settings) -> None:
    logs.configure("solver", settings.log_level)
    store = Store.connect(settings.store_url())
    store.wait_until_usable()
    dealer = Dealer(store, settings.cache_dir)
    # Build the index and compile the search now, so that "ready" means ready.
    dealer.deal(Order("en", QUINCE))
    jobs.work(store, "solver", handlers(store, dealer))


def handlers(store: Store, dealer: Dealer) -> jobs.Handlers:
    return {"deal": partial(deal_for_channel, store, dealer)}


def deal_for_channel(store: Store, dealer: Dealer, room: str) -> None:
    # The order may change while a board is being dealt for it, so look again afterwards.
    while owed := deals.owed(store, room):
        try:
            deal = dealer.deal(owed.order)
        except UnavailableError:
            raise
        except Exception:
            log.exception("dealing failed", extra={"room": room})
            deals.commit(store, owed, None)
            return
        deals.commit(store, owed, deal)
