"""Who holds the storage. A holder is `address:DIGEST` or `player:ID`."""

from dataclasses import dataclass

from quince.store.core.connection import Store
from quince.store.core.encoding import pairs
from quince.store.core.keys import PREFIX, key, room_id, room_kind
from quince.store.core.limits import CONSTANTS, DAY_MS

KINDS = ("address", "player")
LOOKED_AT = 1000


@dataclass(frozen=True)
class Holding:
    holder: str
    bytes: int
    name: str | None
    """A player's."""


@dataclass(frozen=True)
class Stake:
    """A holder's part in a room, a challenge or a player."""

    subject: str
    bytes: int
    owns: bool


def largest(store: Store, count: int) -> list[Holding]:
    """In Redis: so many addresses, and then so many players."""
    top = _top(store, "held", LOOKED_AT).items()
    by_kind = ([each for each in top if room_kind(each[0]) == kind] for kind in KINDS)
    return [_holding(store, *each) for found in by_kind for each in found[:count]]


def largest_writers(store: Store, count: int) -> list[Holding]:
    """By how much of their allowance for the archive is used."""
    now = store.now()
    found = [
        _holding(store, holder, (whole_at - now) * _bytes_a_day(holder) // DAY_MS)
        for holder, whole_at in _top(store, "written", count).items()
        if whole_at > now
    ]
    return sorted(found, key=lambda each: -each.bytes)


def is_over(store: Store, holding: Holding) -> bool:
    """Whether one of the `largest` is refused anything new."""
    free, least = (int(each or 0) for each in store.call("HMGET", key("space"), "free", "least"))
    part = CONSTANTS["PLAYERS_IN_SHARE"] if room_kind(holding.holder) == "player" else 1
    return holding.bytes > max(free / part, least)


def stakes(store: Store, holder: str) -> list[Stake]:
    """Largest first. It reads every claim, so no request may call it."""
    place, found = KINDS.index(room_kind(holder)), []
    for subject in store.call("ZRANGE", key("weighings"), 0, -1):
        claims = store.call("HGETALL", key("claims", room=subject))
        theirs = [each for each in claims if " " in each and each.split()[place] == room_id(holder)]
        if theirs:
            size = sum(int(claims[each]) for each in theirs)
            found.append(Stake(subject, size, claims.get("owner") in theirs))
    return sorted(found, key=lambda each: -each.bytes)


def _top(store: Store, name: str, count: int) -> dict[str, int]:
    flat = store.call("ZRANGE", key(name), 0, count - 1, "REV", "WITHSCORES")
    return {holder: int(float(score)) for holder, score in pairs(flat).items()}


def _holding(store: Store, holder: str, size: int) -> Holding:
    return Holding(holder, size, store.call("HGET", PREFIX + holder, "name"))


def _bytes_a_day(holder: str) -> int:
    return CONSTANTS[f"{room_kind(holder).upper()}_BYTES_A_DAY"]
