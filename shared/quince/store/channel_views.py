"""Reading channels, one at a time or as a list."""

from dataclasses import dataclass, replace
from typing import Any

from quince.rules.ruleset import Rules
from quince.rules.words import Find
from quince.store.connection import Store, pairs
from quince.store.keys import channel_room, key
from quince.store.pages import Page
from quince.store.records import ShownBoard, load_board, load_finds, load_rules, load_seat


@dataclass(frozen=True)
class Summary:
    id: str
    name: str
    language: str
    preset: str
    rules: Rules
    private: bool
    host: str | None
    phase: str
    ends_at: int | None
    remaining_ms: int | None
    player_count: int
    board_count: int
    house_players: list[str]
    locked: bool


@dataclass(frozen=True)
class SeatView:
    id: str
    name: str
    bot: bool
    playing: bool
    word_count: int
    total_points: int


@dataclass(frozen=True)
class RoundView:
    number: int
    board: ShownBoard
    rules: Rules


@dataclass(frozen=True)
class Me:
    joined: bool
    playing: bool
    words: list[Find]


@dataclass(frozen=True)
class Channel(Summary):
    round: RoundView | None
    players: list[SeatView]
    me: Me | None
    cursor: str
    server_time: int


def read(store: Store, channel_id: str, player: str | None = None) -> Channel:
    now, flat, (board, rules), rows, words, seated = store.run(
        "read_channel", room=channel_room(channel_id), player=player
    )
    fields = pairs(flat)
    has_round = board is not None and fields["phase"] not in ("idle", "waiting")
    seats = sorted(((load_seat(seat), rest) for seat, *rest in rows), key=lambda row: row[0].since)
    players = [
        SeatView(
            id=seat.id,
            name=seat.name,
            bot=seat.bot,
            playing=has_round and bool(on_roster),
            word_count=word_count if has_round else 0,
            total_points=int(total),
        )
        for seat, (on_roster, word_count, total) in seats
    ]
    me = None
    if player:
        mine = next((seat for seat in players if seat.id == player), None)
        finds = load_finds(words).get(player, []) if has_round else []
        me = Me(joined=mine is not None, playing=mine is not None and mine.playing, words=finds)
    number = int(fields["number"])
    return Channel(
        **_summary(channel_id, int(now), fields, seated),
        round=RoundView(number, load_board(board), load_rules(rules)) if has_round else None,
        players=players,
        me=me,
        cursor=fields["cursor"],
        server_time=int(now),
    )


def public(store: Store, language: str | None, after: str | None, limit: int) -> Page[Summary]:
    """The standing channels, then the others, newest first."""
    listing = key("language_listing", language=language) if language else key("listing")
    start = f"({after}" if after else "-"
    places = store.call("ZRANGEBYLEX", listing, start, "+", "LIMIT", 0, limit + 1)
    page = Page.of([(place, place.partition(".")[2]) for place in places], limit)
    rows = _read_all(store, page.items, None)
    return Page([summary for _, summary, _ in rows], page.next)


def mine(
    store: Store, player: str, language: str | None, after: str | None, limit: int
) -> Page[Summary]:
    """The channels that a player hosts or sits in."""
    visited = key("visited", player=player)
    ids = list(store.call("SMEMBERS", visited))
    rows = _read_all(store, ids, player)
    if closed := set(ids) - {summary.id for _, summary, _ in rows}:
        store.call("SREM", visited, *closed)
    chosen = {
        place: summary
        for place, summary, seated in rows
        if (seated or summary.host == player)
        and language in (None, summary.language)
        and place > (after or "")
    }
    return Page.of(sorted(chosen.items()), limit)


def _read_all(store: Store, ids: list[str], player: str | None) -> list[tuple[str, Summary, bool]]:
    """For each channel that still exists: its place in lists, itself, and if `player` is seated."""
    calls = [("read_summary", {"room": channel_room(each), "player": player}) for each in ids]
    rows = []
    for channel_id, reply in zip(ids, store.run_all(calls), strict=True):
        if reply:
            now, flat, player_count, seated = reply
            fields = pairs(flat)
            summary = Summary(**_summary(channel_id, int(now), fields, player_count))
            rows.append((fields["listed_as"], summary, bool(seated)))
    return rows


def _summary(channel_id: str, now: int, fields: dict[str, str], players: int) -> dict[str, Any]:
    rules, sizes = load_rules(fields["rules"]), fields["sizes"]
    if sizes:
        rules = replace(rules, size=int(sizes[int(fields["turn"]) % len(sizes)]))
    ends_at = int(fields["ends_at"]) if fields["ends_at"] else None
    return {
        "id": channel_id,
        "name": fields["name"],
        "language": fields["language"],
        "preset": fields["preset"],
        "rules": rules,
        "private": bool(fields["private"]),
        "host": fields["host"] or None,
        "phase": fields["phase"],
        "ends_at": ends_at,
        "remaining_ms": None if ends_at is None else max(ends_at - now, 0),
        "player_count": players,
        "board_count": len(sizes),
        "house_players": [] if fields.get("standing") else fields["house_players"].split(),
        "locked": bool(fields.get("locked")),
    }
