"""How full and how durable Redis is."""

from typing import Any, NamedTuple

from quince.store.core.connection import Store, outages
from quince.store.core.errors import RefusedError

RESERVED_ABOVE = 0.8
"""The rest of Redis's memory is kept for games that are under way."""


class Capacity(NamedTuple):
    used: int
    most: int
    """0 if Redis has no `maxmemory`."""

    @property
    def has_room(self) -> bool:
        return not self.most or self.used <= RESERVED_ABOVE * self.most


def read(store: Store) -> Capacity:
    memory = _info(store, "memory")
    return Capacity(memory["used_memory"], memory["maxmemory"])


def require_room(store: Store) -> None:
    if not read(store).has_room:
        detail = "The server's storage is nearly full, so it takes nothing new. Play goes on."
        raise RefusedError("unavailable", detail, retry_after=60)


def risks(store: Store) -> list[str]:
    """The settings of Redis under which an acknowledged word could be lost."""
    found = []
    if not _info(store, "persistence")["aof_enabled"]:
        found.append("appendonly is off")
    if (policy := _info(store, "memory")["maxmemory_policy"]) != "noeviction":
        found.append(f"maxmemory-policy is {policy}")
    return found


def _info(store: Store, section: str) -> dict[str, Any]:
    with outages():
        return store.text.info(section)
