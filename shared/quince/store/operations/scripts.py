"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.store.core.scripts import script


@dataclass(frozen=True)
class TimersReading:
    now: int
    due: dict[str, float]


@dataclass(frozen=True)
class Claim:
    """The right to queue a job."""

    ticket: str
    urgent: bool
    owner: str | None


@script
def read_timers(*, horizon_ms: int, count: int) -> TimersReading: ...


@script
def claim_job(*, room: str, task: str) -> Claim | None: ...


@script
def beat(*, process: str, life_ms: int) -> None: ...


@script
def add_metrics(*, amounts: str) -> None: ...


@script
def pair_archive(*, id: str, replacing: bool) -> str: ...


@script
def release_result(*, room: str, number: int) -> None: ...


@script
def correct_claims(*, room: str, bytes: int, word_bytes: int) -> None: ...


@script
def note_space(*, free: int, least: int, stated: int | None, count: int) -> list[str]: ...


@script
def hasten_weighings(*, subjects: str) -> None: ...
