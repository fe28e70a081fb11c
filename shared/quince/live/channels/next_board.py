"""The board of a channel's next round, which a solver deals ahead of time."""

from dataclasses import dataclass

from quince.live import languages
from quince.live.channels import scripts
from quince.live.channels.setup import Setup
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room, is_id, key
from quince.live.rounds import taking
from quince.live.rounds.records import Deal, DealRequest
from quince.rules.house import HousePlayer, players_at


@dataclass(frozen=True)
class PendingBoard:
    room: str
    setup: str
    turn: int
    request: DealRequest
    house: list[HousePlayer]


def pending(store: Store, room: str) -> PendingBoard | None:
    stored = store.run(scripts.read_deal_request(room=room))
    if stored is None:
        return None
    setup, turn = Setup.from_fields(stored), int(stored["turn"])
    request = DealRequest(
        setup.language,
        setup.rules,
        setup.boards[turn % len(setup.boards)] if setup.boards else None,
        focus_words=tuple(setup.focus_words),
        shown=tuple(stored.get("shown", "").split()),
    )
    return PendingBoard(room, stored["setup"], turn, request, players_at(setup.house_players))


def commit(store: Store, wanted: PendingBoard, deal: Deal | None) -> None:
    """Hand over the deal, or None to count a failed attempt."""
    fields = _dump(store, deal) if deal else None
    store.run(
        scripts.commit_deal(room=wanted.room, setup=wanted.setup, turn=wanted.turn, fields=fields)
    )


def _dump(store: Store, deal: Deal) -> str:
    if not deal.rules.is_race:
        return deal.dump()
    return taking.dump(deal, languages.dealt_with(store, deal.language, deal.version))


def every_room(store: Store) -> list[str]:
    """Private channels are in no listing, so this goes through the keys."""
    ids = filter(is_id, store.scan(key("room", room=channel_room(""))))
    return sorted(set(map(channel_room, ids)))


def discard_all(store: Store, language: str) -> list[str]:
    """Discard the next board of each channel in the language. Returns their rooms."""
    rooms = every_room(store)
    replies = store.run_all([scripts.redeal(room=room, language=language) for room in rooms])
    return [room for room, theirs in zip(rooms, replies, strict=True) if theirs]
