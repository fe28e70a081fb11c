"""Jobs for the solver and the scorer, on RQ.

Jobs are idempotent. One names only a task and its subject; the stored state says whether that work
is still pending, and the scheduler queues it again for as long as it is. So a job may be lost or
run twice, and RQ's own retries are not used.
"""

import logging
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from types import FrameType
from typing import Any, NamedTuple

from redis.exceptions import RedisError
from rq import Queue, SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer

from quince.store.core.connection import Store, open_client, outages
from quince.store.core.errors import UnavailableError
from quince.store.operations import health, metrics

log = logging.getLogger(__name__)

SERVICE_FOR = {"deal": "solver", "score": "scorer"}
JOB_TIMEOUT_SECONDS = 60

Handlers = Mapping[str, Callable[[str], None]]


class JobRequest(NamedTuple):
    task: str
    subject: str
    ticket: str
    """The same for as long as one piece of work is pending, and different for the next."""
    urgent: bool
    """Someone is waiting, so it goes ahead of the boards that no round needs for minutes."""

    @property
    def job_id(self) -> str:
        return f"{self.task}_{self.subject}_{self.ticket}".replace(":", "_")


def enqueue(store: Store, requests: Sequence[JobRequest]) -> None:
    """Queue each job that is not waiting already. That bounds the queues while workers are away."""
    for service in {SERVICE_FOR[each.task] for each in requests}:
        queue = open_queue(store, service)
        wanted = [each for each in requests if SERVICE_FOR[each.task] == service]
        with outages():
            waiting = set(queue.job_ids)
            queue.enqueue_many([_data(each) for each in wanted if each.job_id not in waiting])


def cancel(store: Store, unwanted: JobRequest) -> None:
    with outages():
        if job := open_queue(store, SERVICE_FOR[unwanted.task]).fetch_job(unwanted.job_id):
            job.delete()


def depth(store: Store, service: str) -> int:
    with outages():
        return open_queue(store, service).count


def work(store: Store, service: str, handlers: Handlers) -> None:
    """Run jobs until SIGTERM or SIGINT, through any outage of Redis."""
    stopping = False

    def stop(_signal: int, _frame: FrameType | None) -> None:
        nonlocal stopping
        stopping = True

    class Worker(_Worker):
        def request_stop(self, signum: int, frame: FrameType | None) -> None:
            stop(signum, frame)
            super().request_stop(signum, frame)  # type: ignore[no-untyped-call]

    with health.heartbeat(store, service):
        while not stopping:
            signal.signal(signal.SIGTERM, stop)
            signal.signal(signal.SIGINT, stop)
            try:
                Worker(store, service, handlers).work(logging_level="WARNING")
            except RedisError as error:
                log.warning("waiting for Redis", extra={"cause": str(error)})
                time.sleep(0.5)


class _Worker(SimpleWorker):
    """Does not fork, so the word index stays warm."""

    max_connection_wait_time = 1.0

    def __init__(self, store: Store, service: str, handlers: Handlers) -> None:
        super().__init__(
            [open_queue(store, service).name],
            # A client of its own, because RQ lengthens its timeout to suit a blocking read.
            connection=open_client(store.url, decode=False),
            serializer=JSONSerializer,
            job_class=_job_class(handlers),
            worker_ttl=20,
            maintenance_interval=60,
        )

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """Around each job RQ beats three times more than it needs, with three writes for each."""
        last = self.last_heartbeat
        if pipeline is not None or not last or time.time() - last.timestamp() > 1:
            super().heartbeat(timeout, pipeline)

    def _set_ip_address(self, connection: Any) -> None:
        """RQ only shows it, and a Redis user may not be allowed the commands that find it."""
        self.ip_address = "unknown"

    def subscribe(self) -> None:
        """Take no remote commands. RQ's thread for them can hold up a stop for a minute."""


def _job_class(handlers: Handlers) -> type[Job]:
    class Task(Job):
        """Runs one of `handlers`, so nothing in a queue can name code to import."""

        @property
        def func(self) -> Callable[[str], None]:
            return self._handle

        def _handle(self, subject: str) -> None:
            started = time.perf_counter()
            try:
                handlers[str(self.func_name)](subject)
                metrics.observe("job", str(self.func_name), time.perf_counter() - started)
            except UnavailableError as error:
                log.warning("job left for later", extra={"job": self.id, "cause": str(error)})

    return Task


def open_queue(store: Store, service: str) -> Queue:
    return Queue(f"quince-{service}", connection=store.raw, serializer=JSONSerializer)


def _data(each: JobRequest) -> Any:
    return Queue.prepare_data(
        each.task,
        args=(each.subject,),
        job_id=each.job_id,
        at_front=bool(each.urgent),
        timeout=JOB_TIMEOUT_SECONDS,
        result_ttl=0,
        failure_ttl=60,
    )
