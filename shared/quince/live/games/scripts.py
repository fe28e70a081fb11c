"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.live.core.scripts import script
from quince.rules.phases import RoundState


@dataclass(frozen=True)
class StoredGame:
    """The archive keeps these readings as they are, so a field that is added needs a default."""

    player: str
    name: str | None
    """The game's own, if it was given one."""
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
    started_at: int
    points: int | None
    verified_points: int | None
    puzzle_day: str | None = None
    rival_name: str | None = None
    """That of the game which the challenge was made of. SQL has it in the challenge alone."""
    contest: str | None = None
    contest_board: int | None = None
    group: str | None = None
    deadline: int | None = None
    sealed: bool = False
    """Whether its results are secret, as its contest has yet to close."""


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
    hinted: str | None = None
    spellings: str | None = None
    """Of the focus words, as JSON."""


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
    fields: str,
    deal: str,
    roster: str,
    board: str,
    deadline: int | None,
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
def take_hint(*, room: str, player: str, request: str, fingerprint: str) -> str: ...


@script
def advance_game(*, room: str) -> int | None: ...


@script
def unrank_game(*, room: str) -> None: ...


@script
def delete_game(*, room: str, game: str, player: str, if_untouched: bool) -> bool: ...


@script
def commit_game(
    *,
    room: str,
    game: str,
    player: str,
    id: str,
    revision: int,
    results: bytes | None,
    points: int,
    verified_points: int,
    may_rank: bool,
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
def move_deadline(*, room: str, deadline: int) -> None: ...
