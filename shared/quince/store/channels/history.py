"""Reading a channel's past rounds."""

import msgspec

from quince.rules.phases import Phase
from quince.rules.results import PastRound
from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.core.keys import channel_room, key
from quince.store.rounds.results import read_packed

_load = msgspec.json.Decoder(PastRound).decode


def document(store: Store, channel_id: str, number: int) -> bytes | None:
    """A round's results, as the scorer stored them. None if they have left Redis."""
    room = channel_room(channel_id)
    stored = read_packed(store, room, number)
    if stored is not None:
        return stored
    latest, phase = _latest(store, room)
    summary = store.call("HGET", key("history", room=room), number)
    if summary and _load(summary).voided:
        raise RefusedError("round_voided")
    if summary:  # The scorer committed between the two reads.
        return document(store, channel_id, number)
    if number == latest and phase in (Phase.PLAYING, Phase.SCORING):
        raise RefusedError("results_pending")
    if number > latest:
        raise RefusedError.because("round_not_started")
    return None


def rounds(store: Store, channel_id: str) -> list[PastRound]:
    """Those that Redis holds."""
    room = channel_room(channel_id)
    _latest(store, room)
    return list(map(_load, store.call("HVALS", key("history", room=room))))


def edits(store: Store, channel_id: str) -> scripts.EditsReading:
    return store.run(scripts.read_edits(room=channel_room(channel_id)))


def _latest(store: Store, room: str) -> tuple[int, Phase]:
    number, phase = store.call("HMGET", key("room", room=room), "number", "phase")
    if number is None:
        raise RefusedError("not_found")
    return int(number), Phase(phase)
