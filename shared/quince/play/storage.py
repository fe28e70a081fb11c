"""Freeing what one address or player holds, for the operator. It works on a full Redis."""

from collections.abc import Callable

from quince.live import channels
from quince.live.channels.lifecycle import host_of
from quince.live.core.connection import Store
from quince.live.core.keys import room_id, room_kind
from quince.live.operations import measuring, usage
from quince.live.players import identity
from quince.people.deleting import delete_player

REMOVED: dict[str, Callable[[Store, str], object]] = {
    "channel": channels.close,
    "player": delete_player,
}
"""A player's games and challenges go with them."""


def removable(store: Store, owner: str) -> tuple[list[str], list[str]]:
    """The channels and players that an owner made, and the accounts that are spared.

    An address may be a whole school's. So an account goes only if it is itself the `owner`, and so
    do the channels that it hosts.
    """
    subjects, spared = [], set()
    for item in usage.items(store, owner):
        kind, id_ = room_kind(item.subject), room_id(item.subject)
        if item.made and kind in REMOVED:
            player_id = id_ if kind == "player" else host_of(store, id_)
            player = identity.read(store, player_id) if player_id else None
            if player and player.username and owner != f"player:{player.id}":
                spared.add(f"player:{player.id}")
            else:
                subjects.append(item.subject)
    return subjects, sorted(spared)


def remove(store: Store, subjects: list[str]) -> None:
    for subject in subjects:
        REMOVED[room_kind(subject)](store, room_id(subject))
    measuring.measure_next(store, subjects)
