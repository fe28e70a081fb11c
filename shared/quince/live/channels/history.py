"""A channel's rounds that are scored, for as long as Redis holds them."""

from collections.abc import Sequence

import msgspec

from quince.errors import RefusedError
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room, key
from quince.live.rounds.results import read_packed
from quince.rules.phases import Phase
from quince.rules.results import RoundSummary


def summaries(store: Store, room: str, numbers: Sequence[int]) -> dict[int, RoundSummary]:
    stored = store.call("HMGET", key("history", room=room), *numbers) if numbers else []
    found = (msgspec.json.decode(each, type=RoundSummary) for each in stored if each)
    return {each.number: each for each in found}


def scored_round(store: Store, room: str, number: int) -> tuple[RoundSummary, bytes | None] | None:
    """With its results, unless it is void. A rescoring between the reads can only drop players."""
    summary = summaries(store, room, [number]).get(number)
    stored = read_packed(store, room, number)
    return (summary, stored) if summary and (stored or summary.voided) else None


def latest(store: Store, channel_id: str) -> tuple[int, int]:
    """The numbers of the last round that was scored or voided, and of the last that began."""
    room = key("room", room=channel_room(channel_id))
    number, phase = store.call("HMGET", room, "number", "phase")
    if number is None:
        raise RefusedError("not_found")
    return int(number) - (phase in (Phase.PLAYING, Phase.SCORING)), int(number)
