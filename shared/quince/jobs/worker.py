"""The worker of one lane."""

import gc
import logging
import os
import signal
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import FrameType
from typing import Any

from redis.exceptions import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import JobTimeoutException

from quince.errors import UnavailableError
from quince.jobs.queues import JOB_TIMEOUT_SECONDS, Lane, job_data, open_queues, place
from quince.live.core.connection import Store, open_client, outages
from quince.live.operations import health, metrics

log = logging.getLogger(__name__)

HEAVY_NICENESS = 5
"""Light work gets three times the processor, and heavy work is not starved."""
PAUSE_SECONDS = 0.5

Handlers = Mapping[str, Callable[[str], None]]


class TooHeavyError(Exception):
    """A handler of the light lane has found that its job would hold the others up."""


def work(store: Store, service: str, handlers: Handlers, lane: Lane = Lane.LIGHT) -> None:
    """Run jobs until SIGTERM or SIGINT, through any outage of Redis."""
    stopping = False

    def stop(_signal: int, _frame: FrameType | None) -> None:
        nonlocal stopping
        stopping = True

    class Worker(_Worker):
        is_busy = False

        def request_stop(self, signum: int, frame: FrameType | None) -> None:
            was_waiting = not (stopping or self.is_busy)
            stop(signum, frame)
            if was_waiting:
                raise StopRequested

        def check_for_suspension(self, burst: bool) -> None:
            """RQ calls this before it waits for each job."""
            if stopping:
                raise StopRequested

        def execute_job(self, job: Job, queue: Queue) -> None:
            self.is_busy = True
            with self.death_penalty_class(JOB_TIMEOUT_SECONDS, JobTimeoutException):
                perform(store, service, handlers, job)
            self.is_busy = False

    if lane is Lane.HEAVY:
        os.nice(HEAVY_NICENESS)
    gc.freeze()
    with health.heartbeat(store, service + lane.value):
        while not stopping:
            signal.signal(signal.SIGTERM, stop)
            signal.signal(signal.SIGINT, stop)
            with suppress(StopRequested):
                try:
                    Worker(store, open_queues(store, service, lane)).work(logging_level="WARNING")
                except RedisError as error:
                    log.warning("waiting for Redis", extra={"cause": str(error)})
                time.sleep(0 if stopping else PAUSE_SECONDS)


def perform(store: Store, service: str, handlers: Handlers, job: Job) -> None:
    """Do a job that has left its queue. Only `handlers` run, so no job can name code to import."""
    started = time.perf_counter()
    # A large round is a million objects with no cycles, which the collector would go over and over.
    gc.disable()
    try:
        task, (subject,) = str(job.func_name), job.args
        with outages():
            store.raw.delete(job.key)
        try:
            handlers[task](subject)
            metrics.observe("job", task, time.perf_counter() - started)
        except TooHeavyError:
            place(store, service, Lane.HEAVY, [job_data(task, subject, job.id)])
    except UnavailableError as error:
        log.warning("job left for later", extra={"job": job.id, "cause": str(error)})
    except Exception:
        log.exception("job failed", extra={"job": job.id})
    finally:
        gc.enable()


class _Worker(SimpleWorker):
    """An RQ worker that does not fork, so that the word index stays warm.

    Nor does it keep RQ's records of a job under way. Nothing reads them, and their dozen writes,
    each synced to disk, cost more than most jobs do.
    """

    max_connection_wait_time = 1.0

    def __init__(self, store: Store, queues: list[Queue]) -> None:
        super().__init__(
            [queue.name for queue in queues],
            # A client of its own, because RQ lengthens its timeout to suit a blocking read.
            connection=open_client(store.url, decode=False),
            serializer=JSONSerializer,
            worker_ttl=20,
            maintenance_interval=60,
        )

    def set_state(self, state: str, pipeline: Any = None) -> None:
        """RQ would write to Redis whether this worker is busy, which nothing reads."""

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """Around each job RQ beats three times, with three writes for each."""
        last = self.last_heartbeat
        if pipeline is not None or not last or time.time() - last.timestamp() > 1:
            super().heartbeat(timeout, pipeline)

    def _set_ip_address(self, connection: Any) -> None:
        """RQ only shows it, and a Redis user may not be allowed the commands that find it."""
        self.ip_address = "unknown"

    def subscribe(self) -> None:
        """Take no remote commands. RQ's thread for them can hold up a stop for a minute."""
