"""Taking, keeping and giving up seats."""

from quince.live.channels import scripts
from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.core.keys import channel_room, key
from quince.live.players import Player


def join(store: Store, channel_id: str, player: str, address: str | None = None) -> None:
    """Players with one hashed `address` share its seats and tables, and are not rating rivals."""
    room = channel_room(channel_id)
    store.run(scripts.join(room=room, id=channel_id, player=player, address=address))


def change(
    store: Store, channel_id: str, asker: str, target: str, team: str | None, name: str | None
) -> None:
    room = channel_room(channel_id)
    store.run(scripts.change_seat(room=room, player=asker, target=target, team=team, name=name))


def leave(store: Store, channel_id: str, player: str) -> None:
    store.run(scripts.leave(room=channel_room(channel_id), player=player))


def leave_soon(store: Store, channel_id: str, player: str, seconds: int) -> None:
    store.run(scripts.leave_soon(room=channel_room(channel_id), player=player, seconds=seconds))


def announce_name(store: Store, player: Player) -> None:
    """In all their channels."""
    person, rooms = to_json({"id": player.id, "bot": player.bot}), _rooms(store, player.id)
    store.run_all([scripts.announce_name(room=it, player=player.id, person=person) for it in rooms])


def leave_all(store: Store, player: str, name: str | None) -> None:
    """For a player who is being deleted. A channel of theirs that holds their `name` loses it."""
    rooms = _rooms(store, player)
    store.run_all([scripts.leave_for_good(room=it, player=player, name=name) for it in rooms])


def follow_bar(store: Store, player: str) -> None:
    """Take a barred player out of their public channels, or give an unbarred one their totals."""
    store.run_all([scripts.follow_bar(room=it, player=player) for it in _rooms(store, player)])


def _rooms(store: Store, player: str) -> list[str]:
    return list(map(channel_room, store.call("SMEMBERS", key("visited", player=player))))
