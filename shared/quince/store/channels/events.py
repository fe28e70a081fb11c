"""Reading channels' event logs, and hearing when they grow."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from quince.pacing import paced
from quince.rules.ruleset import Rules
from quince.store.channels import scripts
from quince.store.core.connection import Store, outages
from quince.store.core.errors import UnavailableError
from quince.store.core.keys import WAKE, channel_room, room_id

QUIET_SECONDS = 2

DEFAULTS: dict[str, dict[str, Any]] = {
    "player_joined": {"playing": False, "word_count": 0, "total_points": 0},
    "round_started": {"match": None},
    "channel_changed": {"changes": [], "changed_rules": [], "player": None, "was": None},
}
"""What a stored event may leave out, as the first release's did."""


@dataclass(frozen=True)
class Event:
    id: int
    type: str
    time: int
    data: dict[str, Any]
    """An `ends_at` in it is in milliseconds."""


@dataclass(frozen=True)
class Reading:
    now: int
    latest: int | None
    """The cursor of the newest event, or None if there is no such channel."""
    events: list[Event]


def read(store: Store, channel_id: str, after: int) -> Reading:
    """The events after a cursor, as far as the log still has them."""
    log = store.run(scripts.read_events(room=channel_room(channel_id), first=after + 1))
    return Reading(log.now, log.latest, [_event(*entry) for entry in paced(log.entries.items())])


def _event(entry_id: str, fields: dict[str, str]) -> Event:
    kind, time = fields.pop("type"), fields.pop("time")
    data = {name: json.loads(value) for name, value in fields.items()}
    if seat := data.get("player"):
        data["player"] = {name: seat[name] for name in ("id", "name", "bot")}
        if kind == "player_joined":
            data["team"] = seat.get("team")
    if "rules" in data:
        data["rules"] = asdict(Rules(**data["rules"]))
    return Event(int(entry_id.partition("-")[0]), kind, int(time), DEFAULTS.get(kind, {}) | data)


def wakes(store: Store) -> Iterator[str | None]:
    """Yield the id of each channel that gets an event, until Redis goes away.

    The first value is None, once the subscription holds: anything may have happened before it.
    """
    with outages(), store.text.pubsub() as subscription:
        subscription.subscribe(WAKE)
        pinged = False
        while True:
            message = subscription.get_message(timeout=QUIET_SECONDS)
            if message is None and pinged:
                raise UnavailableError("Redis does not answer.")
            pinged = message is None
            if message is None:
                subscription.ping()
            elif message["type"] == "subscribe":
                yield None
            elif message["type"] == "message":
                yield room_id(message["data"])
