"""Each channel's settings, seats, log and matches."""

import json
from collections.abc import Iterator
from itertools import chain

from quince.live.channels.setup import Setup
from quince.live.core.encoding import to_json
from quince.live.core.keys import channel_room, key
from quince.live.operations.outbox import Entry, Kind
from quince.live.rounds.records import Seat
from quince.rules.house import HOUSE_PLAYERS
from quince.server import Server
from quince.upgrading.old_redis import (
    Command,
    OldRedis,
    earlier_expiry,
    mask,
    nameless,
    set_fields,
    whole_rules,
)

EVENT_DEFAULTS = {
    "player_joined": {"playing": "false", "word_count": "0", "total_points": "0"},
    "round_started": {"match": "null"},
    "channel_changed": {"changes": "[]"},
}
"""What the first release's events lack."""
PARTS = ("room", "deal", "round", "seats", "roster", "members", "totals", "names", "matches")


def convert(_server: Server, redis: OldRedis) -> None:
    for room in map(channel_room, redis.ids("channel")):
        stored = dict(zip(PARTS, redis.hashes(key(it, room=room) for it in PARTS), strict=True))
        if not stored["room"]:  # It has closed, and its log had less than a minute left.
            redis.write(("DEL", key("events", room=room)))
        elif "sizes" in stored["room"]:
            redis.write(
                *_settings(redis, room, stored), *_people(redis, room, stored), *_log(redis, room)
            )


def _settings(redis: OldRedis, room: str, stored: dict[str, dict[str, str]]) -> Iterator[Command]:
    lists = {
        name: to_json(stored["room"].get(name, "").split())
        for name in ("house_players", "focus_words")
    }
    setup = Setup.from_fields(stored["room"] | lists)
    yield from set_fields(key("room", room=room), setup.to_fields())
    yield "HDEL", key("room", room=room), "sizes"
    yield "HDEL", key("round", room=room), "totals_before"
    for part in ("deal", "round"):
        yield from set_fields(key(part, room=room), whole_rules(stored[part]))
    for match in map(json.loads, stored["matches"].values()):
        if match["finished"]:
            yield redis.to_outbox(Entry(Kind.MATCH, room, match["number"]))
    yield from earlier_expiry(room, redis.store.call("ZSCORE", key("timers"), f"expire:{room}"))


def _people(redis: OldRedis, room: str, stored: dict[str, dict[str, str]]) -> Iterator[Command]:
    members = dict(stored["members"])
    # The first release kept no members, and so no seat of anyone who had left.
    for player, points in stored["totals"].items():
        if int(points) and player not in members:
            is_bot = redis.store.call("HGET", key("player", player=player), "bot")
            unknown = to_json(Seat(player, bool(is_bot) or player in HOUSE_PLAYERS, since=0))
            members[player] = stored["seats"].get(player, unknown)
    for part, seats in (
        ("seats", stored["seats"]),
        ("roster", stored["roster"]),
        ("members", members),
    ):
        yield from set_fields(key(part, room=room), {it: nameless(seats[it]) for it in seats})
    for player, name in stored["names"].items():
        if name == mask(player):
            yield "HDEL", key("names", room=room), player


def _log(redis: OldRedis, room: str) -> Iterator[Command]:
    name = key("events", room=room)
    yield "DEL", name
    for cursor, old in redis.store.call("XRANGE", name, "-", "+"):
        event = EVENT_DEFAULTS.get(old["type"], {}) | old | whole_rules(old)
        if "player" in event:
            event["player"] = nameless(event["player"])
        kept = (each for each in event.items() if each[0] not in ("name", "was"))
        yield "XADD", name, cursor, *chain.from_iterable(kept)
