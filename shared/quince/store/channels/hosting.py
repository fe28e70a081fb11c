"""What only a channel's host may do."""

from collections.abc import Callable
from dataclasses import dataclass

from quince.store.channels import lifecycle, scripts
from quince.store.channels.setup import Setup
from quince.store.core.connection import Store
from quince.store.core.encoding import to_json
from quince.store.core.errors import RefusedError
from quince.store.core.keys import channel_room, key

REDEALT_FOR = {"rules", "boards", "house_players"}


@dataclass(frozen=True)
class Handover:
    """Changes that are not to the channel's setup. None leaves each as it is."""

    locked: bool | None = None
    host: str | None = None


def change(
    store: Store, channel_id: str, host: str, edit: Callable[[Setup], Setup], handover: Handover
) -> None:
    """`edit` is called again if the channel changes meanwhile."""
    room = channel_room(channel_id)
    while True:
        stored = _hosted(store, room, host)
        before = Setup.from_fields(stored).to_fields()
        after = edit(Setup.from_fields(stored)).to_fields()
        fields = {name: value for name, value in after.items() if value != before[name]}
        if "boards" in fields:
            fields["turn"] = "0"
        if handover.locked is not None:
            fields["locked"] = "1" if handover.locked else ""
        try:
            store.run(
                scripts.change_channel(
                    room=room,
                    id=channel_id,
                    player=host,
                    setup=stored["setup"],
                    fields=to_json(fields),
                    redeal=bool(REDEALT_FOR & fields.keys()),
                    new_host=handover.host,
                )
            )
        except RefusedError as refusal:
            if refusal.code != "stale":
                raise
        else:
            return


def start_now(store: Store, channel_id: str, host: str) -> None:
    store.run(scripts.start_now(room=channel_room(channel_id), player=host))


def remove_player(store: Store, channel_id: str, host: str, unwanted: str) -> None:
    store.run(scripts.remove_player(room=channel_room(channel_id), player=host, unwanted=unwanted))


def reset_totals(store: Store, channel_id: str, host: str) -> None:
    store.run(scripts.reset_totals(room=channel_room(channel_id), player=host))


def close(store: Store, channel_id: str, host: str) -> None:
    _hosted(store, channel_room(channel_id), host)
    lifecycle.close(store, channel_id)


def _hosted(store: Store, room: str, host: str) -> dict[str, str]:
    fields: dict[str, str] = store.call("HGETALL", key("room", room=room))
    if not fields:
        raise RefusedError("not_found")
    if fields["host"] != host:
        raise RefusedError("forbidden")
    return fields
