"""Reading channels' event logs, and hearing when they grow."""

import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from redis.client import PubSub

from quince.errors import UnavailableError
from quince.live.channels import scripts
from quince.live.core.connection import Store, outages
from quince.live.core.keys import WAKE, channel_room
from quince.live.core.primary import GLANCE_SECONDS
from quince.pacing import paced

QUIET_SECONDS = 2
MOST_WAKES = 100


@dataclass(frozen=True)
class Event:
    id: int
    type: str
    time: int
    data: dict[str, Any]
    """An `ends_at` in it is in milliseconds. A `player` in it has no name."""


@dataclass(frozen=True)
class Reading:
    now: int
    latest: int | None
    """The cursor of the newest event, or None if there is no such channel."""
    events: list[Event]
    access_stamp: str
    """As `readers.admit` returns it."""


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
    found = [_event(*entry) for entry in paced(log.entries.items())]
    return Reading(log.now, log.latest, found, log.access_stamp)


def _event(entry_id: str, fields: dict[str, str]) -> Event:
    kind, time = fields.pop("type"), fields.pop("time")
    data = {name: json.loads(value) for name, value in fields.items()}
    if seat := data.get("player"):
        data["player"] = {"id": seat["id"], "bot": seat["bot"]}
        if kind == "player_joined":
            data["team"] = seat.get("team")
    if kind == "round_started":
        data = {"taken": [], "left": None} | data
    if kind == "channel_changed":
        data = {"changed_rules": [], "player": None, "was": None, "by_host": False} | data
    return Event(int(entry_id.partition("-")[0]), kind, int(time), data)


def wakes(store: Store) -> Iterator[set[str] | None]:
    """Yield the ids of the channels that have got an event, until Redis goes away or moves.

    Among them is `player:ID` for a player one of whose sessions has ended.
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
                    yield {each.removeprefix("channel:") for each in woken}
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
