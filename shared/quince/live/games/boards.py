"""Where a solo game's board comes from: the stock, a request to a solver, or the day's own."""

from dataclasses import asdict, replace
from hashlib import sha256

import msgspec

from quince.lexicon.language import Language
from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.core.keys import key, new_id
from quince.live.core.limits import DAY_MS
from quince.live.games import scripts
from quince.live.rounds.records import Deal, DealRequest
from quince.rules.ruleset import BOGGLY

STOCK_SIZE = 16
REQUEST_LIFE_MS = 15_000


def stock_request(language: str) -> DealRequest:
    return DealRequest(language, BOGGLY, numbered=True)


def from_stock(store: Store, language: Language, wanted: DealRequest) -> Deal | None:
    """A solved game that suits the request, if one is ready."""
    if replace(wanted, rules=wanted.rules.for_dealing()) != replace(
        stock_request(language.id), rules=BOGGLY.for_dealing()
    ):
        return None
    stored = store.run(scripts.take_stock(language=language.id, version=language.version))
    return replace(Deal.load(stored), rules=wanted.rules) if stored else None


def add_to_stock(store: Store, deal: Deal) -> bool:
    """Returns whether there is room for more."""
    add = scripts.fill_stock(
        language=deal.language, version=deal.version, deal=deal.dump(), size=STOCK_SIZE
    )
    return store.run(add) > 0


def has_stock(store: Store, language: Language) -> bool:
    return bool(store.call("EXISTS", key("stock", language=language.id, version=language.version)))


def stop_stocking(store: Store, language: str) -> None:
    store.call("ZREM", key("timers"), f"deal:stock:{language}")


def request(store: Store, wanted: DealRequest, occasion: str | None = None) -> str:
    """Returns the request's room, which is the subject of its job.

    All who ask for the same thing on the same `occasion` share one room, and so one deal.
    """
    text = to_json(asdict(wanted))
    name = sha256(f"{occasion} {text}".encode()).hexdigest()[:32] if occasion else new_id(16)
    room = f"order:{name}"
    store.run(scripts.request_deal(room=room, wanted=text, life_ms=REQUEST_LIFE_MS))
    return room


def pending(store: Store, room: str) -> DealRequest | None:
    """The request, if a lobby still waits for it."""
    stored, answer = store.call("HMGET", key("room", room=room), "order", "deal")
    if stored is None or answer is not None:
        return None
    return msgspec.json.decode(stored, type=DealRequest)


def fill(store: Store, room: str, deal: Deal) -> None:
    store.run(scripts.answer_deal_request(room=room, deal=deal.dump()))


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
