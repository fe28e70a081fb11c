"""The timers that drive every room, and the work that each stands for."""

from dataclasses import dataclass
from typing import Any

from quince.store.connection import Call, Store, pairs
from quince.store.keys import room_kind


@dataclass(frozen=True)
class Timer:
    task: str
    subject: str
    """A room, `player:ID` or `stock:LANGUAGE`."""
    late_ms: int
    """Negative for a timer that is not yet due."""

    @property
    def kind(self) -> str:
        return room_kind(self.subject)


def earliest(store: Store, horizon_ms: int, count: int) -> list[Timer]:
    """Timers that are due, or will be within `horizon_ms`, earliest first."""
    now, flat = store.run("read_timers", horizon_ms=horizon_ms, count=count)
    timers = []
    for member, due in pairs(flat).items():
        task, _, subject = member.partition(":")
        timers.append(Timer(task, subject, int(now) - int(float(due))))
    return timers


def fire(store: Store, timers: list[Timer]) -> list[Any]:
    """Run each timer's script. A reply is None where another scheduler was first.

    For a job, the reply is the ticket under which to queue it, and whether it is urgent.
    """
    return store.run_all([_call(timer) for timer in timers])


def _call(timer: Timer) -> Call:
    script = {"clock": f"advance_{timer.kind}", "progress": "report_progress"}
    return script.get(timer.task, "claim_nudge"), {"room": timer.subject, "task": timer.task}
