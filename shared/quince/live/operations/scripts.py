"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.live.core.scripts import script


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
def pair_archive(*, id: str, replacing: bool) -> None: ...


@script
def note_commit(*, serial: int, confirmed: int | None) -> None: ...


@script
def release_entry(
    *,
    entry: str,
    kind: str,
    room: str,
    id: str,
    number: int,
    queued_at: int,
    player: str | None,
    version: int | None,
) -> None: ...


@script
def correct_usage(*, room: str, bytes: int, word_bytes: int) -> None: ...


@script
def note_space(*, free: int, least: int, stated: int | None, count: int) -> list[str]: ...


@script
def measure_next(*, subjects: str) -> None: ...


@script
def rewind_room(*, room: str, kind: str, step: int) -> None: ...


@script
def rewind_quotas() -> None: ...


@script
def note_archive(*, name: str, value: str | int | None) -> None: ...


@script
def copy_site(*, name: str, notice: str, version: int) -> None: ...
