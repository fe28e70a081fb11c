"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.rules.phases import Phase
from quince.store.core.scripts import script


@dataclass(frozen=True)
class StoredChannel:
    name: str
    language: str
    preset: str
    rules: str
    private: bool
    standing: bool
    locked: bool
    host: str | None
    phase: Phase
    ends_at: int | None
    number: int
    turn: int
    """How many rounds have been dealt since the written boards were set."""
    sizes: str
    """A digit for each written board."""
    boards: str
    house_players: str
    teams: str | None
    focus_words: str | None
    match: int | None
    match_round: int | None
    match_open: bool
    listed_as: str
    cursor: str


@dataclass(frozen=True)
class SummaryReading:
    now: int
    channel: StoredChannel
    player_count: int
    seated: bool


@dataclass(frozen=True)
class SeatReading:
    seat: str
    on_roster: bool
    word_count: int
    total_points: int


@dataclass(frozen=True)
class ChannelReading:
    now: int
    channel: StoredChannel
    player_count: int
    board: str | None
    rules: str | None
    match: str | None
    host_name: str | None
    """If they have one in this channel alone."""
    seats: list[SeatReading]
    words: list[str]


@dataclass(frozen=True)
class LogReading:
    now: int
    latest: int | None
    entries: dict[str, dict[str, str]]


@dataclass(frozen=True)
class DealRequestReading:
    setup: str
    turn: int
    language: str
    rules: str
    boards: str
    house_seats: str
    focus_words: str | None
    shown: str | None


@dataclass(frozen=True)
class StandingsReading:
    seats: dict[str, str]
    members: dict[str, str]
    totals: dict[str, int]
    matches: dict[str, str]
    sums: dict[str, str]


@dataclass(frozen=True)
class EditsReading:
    rules: str
    names: dict[str, str]
    removed: list[str]


@dataclass(frozen=True)
class Receipt:
    """The revision of a round whose results will hold a vote."""

    round_id: str
    revision: int


@script
def create_channel(
    *,
    room: str,
    id: str,
    player: str,
    language: str,
    fields: str,
    listed_as: str,
    cap: int | None,
    payer: str,
    request: str,
    fingerprint: str,
) -> str: ...


@script
def close_channel(*, room: str, id: str, player: str, language: str, if_unused: bool) -> None: ...


@script
def advance_channel(*, room: str) -> int | None: ...


@script
def report_progress(*, room: str) -> None: ...


@script
def join(*, room: str, id: str, player: str, mask: str, masked: str) -> None: ...


@script
def leave(*, room: str, player: str, for_good: bool) -> None: ...


@script
def keep_seat(*, room: str, player: str) -> None: ...


@script
def leave_soon(*, room: str, player: str, seconds: int) -> None: ...


@script
def free_seats(*, room: str) -> int | None: ...


@script
def rename_seat(*, room: str, player: str, was: str | None, mask: str, masked: str) -> None: ...


@script
def change_seat(
    *, room: str, player: str, target: str, team: str | None, name: str | None
) -> None: ...


@script
def read_channel(*, room: str, player: str | None) -> ChannelReading: ...


@script
def read_summary(*, room: str, player: str | None) -> SummaryReading: ...


@script
def read_events(*, room: str, first: int) -> LogReading: ...


@script
def read_deal_request(*, room: str) -> DealRequestReading | None: ...


@script
def commit_deal(*, room: str, setup: str, turn: int, fields: str | None) -> None: ...


@script
def redeal(*, room: str, language: str) -> bool: ...


@script
def commit_results(
    *,
    room: str,
    id: str,
    revision: int,
    results: bytes,
    summary: str,
    totals: str,
    season: str,
    match: str,
    notes: str,
) -> bool: ...


@script
def fail_scoring(*, room: str, id: str, revision: int) -> None: ...


@script
def cast_vote(*, room: str, player: str, number: int, word: str, accept: bool) -> Receipt: ...


@script
def change_channel(
    *,
    room: str,
    id: str,
    player: str,
    setup: str,
    fields: str,
    redeal: bool,
    changes: str,
    changed_rules: str,
    new_host: str | None,
    cap: int | None,
) -> None: ...


@script
def start_now(*, room: str, player: str) -> None: ...


@script
def remove_player(*, room: str, player: str, unwanted: str) -> None: ...


@script
def reset_totals(*, room: str, player: str) -> None: ...


@script
def stop_round(*, room: str, player: str) -> None: ...


@script
def rule_on_word(*, room: str, player: str, number: int, word: str, accept: bool) -> Receipt: ...


@script
def read_standings(*, room: str) -> StandingsReading: ...


@script
def read_edits(*, room: str) -> EditsReading: ...


@script
def offer_code(*, room: str, id: str, player: str, code: str) -> int | None: ...


@script
def look_up_code(*, code: str, name: str, address: str | None, rate: str | None) -> str: ...


@script
def erase_name(*, room: str, player: str, name: str) -> None: ...


@script
def keep_channel(*, room: str) -> None: ...
