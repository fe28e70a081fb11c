"""Timings from the scheduler and the workers. They add up in Redis, for any lobby to read."""

import threading
from bisect import bisect_left
from collections import defaultdict

from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.core.keys import key
from quince.live.operations import scripts

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, float("inf"))

_lock = threading.Lock()
_unsent: dict[str, float] = defaultdict(float)


def observe(name: str, label: str, seconds: float) -> None:
    """Note a timing. It goes to Redis with this process's next heartbeat."""
    with _lock:
        _unsent[f"{name} {label} {BUCKETS[bisect_left(BUCKETS, seconds)]}"] += 1
        _unsent[f"{name} {label} sum"] += seconds


def flush(store: Store) -> None:
    with _lock:
        amounts = {field: f"{amount:.6f}" for field, amount in _unsent.items()}
        _unsent.clear()
    if amounts:
        store.run(scripts.add_metrics(amounts=to_json(amounts)))


def read(store: Store) -> dict[str, float]:
    """Fields are "NAME LABEL BUCKET", "NAME LABEL sum" and "voided_rounds"."""
    return {field: float(value) for field, value in store.call("HGETALL", key("metrics")).items()}
