"""Jobs for the solver and the scorer, on RQ.

Jobs are idempotent. One names only a task and its subject; the stored state says whether that work
is still pending, and the scheduler queues it again for as long as it is. So a job may be lost or
run twice, and RQ's own retries are not used.

Each service has two lanes, and a process for each. Every job starts in the light lane, whose
handler either does it in some tens of milliseconds or raises `TooHeavyError` to move it over.
"""

from quince.jobs.companion import beside
from quince.jobs.queues import (
    SERVICE_FOR,
    JobRequest,
    Lane,
    cancel,
    depth,
    enqueue,
    is_crowded,
    open_queue,
    open_queues,
)
from quince.jobs.worker import Handlers, TooHeavyError, perform, work

__all__ = [
    "SERVICE_FOR",
    "Handlers",
    "JobRequest",
    "Lane",
    "TooHeavyError",
    "beside",
    "cancel",
    "depth",
    "enqueue",
    "is_crowded",
    "open_queue",
    "open_queues",
    "perform",
    "work",
]
