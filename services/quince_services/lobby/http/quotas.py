"""Storage quotas, applied round a view so that the view knows nothing of them."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from flask import request

from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import channel_room, game_room
from quince.live.players import quota, rates
from quince_services.lobby.http import body
from quince_services.lobby.state import lobby


class Quota(Enum):
    """What a route does to the storage. A `NEW_` route returns what it made, with its `id`."""

    NONE = auto()
    """It stores nothing, or nothing beyond a fixed bound."""
    FREES = auto()
    """It ends or deletes something, so it is never refused."""
    CHANGES = auto()
    LEAVES_KEY = auto()
    """It may leave a key that no room holds for up to a day, such as a code."""
    NEW_PLAYER = "player"
    NEW_CHANNEL = "channel"
    NEW_GAME = "game"


def run(kind: Quota, view: Callable[..., Any], values: dict[str, Any]) -> Any:
    """Call a view if the caller's quota allows, and record them as the owner of what it makes."""
    state, me = lobby(), values.get("me")
    if kind is Quota.NONE or not (address := state.counted_address(request.environ)):
        return view(**values)
    is_new = isinstance(kind.value, str)
    if kind is Quota.NEW_PLAYER:
        rates.spend(state.store, rates.NEW_PLAYERS, address.household)
        quota.check_address(state.store, address)
    elif me:
        quota.charge_request(
            state.store,
            me,
            _room_of(values),
            request.environ.get(body.SIZE, 0),
            IdempotencyKey.of(request.headers.get("Idempotency-Key"), None),
            step="new" if is_new else "free" if kind is Quota.FREES else "change",
            leaves_key=is_new or kind is Quota.LEAVES_KEY,
        )
    result = view(**values)
    if is_new:
        made = result["id"] if isinstance(result, dict) else result.id
        quota.record_owner(state.store, f"{kind.value}:{made}", address, me.id if me else made)
    return result


def _room_of(values: dict[str, Any]) -> str | None:
    if "channel_id" in values:
        return channel_room(values["channel_id"])
    return game_room(values["game_id"]) if "game_id" in values else None
