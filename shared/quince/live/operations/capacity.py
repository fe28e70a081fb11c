"""How full and how durable Redis is."""

from typing import Any, NamedTuple

from quince.errors import RefusedError
from quince.live.core.connection import Store, outages
from quince.live.core.keys import key
from quince.live.operations import durability

RESERVED_ABOVE = 0.8
"""The rest of Redis's memory is kept for games that are under way."""


class Capacity(NamedTuple):
    used: int
    most: int
    """0 if no limit is known."""

    @property
    def free(self) -> int:
        """Below the reserve."""
        return int(RESERVED_ABOVE * self.most) - self.used

    @property
    def is_full(self) -> bool:
        return 0 < self.most < self.used

    @property
    def has_room(self) -> bool:
        return not self.most or self.free >= 0


def read(store: Store) -> Capacity:
    """Some managed services hide `maxmemory`. Then the operator's word on it counts."""
    memory = _info(store, "memory")
    most = memory.get("maxmemory") or store.call("HGET", key("space"), "stated") or 0
    return Capacity(memory["used_memory"], int(most))


def require_room(store: Store) -> None:
    if not read(store).has_room:
        raise RefusedError.because("storage_full")


def risks(store: Store) -> list[str]:
    """The settings of Redis under which an acknowledged word could be lost, as far as it tells."""
    with outages():
        found = durability.unsafe(durability.settings_of(store.text))
    return [f"{name} is {value}" for name, value in found.items()]


def _info(store: Store, section: str) -> dict[str, Any]:
    with outages():
        return store.text.info(section)
