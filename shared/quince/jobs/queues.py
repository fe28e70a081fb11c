"""Where a job waits, and whom it waits behind.

A lane has two queues, and its worker takes from the second only when the first is empty. The first
holds just a few jobs of each owner, so nobody waits behind another's backlog.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from rq import Queue
from rq.serializers import JSONSerializer

from quince.live.core.connection import Store, outages

SERVICE_FOR = {"deal": "solver", "score": "scorer"}
JOB_TIMEOUT_SECONDS = 60

AHEAD = 3
"""An owner's jobs in a lane's first queue."""
BEHIND = 100
"""And in its second. Any more are asked for again later, so the queues stay quick to read."""
CROWDED = 40
"""With this many heavy jobs ahead of it, a request would time out before its board was dealt."""

_under_way: Counter[str] = Counter()
"""By owner, the jobs that this process is queuing. A lobby's requests take turns as they wait for
Redis, so those that arrive together would otherwise all find room in the first queue."""


class Lane(Enum):
    LIGHT = ""
    HEAVY = "-heavy"


Waiting = dict[Lane, list[list[str]]]
"""The ids in each queue of each lane."""


class JobRequest(NamedTuple):
    task: str
    subject: str
    ticket: str
    """The same for as long as one piece of work is pending, and different for the next."""
    urgent: bool
    """Someone is waiting, so it goes ahead of the boards that no round needs for minutes."""
    owner: str | None = None
    """Whose work it is: an address, or failing that a player."""

    @property
    def job_id(self) -> str:
        owner = self.owner or self.subject.replace(":", "-")
        return f"{owner}_{self.task}_{self.subject}_{self.ticket}".replace(":", "_")


def enqueue(store: Store, requests: Sequence[JobRequest]) -> None:
    """Queue each job that is not waiting already. That bounds the queues while workers are away."""
    for service in {SERVICE_FOR[each.task] for each in requests}:
        wanted = [each for each in requests if SERVICE_FOR[each.task] == service]
        jobs = [job_data(it.task, it.subject, it.job_id, it.urgent) for it in wanted]
        place(store, service, Lane.LIGHT, jobs)


def place(store: Store, service: str, lane: Lane, jobs: Sequence[Any]) -> None:
    """Queue jobs from `job_data` in a lane, fairly among their owners."""
    global _under_way
    owners, rivals = Counter(_owner_of(job.job_id) for job in jobs), _under_way.copy()
    _under_way += owners
    try:
        first, second = _split_fairly(jobs, _waiting(store, service), lane, rivals)
        with outages(), store.raw.pipeline() as pipeline:
            for queue, added in zip(
                open_queues(store, service, lane), (first, second), strict=True
            ):
                if added:
                    queue.enqueue_many(added, pipeline=pipeline)
            pipeline.execute()
    finally:
        _under_way -= owners


def _split_fairly(
    jobs: Sequence[Any], waiting: Waiting, lane: Lane, rivals: Counter[str]
) -> tuple[list[Any], list[Any]]:
    """The jobs for the lane's first queue, and for its second."""
    known = {job_id for queues in waiting.values() for ids in queues for job_id in ids}
    ahead, behind = (Counter(map(_owner_of, ids)) for ids in waiting[lane])
    first, second = [], []
    for job in (each for each in jobs if each.job_id not in known):
        owner = _owner_of(job.job_id)
        # An owner's later jobs never pass those in the second queue, or these could starve.
        if ahead[owner] + rivals[owner] < AHEAD and not behind[owner]:
            ahead[owner] += 1
            first.append(job)
        elif behind[owner] < BEHIND:
            behind[owner] += 1
            second.append(job._replace(at_front=False))
    return first, second


def is_crowded(store: Store, task: str, owner: str) -> bool:
    """Whether the owner has so much heavy work waiting that they should ask for no more."""
    heavy = _waiting(store, SERVICE_FOR[task])[Lane.HEAVY]
    return sum(_owner_of(job_id) == owner for ids in heavy for job_id in ids) >= CROWDED


def cancel(store: Store, unwanted: JobRequest) -> None:
    with outages(), store.raw.pipeline() as pipeline:
        for lane in Lane:
            for queue in open_queues(store, SERVICE_FOR[unwanted.task], lane):
                queue.remove(unwanted.job_id, pipeline=pipeline)
        pipeline.delete(queue.job_class.key_for(unwanted.job_id))
        pipeline.execute()


def depth(store: Store, service: str) -> int:
    return sum(len(ids) for queues in _waiting(store, service).values() for ids in queues)


def open_queue(store: Store, service: str) -> Queue:
    return Queue(f"quince-{service}", connection=store.raw, serializer=JSONSerializer)


def open_queues(store: Store, service: str, lane: Lane) -> list[Queue]:
    """The lane's first queue, and its second."""
    return [open_queue(store, service + lane.value + ending) for ending in ("", "-later")]


def job_data(task: str, subject: str, job_id: str, at_front: bool = False) -> Any:
    return Queue.prepare_data(
        task, args=(subject,), job_id=job_id, at_front=bool(at_front), timeout=JOB_TIMEOUT_SECONDS
    )


def _waiting(store: Store, service: str) -> Waiting:
    with outages(), store.text.pipeline(transaction=False) as pipeline:
        for lane in Lane:
            for queue in open_queues(store, service, lane):
                pipeline.lrange(queue.key, 0, -1)
        ids = iter(pipeline.execute())
    return {lane: [next(ids), next(ids)] for lane in Lane}


def _owner_of(job_id: str) -> str:
    return job_id.partition("_")[0]
