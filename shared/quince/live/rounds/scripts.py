"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.live.core.scripts import script
from quince.rules.verdicts import Verdict


@dataclass(frozen=True)
class EntryReading:
    id: str
    language: str
    version: str
    board: str
    rules: str
    solution: str | None


@dataclass(frozen=True)
class ClosedRoundReading:
    round: dict[str, str]
    roster: list[str]
    totals: dict[str, int]
    voted_on: list[str]
    private: bool
    standing: bool
    written: bool
    addresses: dict[str, str]
    group: str | None
    season: str | None
    match: str | None


@dataclass(frozen=True)
class WordReading:
    finds: list[str]
    ballots: dict[str, bool]


@script
def read_entry(*, room: str, player: str, session: str, number: int) -> EntryReading: ...


@script
def add_words(
    *,
    room: str,
    player: str,
    session: str,
    number: int,
    id: str,
    finds: str,
    owner: str,
    address: str | None,
    player_rate: str | None,
    crowd_rate: str | None,
) -> list[Verdict]: ...


@script
def take_words(
    *,
    room: str,
    player: str,
    session: str,
    number: int,
    id: str,
    finds: str,
    owner: str,
    address: str | None,
    player_rate: str | None,
    crowd_rate: str | None,
) -> list[Verdict]: ...


@script
def delete_word(
    *, room: str, player: str, session: str, number: int, id: str, word: str
) -> None: ...


@script
def read_closed_round(*, room: str) -> ClosedRoundReading | None: ...


@script
def read_word(*, room: str, word: str) -> WordReading: ...


@script
def measure_round(*, room: str) -> int: ...
