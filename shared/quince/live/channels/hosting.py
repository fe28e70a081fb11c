"""What only a channel's host may do."""

from collections.abc import Callable

from quince.errors import RefusedError
from quince.live.channels import scripts
from quince.live.channels.setup import CHANGES, SETTINGS, Setup
from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.core.keys import channel_room
from quince.rules.changes import change_of_words, renamed_teams
from quince.rules.house import HOUSE_PLAYERS

REDEALT_FOR = {each.name for each in SETTINGS if "redeals" in each.metadata}


def change(
    store: Store,
    channel_id: str,
    host: str | None,
    edit: Callable[[Setup], Setup],
    new_host: str | None = None,
    cap: int | None = None,
) -> None:
    """`edit` is called again if the channel changes meanwhile.

    With no `host`, the server itself asks. `cap` is how many channels the new host may have.
    """
    room, new_host = channel_room(channel_id), None if new_host == host else new_host
    while True:
        stored = _hosted(store, room, host)
        before = Setup.from_fields(stored)
        after = edit(before)
        fields = dict(after.to_fields().items() - before.to_fields().items())
        if "boards" in fields:
            fields["turn"] = "0"
        changes = [each for each in CHANGES if each in fields or (each == "host" and new_host)]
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
                    renamed_teams=to_json(renamed_teams(before.teams, after.teams)),
                    words=change_of_words(before.focus_words, after.focus_words),
                    new_host=new_host,
                    cap=cap,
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


def finish(store: Store, channel_id: str, host: str | None = None) -> None:
    """End the match under way, if there is one. With no `host`, nobody's right is checked."""
    store.run(scripts.finish_match(room=channel_room(channel_id), player=host))


def require_host(store: Store, channel_id: str, host: str) -> Setup:
    return Setup.from_fields(_hosted(store, channel_room(channel_id), host))


def remove_player(store: Store, channel_id: str, host: str, unwanted: str) -> None:
    room, is_house = channel_room(channel_id), unwanted in HOUSE_PLAYERS
    store.run(scripts.remove_player(room=room, player=host, unwanted=unwanted, is_house=is_house))


def reset_totals(store: Store, channel_id: str, host: str) -> None:
    store.run(scripts.reset_totals(room=channel_room(channel_id), player=host))


def _hosted(store: Store, room: str, host: str | None) -> dict[str, str]:
    reading = store.run(scripts.read_summary(room=room, player=host))
    if host and not reading.hosting:
        raise RefusedError("forbidden")
    return reading.channel
