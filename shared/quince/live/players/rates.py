"""Rate limits. They are counted in Redis, so all lobbies share them."""

from typing import NamedTuple

from quince.live.core.connection import Store
from quince.live.players import scripts


class Rate(NamedTuple):
    name: str
    per_second: float
    burst: int

    def dump(self) -> str:
        return f"{round(1_000_000 / self.per_second)} {self.burst}"


PLAYER = Rate("player", 15, 200)
CROWD = Rate("crowd", 800, 8000)
"""All the players behind one address. A request that PLAYER refuses is not counted here, so one
token cannot use up its neighbours' allowance."""
STRANGERS = Rate("strangers", 200, 3000)
"""Requests from one address with no valid token."""
NEW_PLAYERS = Rate("new-players", 0.5, 600)
PASSWORDS = Rate("passwords", 3, 600)
"""Requests from one address that have a password hashed, whether it is right or wrong."""
DEVICE_CODES = Rate("device-codes", 1 / 30, 20)
"""Of one player."""


def spend(store: Store, rate: Rate, address: str) -> None:
    store.run(scripts.spend_rate(rate=rate.dump(), name=rate.name, address=address))


def refund(store: Store, rate: Rate, address: str) -> None:
    store.run(scripts.refund_rate(rate=rate.dump(), name=rate.name, address=address))
