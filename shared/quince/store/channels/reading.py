"""Reading channels, one at a time or as a list."""

import json
from dataclasses import dataclass, replace
from typing import Any

from quince.rules.board import ShownBoard
from quince.rules.phases import Phase
from quince.rules.results import MatchPlace
from quince.rules.ruleset import Rules
from quince.rules.words import Find
from quince.store.channels import scripts
from quince.store.channels.scripts import ChannelReading, SummaryReading
from quince.store.core.connection import Store
from quince.store.core.keys import channel_room, key
from quince.store.core.pages import Page
from quince.store.rounds.records import load_board, load_finds, load_rules, load_seat


@dataclass(frozen=True)
class Summary:
    id: str
    name: str
    language: str
    preset: str
    rules: Rules
    private: bool
    host: str | None
    phase: Phase
    ends_at: int | None
    remaining_ms: int | None
    player_count: int
    board_count: int
    house_players: list[str]
    locked: bool
    teams: list[str]
    focus_word_count: int
    match: MatchPlace | None


@dataclass(frozen=True)
class SeatView:
    id: str
    name: str
    bot: bool
    team: str | None
    playing: bool
    word_count: int
    total_points: int


@dataclass(frozen=True)
class RoundView:
    number: int
    board: ShownBoard
    rules: Rules
    match: MatchPlace | None


@dataclass(frozen=True)
class Me:
    joined: bool
    playing: bool
    words: list[Find]


@dataclass(frozen=True)
class Channel(Summary):
    host_name: str | None
    boards: list[list[str]] | None
    """For the host alone, like the next."""
    focus_words: list[str] | None
    round: RoundView | None
    players: list[SeatView]
    me: Me | None
    cursor: str
    server_time: int


def read(store: Store, channel_id: str, player: str | None = None) -> Channel:
    reading = store.run(scripts.read_channel(room=channel_room(channel_id), player=player))
    stored, round_ = reading.channel, None
    if reading.board and reading.rules and stored.phase.has_round:
        match = MatchPlace(**json.loads(reading.match)) if reading.match else None
        round_ = RoundView(
            stored.number, load_board(reading.board), load_rules(reading.rules), match
        )
    seats = sorted(((load_seat(row.seat), row) for row in reading.seats), key=lambda s: s[0].since)
    players = [
        SeatView(
            id=seat.id,
            name=seat.name,
            bot=seat.bot,
            team=seat.team,
            playing=bool(round_) and row.on_roster,
            word_count=row.word_count if round_ else 0,
            total_points=row.total_points,
        )
        for seat, row in seats
    ]
    me = None
    if player:
        mine = next((seat for seat in players if seat.id == player), None)
        finds = load_finds(reading.words).get(player, []) if round_ else []
        me = Me(joined=mine is not None, playing=mine is not None and mine.playing, words=finds)
    is_host = player is not None and player == stored.host
    return Channel(
        **_summary(channel_id, reading),
        host_name=stored.host and (reading.host_name or _name_of(store, stored.host, players)),
        boards=json.loads(stored.boards) if is_host else None,
        focus_words=(stored.focus_words or "").split() if is_host else None,
        round=round_,
        players=players,
        me=me,
        cursor=stored.cursor,
        server_time=reading.now,
    )


def _name_of(store: Store, player: str, seats: list[SeatView]) -> str | None:
    seated = next((seat.name for seat in seats if seat.id == player), None)
    return seated or store.call("HGET", key("player", player=player), "name")


def public(store: Store, language: str | None, after: str | None, limit: int) -> Page[Summary]:
    """The standing channels, then the others, newest first."""
    listing = key("language_listing", language=language) if language else key("listing")
    start = f"({after}" if after else "-"
    places = store.call("ZRANGEBYLEX", listing, start, "+", "LIMIT", 0, limit + 1)
    page = Page.of([(place, place.partition(".")[2]) for place in places], limit)
    found = _read_all(store, page.items, None)
    return Page([Summary(**_summary(*each)) for each in found.items()], page.next)


def mine(
    store: Store, player: str, language: str | None, after: str | None, limit: int
) -> Page[Summary]:
    """The channels that a player hosts or sits in."""
    visited = key("visited", player=player)
    ids = list(store.call("SMEMBERS", visited))
    found = _read_all(store, ids, player)
    if closed := set(ids) - found.keys():
        store.call("SREM", visited, *closed)
    chosen = {
        reading.channel.listed_as: Summary(**_summary(channel_id, reading))
        for channel_id, reading in found.items()
        if (reading.seated or reading.channel.host == player)
        and language in (None, reading.channel.language)
        and reading.channel.listed_as > (after or "")
    }
    return Page.of(sorted(chosen.items()), limit)


def boards_in_play(store: Store, player: str) -> list[ShownBoard]:
    """Those of the rounds under way in any channel that the player has ever hosted or joined."""
    found = _read_all(store, list(store.call("SMEMBERS", key("visited", player=player))), None)
    playing = (each for each, it in found.items() if it.channel.phase is Phase.PLAYING)
    boards = (store.call("HGET", key("round", room=channel_room(it)), "board") for it in playing)
    return [load_board(board) for board in boards if board]


def _read_all(store: Store, ids: list[str], player: str | None) -> dict[str, SummaryReading]:
    """Those that still exist, by id."""
    calls = [scripts.read_summary(room=channel_room(each), player=player) for each in ids]
    return {each: found for each, found in zip(ids, store.run_all(calls), strict=True) if found}


def _summary(channel_id: str, reading: SummaryReading | ChannelReading) -> dict[str, Any]:
    stored = reading.channel
    rules = load_rules(stored.rules)
    if stored.sizes:
        rules = replace(rules, size=int(stored.sizes[stored.turn % len(stored.sizes)]))
    return {
        "id": channel_id,
        "name": stored.name,
        "language": stored.language,
        "preset": stored.preset,
        "rules": rules,
        "private": stored.private,
        "host": stored.host,
        "phase": stored.phase,
        "ends_at": stored.ends_at,
        "remaining_ms": None if stored.ends_at is None else max(stored.ends_at - reading.now, 0),
        "player_count": reading.player_count,
        "board_count": len(stored.sizes),
        "house_players": [] if stored.standing else stored.house_players.split(),
        "locked": stored.locked,
        "teams": json.loads(stored.teams or "[]"),
        "focus_word_count": len((stored.focus_words or "").split()),
        "match": _match(stored, rules.rounds),
    }


def _match(stored: scripts.StoredChannel, rounds: int | None) -> MatchPlace | None:
    number, begun = stored.match or 0, stored.match_round or 0
    if stored.phase is Phase.FINISHED:
        return MatchPlace(number, begun, begun)
    if rounds is None:
        return None
    if stored.match_open:
        return MatchPlace(number, begun, max(rounds, begun))
    return MatchPlace(number + 1, 0, rounds)
