"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.rules.phases import RoundState
from quince.store.core.scripts import script


@dataclass(frozen=True)
class StoredGame:
    player: str
    name: str
    language: str
    preset: str
    game_number: int | None
    ranked: bool
    """Whether it is eligible. `ranking.still_ranks` has the last word."""
    table: str
    day: str | None
    ranked_until: int | None
    """The end of a daily game's day."""
    challenge: str | None
    offered_as: str | None
    started_at: int
    points: int | None
    verified_points: int | None


@dataclass(frozen=True)
class StoredRound:
    state: RoundState
    board: str
    rules: str
    ends_at: int | None
    remaining_ms: int | None
    ended_at: int | None


@dataclass(frozen=True)
class RivalReading:
    seat: str
    word_count: int
    next_word_in_ms: int | None


@dataclass(frozen=True)
class GameReading:
    now: int
    game: StoredGame
    round: StoredRound
    words: list[str]
    rival: RivalReading | None


@script
def find_game(
    *, player: str, language: str, day: str | None, request: str, fingerprint: str
) -> str | None: ...


@script
def create_game(
    *,
    room: str,
    id: str,
    player: str,
    language: str,
    day: str | None,
    challenge: str | None,
    fields: str,
    deal: str,
    roster: str,
    board: str,
    cap: int | None,
    request: str,
    fingerprint: str,
) -> str: ...


@script
def read_game(*, room: str, player: str) -> GameReading: ...


@script
def pause_game(*, room: str, player: str) -> None: ...


@script
def resume_game(*, room: str, player: str) -> None: ...


@script
def give_up_game(*, room: str, player: str) -> None: ...


@script
def advance_game(*, room: str) -> int | None: ...


@script
def unrank_game(*, room: str) -> None: ...


@script
def delete_game(*, room: str) -> None: ...


@script
def commit_game(
    *,
    room: str,
    game: str,
    player: str,
    table: str,
    challenge: str | None,
    id: str,
    revision: int,
    results: bytes | None,
    row: str | None,
    points: int,
    verified_points: int,
    rival_points: int,
) -> bool: ...


@script
def take_stock(*, language: str, version: str) -> str | None: ...


@script
def fill_stock(*, language: str, version: str, deal: str, size: int) -> int: ...


@script
def request_deal(*, room: str, wanted: str, life_ms: int) -> None: ...


@script
def answer_deal_request(*, room: str, deal: str) -> None: ...


@script
def create_challenge(*, room: str, player: str, challenge: str, fields: str) -> str: ...


@script
def forget_challenger(*, challenge: str, player: str) -> None: ...
