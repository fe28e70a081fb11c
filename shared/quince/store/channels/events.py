"""Reading channels' event logs, and hearing when they grow."""

import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from redis.client import PubSub

from quince.pacing import paced
from quince.rules.ruleset import Rules
from quince.store.channels import scripts
from quince.store.core.connection import Store, outages
from quince.store.core.errors import UnavailableError
from quince.store.core.keys import WAKE, channel_room, room_id
from quince.store.core.primary import GLANCE_SECONDS

QUIET_SECONDS = 2
MOST_WAKES = 100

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
    return _reading(log)


def read_all(store: Store, cursors: Mapping[str, int]) -> list[Reading | None]:
    """Several channels, in one trip and one wait for the replicas. A broken log gives None."""
    calls = [
        scripts.read_events(room=channel_room(channel_id), first=after + 1)
        for channel_id, after in cursors.items()
    ]
    return [_reading(log) if log else None for log in store.run_all(calls)]


def _reading(log: scripts.LogReading) -> Reading:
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


def wakes(store: Store) -> Iterator[set[str] | None]:
    """Yield the ids of the channels that have got an event, until Redis goes away or moves.

    The first value is None, once the subscription holds: anything may have happened before it.
    """
    with outages(), store.text.pubsub() as subscription:
        generation = store.primary.generation
        subscription.subscribe(WAKE)
        heard_at, pinged = time.monotonic(), False
        # A primary that is cut off from the others still answers a ping.
        while generation == store.primary.generation:
            if messages := _arrived(subscription):
                heard_at, pinged = time.monotonic(), False
                if any(each["type"] == "subscribe" for each in messages):
                    yield None
                elif woken := {each["data"] for each in messages if each["type"] == "message"}:
                    yield set(map(room_id, woken))
            elif time.monotonic() > heard_at + QUIET_SECONDS:
                if pinged:
                    raise UnavailableError("Redis does not answer.")
                subscription.ping()
                heard_at, pinged = time.monotonic(), True


def _arrived(subscription: PubSub) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = []
    while len(messages) < MOST_WAKES and (
        message := subscription.get_message(timeout=0 if messages else GLANCE_SECONDS)
    ):
        messages.append(message)
    return messages
