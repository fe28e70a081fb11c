"""The scripts in `lua/`."""

import json
from dataclasses import dataclass, replace

from quince.rules.phases import RoundState
from quince.store.core.scripts import script


@dataclass(frozen=True)
class StoredGame:
    """The archive keeps these readings as they are, so a field that is added needs a default."""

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
    replay: bool
    offered_as: str | None
    started_at: int
    points: int | None
    verified_points: int | None
    puzzle_day: str | None = None


@dataclass(frozen=True)
class StoredRound:
    state: RoundState
    version: str
    board: str
    rules: str
    ends_at: int | None
    remaining_ms: int | None
    ended_at: int | None
    focus: str | None = None
    tiles: str | None = None
    """Folded. This and the rest are for a game with a goal or hints."""
    targets: str | None = None
    hint: str | None = None
    hints_used: int | None = None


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

    def with_rival_named(self, name: str) -> "GameReading":
        if self.rival is None:
            return self
        seat = json.dumps(json.loads(self.rival.seat) | {"name": name})
        return replace(self, rival=replace(self.rival, seat=seat))


@script
def find_game(
    *,
    player: str,
    language: str,
    day: str | None,
    puzzle: str | None,
    request: str,
    fingerprint: str,
) -> str | None: ...


@script
def create_game(
    *,
    room: str,
    id: str,
    player: str,
    language: str,
    day: str | None,
    puzzle: str | None,
    challenge: str | None,
    rival: str | None,
    fields: str,
    deal: str,
    roster: str,
    board: str,
    cap: int | None,
    payer: str,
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
def take_hint(*, room: str, player: str, request: str, fingerprint: str) -> str: ...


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
    rival_verified_points: int,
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
def create_challenge(*, game: str, player: str, challenge: str, fields: str, payer: str) -> str: ...


@script
def rename_rival(*, room: str, player: str, name: str) -> None: ...


@script
def forget_challenger(*, challenge: str, player: str) -> None: ...
