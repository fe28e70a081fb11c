"""Reading a channel's past rounds."""

import msgspec

from quince.rules.results import PastRound
from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.core.keys import channel_room, key
from quince.store.core.limits import KEPT_ROUNDS
from quince.store.core.pages import Page
from quince.store.rounds.results import read_packed

_load = msgspec.json.Decoder(PastRound).decode


def document(store: Store, channel_id: str, number: int) -> bytes:
    """A round's results, as the gzipped JSON that the scorer stored."""
    room = channel_room(channel_id)
    stored = read_packed(store, room, number)
    if stored is not None:
        return stored
    latest = _latest(store, room)
    summary = store.call("HGET", key("history", room=room), number)
    if summary and _load(summary).voided:
        raise RefusedError("round_voided")
    if summary:  # The scorer committed between the two reads.
        return document(store, channel_id, number)
    if number == latest:
        raise RefusedError("results_pending")
    if number > latest:
        raise RefusedError.because("round_not_started")
    raise RefusedError.because("round_not_kept", most=KEPT_ROUNDS)


def rounds(store: Store, channel_id: str, before: int | None, limit: int) -> Page[PastRound]:
    """Newest first."""
    room = channel_room(channel_id)
    _latest(store, room)
    stored = store.call("HGETALL", key("history", room=room))
    numbers = sorted((n for n in stored if before is None or int(n) < before), key=int)[::-1]
    return Page.of([(n, _load(stored[n])) for n in numbers[: limit + 1]], limit)


def edits(store: Store, channel_id: str) -> scripts.EditsReading:
    return store.run(scripts.read_edits(room=channel_room(channel_id)))


def _latest(store: Store, room: str) -> int:
    number = store.call("HGET", key("room", room=room), "number")
    if number is None:
        raise RefusedError("not_found")
    return int(number)
