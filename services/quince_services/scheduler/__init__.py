"""The scheduler: runs every clock, and queues the jobs that are pending.

There is no leader and no lock. Two copies try the same timer, and one finds it done.
"""

import logging
import signal
import threading
import time

from quince import jobs, logs, starting
from quince.errors import UnavailableError
from quince.live.channels import lifecycle, standing
from quince.live.core.connection import Store
from quince.live.core.keys import room_id
from quince.live.operations import clock, health, measuring, metrics, timers
from quince.live.operations.scripts import Claim
from quince.live.operations.timers import Timer
from quince.people.deleting import delete_player
from quince.settings import Settings

log = logging.getLogger(__name__)

POLL_MS = 20
"""The longest that a timer set by another process goes unseen."""
GATHER_MS = 10
"""The least time between two looks. A busy server so handles many timers in each trip to Redis."""
BATCH = 200
UPKEEP_SECONDS = 5
MEASURE_SECONDS = 1


def run(settings: Settings) -> None:
    logs.configure("scheduler", settings.log_level)
    store = starting.wait(settings)
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())

    upkeep_at = measure_at = 0.0
    with health.heartbeat(store, "scheduler"):
        while not stopping.is_set():
            try:
                if time.monotonic() >= measure_at:
                    clock.follow_step_back(store)
                    more = measuring.tend(store, settings.redis_max_bytes)
                    measure_at = time.monotonic() + (POLL_MS / 1000 if more else MEASURE_SECONDS)
                if time.monotonic() >= upkeep_at:
                    standing.ensure(store, settings.family_safe)
                    upkeep_at = time.monotonic() + UPKEEP_SECONDS
                looked_at = time.monotonic()
                pause = tick(store) / 1000
                time.sleep(max(pause, looked_at + GATHER_MS / 1000 - time.monotonic()))
            except UnavailableError as error:
                log.warning("waiting for Redis", extra={"cause": str(error)})
                time.sleep(0.5)


def tick(store: Store) -> int:
    """Act on the timers that are due. Returns the milliseconds to wait before the next look."""
    upcoming = timers.earliest(store, POLL_MS, BATCH)
    due = [timer for timer in upcoming if timer.late_ms >= 0]
    if not due:
        return -upcoming[0].late_ms if upcoming else POLL_MS

    scripted = [timer for timer in due if timer.task != "expire"]
    replies = zip(scripted, timers.fire(store, scripted), strict=True)
    won = [(timer, reply) for timer, reply in replies if reply is not None]
    for timer, _ in won:
        metrics.observe("timer_lateness", timer.task, timer.late_ms / 1000)
    wanted = [
        jobs.JobRequest(timer.task, timer.subject, claim.ticket, claim.urgent, claim.owner)
        for timer, claim in won
        if isinstance(claim, Claim)
    ]
    jobs.enqueue(store, wanted)
    for timer in due:
        if timer.task == "expire":
            _expire(store, timer)
    return 0 if won else 1


def _expire(store: Store, timer: Timer) -> None:
    if timer.kind == "player":
        delete_player(store, room_id(timer.subject), if_unused=True)
    else:
        lifecycle.close(store, room_id(timer.subject), if_unused=True)
