"""Making and closing channels."""

from quince.live.channels import scripts
from quince.live.channels.setup import Setup
from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import channel_room, key, new_id, room_id
from quince.live.players import Player
from quince.rules.phases import Phase

LAST_MS = 10**13 - 1


def create(
    store: Store, host: Player, setup: Setup, request: IdempotencyKey, cap: int | None = None
) -> str:
    """Returns the id. `cap` is how many open channels one player may host."""
    channel_id = new_id(22 if setup.private else 10)
    newest_first = LAST_MS - store.now()
    return _create(store, channel_id, setup.to_fields(), newest_first, host, request, cap)


def create_for_group(store: Store, channel_id: str, setup: Setup) -> None:
    """Make a channel that counts as nobody's, unless it is there already."""
    _create(
        store, channel_id, setup.to_fields(), LAST_MS - store.now(), None, IdempotencyKey(), None
    )


def create_standing(store: Store, channel_id: str, setup: Setup, position: int) -> None:
    """Make a channel that has no host and never expires, unless it is there already."""
    fields = setup.to_fields() | {"standing": "1"}
    _create(store, channel_id, fields, position, None, IdempotencyKey(), None)


def _create(
    store: Store,
    channel_id: str,
    fields: dict[str, str],
    position: int,
    host: Player | None,
    request: IdempotencyKey,
    cap: int | None,
) -> str:
    return store.run(
        scripts.create_channel(
            room=channel_room(channel_id),
            id=channel_id,
            player=host.id if host else "",
            language=fields["language"],
            fields=to_json(fields),
            listed_as=f"{position:013}.{channel_id}",
            group=fields["group"],
            cap=cap,
            request=request.request,
            fingerprint=request.fingerprint,
        )
    )


def schedule(store: Store, channel_id: str, starts_at: int | None) -> None:
    """Set or clear `starts_at` with no host. A time that has passed starts a match at once."""
    store.run(scripts.schedule_channel(room=channel_room(channel_id), starts_at=to_json(starts_at)))


def close(store: Store, channel_id: str, if_unused: bool = False) -> bool:
    """Returns whether there was such a channel."""
    room = channel_room(channel_id)
    creator, language = store.call("HMGET", key("room", room=room), "creator", "language")
    store.run(
        scripts.close_channel(
            room=room, id=channel_id, player=creator, language=language, if_unused=if_unused
        )
    )
    return language is not None


def suspend(store: Store, channel_id: str, suspended: bool) -> None:
    """Close a channel to everyone and keep all that it holds, or open it again."""
    room = channel_room(channel_id)
    creator, language = store.call("HMGET", key("room", room=room), "creator", "language")
    store.run(
        scripts.suspend_channel(
            room=room, id=channel_id, player=creator, language=language, suspended=suspended
        )
    )


def is_suspended(store: Store, channel_id: str) -> bool:
    return bool(store.call("HEXISTS", key("room", room=channel_room(channel_id)), "suspended"))


def host_of(store: Store, channel_id: str) -> str | None:
    return store.call("HGET", key("room", room=channel_room(channel_id)), "host") or None


def language_of(store: Store, channel_id: str) -> str:
    return store.call("HGET", key("room", room=channel_room(channel_id)), "language") or ""


def close_after_round(store: Store, room: str) -> None:
    """Close a channel whose language is gone, unless a round or its review is still on.

    No round can start between the look and the closing, since there is no board for one.
    """
    phase, ends_at = store.call("HMGET", key("room", room=room), "phase", "ends_at")
    reviewing = phase == Phase.REVIEW and (not ends_at or int(ends_at) > store.now())
    if phase not in (None, Phase.PLAYING, Phase.SCORING) and not reviewing:
        close(store, room_id(room))
