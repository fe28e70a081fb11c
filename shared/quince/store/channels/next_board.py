"""The board of a channel's next round, which a solver deals ahead of time."""

import json
from dataclasses import dataclass

from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.keys import channel_room, is_id, key
from quince.store.rounds.records import Deal, DealRequest, load_rules


@dataclass(frozen=True)
class PendingBoard:
    room: str
    setup: str
    turn: int
    request: DealRequest
    house: dict[str, str]
    """The level of each house player, by id."""


def pending(store: Store, room: str) -> PendingBoard | None:
    read = store.run(scripts.read_deal_request(room=room))
    if read is None:
        return None
    boards = json.loads(read.boards)
    tiles = boards[read.turn % len(boards)] if boards else None
    house = {seat["id"]: seat["level"] for seat in json.loads(read.house_seats)}
    request = DealRequest(
        read.language,
        load_rules(read.rules),
        tiles,
        focus_words=tuple((read.focus_words or "").split()),
        shown=tuple((read.shown or "").split()),
    )
    return PendingBoard(room, read.setup, read.turn, request, house)


def commit(store: Store, wanted: PendingBoard, deal: Deal | None) -> None:
    """Hand over the deal, or None to count a failed attempt."""
    fields = deal.dump() if deal else None
    store.run(
        scripts.commit_deal(room=wanted.room, setup=wanted.setup, turn=wanted.turn, fields=fields)
    )


def discard_all(store: Store, language: str) -> list[str]:
    """Discard the next board of each channel in the language. Returns their rooms."""
    # Private channels are in no listing, so this goes through the keys.
    ids = filter(is_id, store.scan(key("room", room=channel_room(""))))
    rooms = sorted(set(map(channel_room, ids)))
    replies = store.run_all([scripts.redeal(room=room, language=language) for room in rooms])
    return [room for room, theirs in zip(rooms, replies, strict=True) if theirs]
