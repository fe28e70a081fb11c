"""A channel's running totals, and those of its matches that Redis holds."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from quince.errors import RefusedError
from quince.live.channels import scripts
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room, key
from quince.live.rounds.records import Seat, load_seat
from quince.live.rounds.scoring import Sums, load_sums
from quince.pacing import paced


@dataclass(frozen=True)
class Season:
    """Whoever was removed or deleted is in none of this."""

    members: dict[str, Seat]
    """The last seat of all who have one or have played."""
    seated: set[str]
    sums: Sums


@dataclass(frozen=True)
class Match:
    number: int
    first_round: int
    last_round: int
    finished: bool
    sums: Sums


def season(store: Store, channel_id: str) -> Season:
    read = store.run(scripts.read_standings(room=channel_room(channel_id)))
    members = {each: load_seat(seat) for each, seat in paced((read.members | read.seats).items())}
    played = {each: total for each, total in read.totals.items() if each in read.members}
    return Season(members, set(read.seats), Sums(played, load_sums(read.sums).teams))


def latest_match(store: Store, channel_id: str) -> int:
    """0 before the first."""
    name, number = store.call("HMGET", key("room", room=channel_room(channel_id)), "name", "match")
    if name is None:
        raise RefusedError("not_found")
    return int(number or 0)


def planned_match(store: Store, channel_id: str) -> int:
    """The latest that began for the channel's `starts_at`, or 0."""
    return int(store.call("HGET", key("room", room=channel_room(channel_id)), "planned_match") or 0)


def matches(store: Store, room: str, numbers: Sequence[int]) -> dict[int, Match]:
    """One whose first round has no results yet has no sums. One that has just left has neither."""
    if not numbers:
        return {}
    sums = store.call("HMGET", key("sums", room=room), *numbers)
    stored = store.call("HMGET", key("matches", room=room), *numbers)
    return {
        number: Match(**json.loads(match), sums=load_sums(its))
        for number, match, its in zip(numbers, stored, sums, strict=True)
        if match
    }
