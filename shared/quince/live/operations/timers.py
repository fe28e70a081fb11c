"""The timers that drive every room, and the work that each stands for."""

from dataclasses import dataclass

from quince.live.channels.scripts import advance_channel, free_seats, report_progress
from quince.live.core.connection import Store
from quince.live.core.keys import room_kind
from quince.live.core.scripts import Call
from quince.live.games.scripts import advance_game
from quince.live.operations import scripts
from quince.live.operations.scripts import Claim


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
    reading = store.run(scripts.read_timers(horizon_ms=horizon_ms, count=count))
    timers = []
    for member, due in reading.due.items():
        task, _, subject = member.partition(":")
        timers.append(Timer(task, subject, reading.now - int(due)))
    return timers


def fire(store: Store, timers: list[Timer]) -> list[Claim | int | None]:
    """Run each timer's script. A reply is None where another scheduler was first."""
    return store.run_all([_call(timer) for timer in timers])


def _call(timer: Timer) -> Call[Claim | int | None]:
    if timer.task == "progress":
        return report_progress(room=timer.subject)
    if timer.task == "leave":
        return free_seats(room=timer.subject)
    if timer.task == "clock":
        advance = advance_game if timer.kind == "game" else advance_channel
        return advance(room=timer.subject)
    return scripts.claim_job(room=timer.subject, task=timer.task)
