"""Waiting, within one request, for a worker to do its part."""

from collections.abc import Callable
from time import monotonic, sleep
from typing import TypeVar

Found = TypeVar("Found")

WORKER_SECONDS = 5
"""The longest that a request waits for a worker before it answers 503."""


def until(look: Callable[[], Found | None], seconds: float) -> Found | None:
    """Look, less and less often, until there is something or the time is up.

    A blocking read would be quicker by a few milliseconds, but would hold a connection to Redis.
    """
    deadline, pause = monotonic() + seconds, 0.004
    while (found := look()) is None and (left := deadline - monotonic()) > 0:
        sleep(min(pause, left))
        pause = min(pause * 1.5, 0.1)
    return found
