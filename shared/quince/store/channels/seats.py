"""Taking, keeping and giving up seats."""

from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.keys import channel_room, key


def join(store: Store, channel_id: str, player: str) -> None:
    store.run(scripts.join(room=channel_room(channel_id), id=channel_id, player=player))


def leave(store: Store, channel_id: str, player: str) -> None:
    store.run(scripts.leave(room=channel_room(channel_id), player=player, for_good=False))


def keep_seat(store: Store, channel_id: str, player: str) -> None:
    store.run(scripts.keep_seat(room=channel_room(channel_id), player=player))


def show_new_name(store: Store, player: str) -> None:
    store.run_all([scripts.rename_seat(room=room, player=player) for room in _rooms(store, player)])


def leave_all(store: Store, player: str) -> None:
    """For a player who is being deleted: their totals go too, and their role as host."""
    rooms = _rooms(store, player)
    store.run_all([scripts.leave(room=room, player=player, for_good=True) for room in rooms])


def _rooms(store: Store, player: str) -> list[str]:
    return list(map(channel_room, store.call("SMEMBERS", key("visited", player=player))))
