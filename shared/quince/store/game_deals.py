"""Where a solo game's board comes from: the stock, an order to a solver, or the day's own."""

import json
from dataclasses import asdict, replace

from quince.lexicon.language import Language
from quince.rules.ruleset import BOGGLY, Rules
from quince.store.connection import Store, to_json
from quince.store.deals import Order
from quince.store.keys import key, new_id
from quince.store.limits import DAY_MS
from quince.store.records import Deal

STOCK_SIZE = 16
ORDER_LIFE_MS = 15_000


def stock_order(language: str) -> Order:
    return Order(language, BOGGLY, numbered=True)


def from_stock(store: Store, language: Language, order: Order) -> Deal | None:
    """A solved game that suits the order, if one is ready."""
    if replace(order, rules=order.rules.for_dealing()) != replace(
        stock_order(language.id), rules=BOGGLY.for_dealing()
    ):
        return None
    stored = store.run("take_stock", language=language.id, version=language.version)
    return replace(Deal.load(stored), rules=order.rules) if stored else None


def add_to_stock(store: Store, deal: Deal) -> bool:
    """Returns whether there is room for more."""
    ids = {"language": deal.language, "version": deal.version}
    return bool(store.run("fill_stock", deal=deal.dump(), size=STOCK_SIZE, **ids) > 0)


def stop_stocking(store: Store, language: str) -> None:
    store.call("ZREM", key("timers"), f"deal:stock:{language}")


def place(store: Store, order: Order) -> str:
    """Returns the order's room, which is the subject of its job."""
    room = f"order:{new_id(16)}"
    store.run("place_order", room=room, order=to_json(asdict(order)), life_ms=ORDER_LIFE_MS)
    return room


def placed(store: Store, room: str) -> Order | None:
    """The order, if a lobby still waits for it."""
    stored, answer = store.call("HMGET", key("room", room=room), "order", "deal")
    if stored is None or answer is not None:
        return None
    fields = json.loads(stored)
    return Order(**fields | {"rules": Rules(**fields["rules"])})


def fill(store: Store, room: str, deal: Deal) -> None:
    store.run("fill_order", room=room, deal=deal.dump())


def answer(store: Store, room: str) -> Deal | None:
    stored = store.call("HGET", key("room", room=room), "deal")
    return Deal.load(stored) if stored else None


def withdraw(store: Store, room: str) -> None:
    store.call("DEL", key("room", room=room))


def daily(store: Store, language: str, day: str) -> Deal | None:
    stored = store.call("GET", key("daily", language=language, day=day))
    return Deal.load(stored) if stored else None


def make_daily(store: Store, day: str, deal: Deal) -> Deal:
    """Offer a random game as the day's board. Returns whichever was offered first."""
    name = key("daily", language=deal.language, day=day)
    store.call("SET", name, deal.dump(), "NX", "PX", 2 * DAY_MS)
    return daily(store, deal.language, day) or deal
