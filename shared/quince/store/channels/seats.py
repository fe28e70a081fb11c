"""Taking, keeping and giving up seats."""

from dataclasses import dataclass
from typing import Literal

from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.keys import channel_room, key


@dataclass(frozen=True)
class Mask:
    """What stands in for a player's name where that is too rude to show."""

    name: str
    worn: Literal["never", "if_family_safe", "always"]


def join(store: Store, channel_id: str, player: str, mask: Mask) -> None:
    room = channel_room(channel_id)
    store.run(
        scripts.join(room=room, id=channel_id, player=player, mask=mask.name, masked=mask.worn)
    )


def change(
    store: Store, channel_id: str, asker: str, target: str, team: str | None, name: str | None
) -> None:
    room = channel_room(channel_id)
    store.run(scripts.change_seat(room=room, player=asker, target=target, team=team, name=name))


def leave(store: Store, channel_id: str, player: str) -> None:
    store.run(scripts.leave(room=channel_room(channel_id), player=player, for_good=False))


def keep_seat(store: Store, channel_id: str, player: str) -> None:
    store.run(scripts.keep_seat(room=channel_room(channel_id), player=player))


def leave_soon(store: Store, channel_id: str, player: str, seconds: int) -> None:
    store.run(scripts.leave_soon(room=channel_room(channel_id), player=player, seconds=seconds))


def show_name(
    store: Store, player: str, mask: Mask, was: str | None = None, channel_id: str | None = None
) -> None:
    """In one channel, or else in all of theirs."""
    store.run_all(
        [
            scripts.rename_seat(room=room, player=player, was=was, mask=mask.name, masked=mask.worn)
            for room in ([channel_room(channel_id)] if channel_id else _rooms(store, player))
        ]
    )


def leave_all(store: Store, player: str) -> None:
    """For a player who is being deleted: their totals go too, and their role as host."""
    rooms = _rooms(store, player)
    store.run_all([scripts.leave(room=room, player=player, for_good=True) for room in rooms])


def _rooms(store: Store, player: str) -> list[str]:
    return list(map(channel_room, store.call("SMEMBERS", key("visited", player=player))))
