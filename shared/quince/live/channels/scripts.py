"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.live.core.scripts import script


@dataclass(frozen=True)
class SummaryReading:
    now: int
    channel: dict[str, str]
    player_count: int
    hosting: bool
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
    channel: dict[str, str]
    player_count: int
    hosting: bool
    board: str | None
    rules: str | None
    match: str | None
    left: str | None
    taken: list[str]
    seats: list[SeatReading]
    words: list[str]


@dataclass(frozen=True)
class LogReading:
    now: int
    latest: int | None
    access_stamp: str
    entries: dict[str, dict[str, str]]


@dataclass(frozen=True)
class StandingsReading:
    seats: dict[str, str]
    members: dict[str, str]
    totals: dict[str, int]
    sums: str | None


@dataclass(frozen=True)
class AudienceReading:
    name: str | None
    rules: str | None
    group: str | None
    listed: bool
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
    group: str,
    cap: int | None,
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
def join(*, room: str, id: str, player: str, address: str | None) -> None: ...


@script
def leave(*, room: str, player: str) -> None: ...


@script
def leave_for_good(*, room: str, player: str, name: str | None) -> None: ...


@script
def announce_name(*, room: str, player: str, person: str) -> None: ...


@script
def admit_reader(
    *,
    room: str,
    id: str,
    player: str,
    session: str,
    keeps_seat: bool,
    is_visitor: bool,
    acts_barred: bool,
) -> str: ...


@script
def follow_bar(*, room: str, player: str) -> None: ...


@script
def suspend_channel(*, room: str, id: str, player: str, language: str, suspended: bool) -> None: ...


@script
def leave_soon(*, room: str, player: str, seconds: int) -> None: ...


@script
def free_seats(*, room: str) -> int | None: ...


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
def read_deal_request(*, room: str) -> dict[str, str] | None: ...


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
    ratings: str,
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
    player: str | None,
    setup: str,
    fields: str,
    redeal: bool,
    changes: str,
    changed_rules: str,
    renamed_teams: str,
    words: str | None,
    new_host: str | None,
    cap: int | None,
) -> None: ...


@script
def start_now(*, room: str, player: str) -> None: ...


@script
def remove_player(*, room: str, player: str, unwanted: str, is_house: bool) -> None: ...


@script
def reset_totals(*, room: str, player: str) -> None: ...


@script
def stop_round(*, room: str, player: str) -> None: ...


@script
def finish_match(*, room: str, player: str | None) -> None: ...


@script
def schedule_channel(*, room: str, starts_at: str) -> None: ...


@script
def rule_on_word(*, room: str, player: str, number: int, word: str, accept: bool) -> Receipt: ...


@script
def read_standings(*, room: str) -> StandingsReading: ...


@script
def read_audience(*, room: str) -> AudienceReading: ...


@script
def offer_code(*, room: str, id: str, player: str, code: str, was: str | None) -> int | None: ...


@script
def look_up_code(*, code: str, name: str, address: str | None, rate: str | None) -> str: ...


@script
def copy_group(*, group: str, copy: str) -> None: ...


@script
def follow_group(*, room: str, version: int) -> None: ...
