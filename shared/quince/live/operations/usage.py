"""Who uses the storage. An owner here is `address:DIGEST` or `player:ID`."""

from dataclasses import dataclass

from quince.live.core.connection import Store
from quince.live.core.encoding import pairs
from quince.live.core.keys import PREFIX, key, room_id, room_kind
from quince.live.core.limits import CONSTANTS, DAY_MS

KINDS = ("address", "player")
LOOKED_AT = 1000


@dataclass(frozen=True)
class Usage:
    owner: str
    bytes: int
    name: str | None
    """The name of an owner who is a player."""


@dataclass(frozen=True)
class Item:
    """What one owner uses in one room or player."""

    subject: str
    bytes: int
    made: bool
    """Whether they made it, and did not just write there as a guest."""


def largest(store: Store, count: int) -> list[Usage]:
    """The `count` addresses that use most of Redis, and then as many players."""
    top = _top(store, "held", LOOKED_AT).items()
    by_kind = ([each for each in top if room_kind(each[0]) == kind] for kind in KINDS)
    return [_usage(store, *each) for found in by_kind for each in found[:count]]


def largest_writers(store: Store, count: int) -> list[Usage]:
    """The owners who have used most of their allowance for the archive."""
    now = store.now()
    found = [
        _usage(store, owner, (refilled_at - now) * _bytes_a_day(owner) // DAY_MS)
        for owner, refilled_at in _top(store, "written", count).items()
        if refilled_at > now
    ]
    return sorted(found, key=lambda each: -each.bytes)


def is_over_quota(store: Store, usage: Usage) -> bool:
    """Whether one of the `largest` is refused anything new."""
    free, least = (int(each or 0) for each in store.call("HMGET", key("space"), "free", "least"))
    part = CONSTANTS["PLAYERS_IN_QUOTA"] if room_kind(usage.owner) == "player" else 1
    return usage.bytes > max(free / part, least)


def items(store: Store, owner: str) -> list[Item]:
    """An owner's items, largest first. It reads everyone's usage, so no request may call it."""
    place, found = KINDS.index(room_kind(owner)), []
    for subject in store.call("ZRANGE", key("measurements"), 0, -1):
        usage = store.call("HGETALL", key("usage", room=subject))
        theirs = [each for each in usage if " " in each and each.split()[place] == room_id(owner)]
        if theirs:
            size = sum(int(usage[each]) for each in theirs)
            found.append(Item(subject, size, usage.get("owner") in theirs))
    return sorted(found, key=lambda each: -each.bytes)


def _top(store: Store, name: str, count: int) -> dict[str, int]:
    flat = store.call("ZRANGE", key(name), 0, count - 1, "REV", "WITHSCORES")
    return {owner: int(float(score)) for owner, score in pairs(flat).items()}


def _usage(store: Store, owner: str, size: int) -> Usage:
    return Usage(owner, size, store.call("HGET", PREFIX + owner, "name"))


def _bytes_a_day(owner: str) -> int:
    return CONSTANTS[f"{room_kind(owner).upper()}_BYTES_A_DAY"]
