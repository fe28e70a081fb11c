"""What only a channel's host may do."""

from collections.abc import Callable
from dataclasses import dataclass

from quince.rules.phases import Change
from quince.store.channels import lifecycle, scripts
from quince.store.channels.setup import Setup
from quince.store.core.connection import Store
from quince.store.core.encoding import to_json
from quince.store.core.errors import RefusedError
from quince.store.core.keys import channel_room, key

REDEALT_FOR = {"rules", "boards", "house_players", "focus_words", "teams"}
"""Teams do not bear on the board, but a new deal also makes a change that crossed this stale."""


@dataclass(frozen=True)
class Handover:
    """Changes that are not to the channel's setup. None leaves each as it is."""

    locked: bool | None = None
    host: str | None = None
    cap: int | None = None
    """How many channels the new host may have."""


def change(
    store: Store, channel_id: str, host: str, edit: Callable[[Setup], Setup], handover: Handover
) -> None:
    """`edit` is called again if the channel changes meanwhile."""
    room = channel_room(channel_id)
    while True:
        stored = _hosted(store, room, host)
        before = Setup.from_fields(stored)
        after = edit(before)
        fields = dict(after.to_fields().items() - before.to_fields().items())
        if "boards" in fields:
            fields["turn"] = "0"
        if handover.locked not in (None, bool(stored.get("locked"))):
            fields["locked"] = "1" if handover.locked else ""
        new_host = None if handover.host == host else handover.host
        changes = [each for each in Change if each in fields or (each == "host" and new_host)]
        rules = [name for name, now in vars(after.rules).items() if vars(before.rules)[name] != now]
        try:
            store.run(
                scripts.change_channel(
                    room=room,
                    id=channel_id,
                    player=host,
                    setup=stored["setup"],
                    fields=to_json(fields),
                    redeal=bool(REDEALT_FOR & fields.keys()),
                    changes=to_json(changes),
                    changed_rules=to_json(rules),
                    new_host=new_host,
                    cap=handover.cap,
                )
            )
        except RefusedError as refusal:
            if refusal.code != "stale":
                raise
        else:
            return


def start_now(store: Store, channel_id: str, host: str) -> None:
    store.run(scripts.start_now(room=channel_room(channel_id), player=host))


def stop_round(store: Store, channel_id: str, host: str) -> None:
    store.run(scripts.stop_round(room=channel_room(channel_id), player=host))


def require_host(store: Store, channel_id: str, host: str) -> Setup:
    return Setup.from_fields(_hosted(store, channel_room(channel_id), host))


def remove_player(store: Store, channel_id: str, host: str, unwanted: str) -> None:
    store.run(scripts.remove_player(room=channel_room(channel_id), player=host, unwanted=unwanted))


def reset_totals(store: Store, channel_id: str, host: str) -> None:
    store.run(scripts.reset_totals(room=channel_room(channel_id), player=host))


def close(store: Store, channel_id: str, host: str) -> None:
    require_host(store, channel_id, host)
    lifecycle.close(store, channel_id)


def _hosted(store: Store, room: str, host: str) -> dict[str, str]:
    fields: dict[str, str] = store.call("HGETALL", key("room", room=room))
    if not fields:
        raise RefusedError("not_found")
    if fields["host"] != host:
        raise RefusedError("forbidden")
    return fields
