"""Freeing what one address or player holds, for the operator. It works on a full Redis."""

from collections.abc import Callable

from quince.actions.players import delete_player
from quince.store import channels
from quince.store.core.connection import Store
from quince.store.core.keys import room_id, room_kind
from quince.store.operations import holders, weighing
from quince.store.operations.holders import Stake

REMOVED: dict[str, Callable[[Store, str], object]] = {
    "channel": channels.close,
    "player": delete_player,
}
"""A player's games and challenges go with them."""


def removable(store: Store, holder: str) -> list[Stake]:
    """The channels and players that the holder made."""
    owned = (each for each in holders.stakes(store, holder) if each.owns)
    return [each for each in owned if room_kind(each.subject) in REMOVED]


def remove(store: Store, stakes: list[Stake]) -> None:
    for stake in stakes:
        REMOVED[room_kind(stake.subject)](store, room_id(stake.subject))
    weighing.weigh_soon(store, [stake.subject for stake in stakes])
