"""Each player's and each address's quota of storage. `lua/lib/quota.lua` has the rule.

A write is charged at once to whoever made it, at a generous guess. A moment later the scheduler
measures the room or player that it went to, and corrects their usage to what Redis really holds.
So nothing has to report what it frees.
"""

from typing import Literal

from quince.live.core.connection import Store
from quince.live.core.idempotency import IdempotencyKey
from quince.live.players import scripts
from quince.live.players.addresses import Address
from quince.live.players.identity import Player

REQUEST_BYTES = 512
"""What a request may leave beside its body: an event, a seat, a vote."""


def owner_of(player: Player) -> str:
    """The player as the scripts name an owner, or "" with the limits off."""
    return f"{player.address.site} {player.id}" if player.address else ""


def charge_request(
    store: Store,
    player: Player,
    room: str | None,
    body_bytes: int,
    once: IdempotencyKey,
    step: Literal["new", "change", "free"],
    leaves_key: bool,
) -> None:
    """Before a request that may write. Raises `RefusedError` if the quota forbids this `step`."""
    store.run(
        scripts.charge_request(
            room=room or f"player:{player.id}",
            player=player.id,
            owner=owner_of(player),
            bytes=REQUEST_BYTES + body_bytes,
            request=once.request,
            step=step,
            leaves_key=leaves_key,
        )
    )


def charge_bytes(store: Store, player: Player, size: int) -> None:
    """For what a request stores far beyond its body. Raises `RefusedError` over the quota."""
    if player.address:
        charge_request(store, player, None, size, IdempotencyKey.of(None, None), "change", False)


def check_address(store: Store, address: Address) -> None:
    """Raise `RefusedError` if an address is over its quota."""
    store.run(scripts.check_owner(owner=f"{address.site} nobody"))


def record_owner(store: Store, subject: str, address: Address, player: str) -> None:
    """Charge a new room or player to whoever made it. Doing so again changes nothing."""
    store.run(scripts.record_owner(room=subject, owner=f"{address.site} {player}"))
