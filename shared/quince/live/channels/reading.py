"""Reading channels, one at a time or as a list."""

import json
from dataclasses import dataclass, replace
from math import isqrt
from typing import Any

from quince.live.channels import scripts
from quince.live.channels.scripts import ChannelReading, SummaryReading
from quince.live.channels.setup import Setup
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room, key
from quince.live.rounds import taking
from quince.live.rounds.records import load_board, load_finds, load_rules, load_seat
from quince.pages import Page
from quince.rules.board import ShownBoard
from quince.rules.phases import Phase
from quince.rules.results import MatchPlace
from quince.rules.ruleset import Rules
from quince.rules.words import Find


@dataclass(frozen=True, kw_only=True)
class Summary(Setup):
    id: str
    host: str | None
    hosting: bool
    phase: Phase
    ends_at: int | None
    remaining_ms: int | None
    player_count: int
    match: MatchPlace | None

    @property
    def group_id(self) -> str | None:
        return self.group or None

    @property
    def board_count(self) -> int:
        return len(self.boards)

    @property
    def focus_word_count(self) -> int:
        return len(self.focus_words)


@dataclass(frozen=True)
class SeatView:
    id: str
    bot: bool
    team: str | None
    playing: bool
    word_count: int
    total_points: int
    name: str = ""


@dataclass(frozen=True)
class RoundView:
    number: int
    board: ShownBoard
    rules: Rules
    match: MatchPlace | None
    taken: list[taking.TakenWord]
    left: dict[str, Any] | None


@dataclass(frozen=True)
class Me:
    joined: bool
    playing: bool
    words: list[Find]


@dataclass(frozen=True, kw_only=True)
class Channel(Summary):
    """It names nobody until `play.channels.read` has been at it."""

    for_host: Setup | None
    """None for anyone else, who must not see the boards or the focus words."""
    round: RoundView | None
    players: list[SeatView]
    me: Me | None
    cursor: str
    server_time: int
    host_name: str | None = None


def read(store: Store, channel_id: str, player: str | None = None) -> Channel:
    reading = store.run(scripts.read_channel(room=channel_room(channel_id), player=player))
    summary, round_ = _summary(channel_id, reading), None
    if reading.board and reading.rules and summary.phase.has_round:
        match = MatchPlace(**json.loads(reading.match)) if reading.match else None
        round_ = RoundView(
            number=int(reading.channel["number"]),
            board=load_board(reading.board),
            rules=load_rules(reading.rules),
            match=match,
            taken=taking.load(reading.taken),
            left=json.loads(reading.left or "null"),
        )
    seats = sorted(((load_seat(row.seat), row) for row in reading.seats), key=lambda s: s[0].since)
    players = [
        SeatView(
            id=seat.id,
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
    return Channel(
        **vars(summary),
        for_host=summary if summary.hosting else None,
        round=round_,
        players=players,
        me=me,
        cursor=reading.channel["cursor"],
        server_time=reading.now,
    )


def public(
    store: Store, player: str | None, language: str | None, after: str | None, limit: int
) -> Page[Summary]:
    """The standing channels, then the others, newest first."""
    listing = key("language_listing", language=language) if language else key("listing")
    start = f"({after}" if after else "-"
    places = store.call("ZRANGEBYLEX", listing, start, "+", "LIMIT", 0, limit + 1)
    page = Page.of([(place, place.partition(".")[2]) for place in places], limit)
    found = _read_all(store, page.items, player)
    return Page([_summary(*each) for each in found.items()], page.next)


def mine(
    store: Store,
    player: str,
    language: str | None,
    after: str | None,
    limit: int,
    group: str | None = None,
) -> Page[Summary]:
    """The channels that a player hosts or sits in, or else all those of a `group` of theirs."""
    visited = key("group_channels", group=group) if group else key("visited", player=player)
    ids = list(store.call("SMEMBERS", visited))
    found = _read_all(store, ids, player)
    if closed := set(ids) - found.keys():
        store.call("SREM", visited, *closed)
    chosen = {
        reading.channel["listed_as"]: _summary(channel_id, reading)
        for channel_id, reading in found.items()
        if (group or reading.seated or reading.hosting)
        and "suspended" not in reading.channel
        and language in (None, reading.channel["language"])
        and reading.channel["listed_as"] > (after or "")
    }
    return Page.of(sorted(chosen.items()), limit)


def names(store: Store, ids: list[str]) -> dict[str, str | None]:
    """Of channels, by id. None for one that has closed."""
    rooms = [key("room", room=channel_room(each)) for each in ids]
    return dict(zip(ids, store.fields(rooms, "name"), strict=True))


def boards_in_play(store: Store, player: str, only_dealt: bool = False) -> list[ShownBoard]:
    """Those of the rounds under way in any channel that the player has ever hosted or joined."""
    found = _read_all(store, list(store.call("SMEMBERS", key("visited", player=player))), None)
    playing = (
        each
        for each, it in found.items()
        if it.channel["phase"] == Phase.PLAYING
        and not (only_dealt and Setup.from_fields(it.channel).boards)
    )
    boards = (store.call("HGET", key("round", room=channel_room(it)), "board") for it in playing)
    return [load_board(board) for board in boards if board]


def _read_all(store: Store, ids: list[str], player: str | None) -> dict[str, SummaryReading]:
    """Those that still exist, by id."""
    calls = [scripts.read_summary(room=channel_room(each), player=player) for each in ids]
    return {each: found for each, found in zip(ids, store.run_all(calls), strict=True) if found}


def _summary(channel_id: str, reading: SummaryReading | ChannelReading) -> Summary:
    stored, setup = reading.channel, Setup.from_fields(reading.channel)
    if setup.boards:
        size = isqrt(len(setup.boards[int(stored["turn"]) % len(setup.boards)]))
        setup = replace(setup, rules=replace(setup.rules, size=size))
    if "standing" in stored:
        setup = replace(setup, house_players=[])
    ends_at = int(stored["ends_at"]) if stored["ends_at"] else None
    return Summary(
        **vars(setup),
        id=channel_id,
        host=stored["host"] or None,
        hosting=reading.hosting,
        phase=Phase(stored["phase"]),
        ends_at=ends_at,
        remaining_ms=None if ends_at is None else max(ends_at - reading.now, 0),
        player_count=reading.player_count,
        match=_match(stored, setup),
    )


def _match(stored: dict[str, str], setup: Setup) -> MatchPlace | None:
    number, begun = int(stored.get("match", 0)), int(stored.get("match_round", 0))
    if stored["phase"] == Phase.FINISHED:
        return MatchPlace(number, begun, begun)
    if (rounds := setup.rules.rounds) is None:
        return None
    waits = "list_waits" in stored and setup.whole_list and setup.focus_words and not setup.boards
    last = max(rounds, begun + bool(waits))
    # One that was cut short in its last round still has its podium to come.
    if "match_open" in stored and ("match_cut" not in stored or begun == last):
        return MatchPlace(number, begun, last)
    return MatchPlace(number + 1, 0, rounds)
