"""Prometheus metrics: this lobby's own, summed over its workers, and those of the whole game."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from quince import jobs
from quince.errors import UnavailableError
from quince.live.core.connection import Store
from quince.live.operations import capacity, health, metrics, outbox

TIMINGS = {
    "timer_lateness": ("timer", "How long after it was due a timer was acted on."),
    "job": ("task", "How long a solver's or scorer's job took."),
}

_own = CollectorRegistry()
_requests = Counter("quince_requests", "Requests answered.", ["route", "status"], registry=_own)
_seconds = Histogram(
    "quince_request_seconds", "Time until a reply began.", ["route"], registry=_own
)
STREAMS = Gauge(
    "quince_streams", "Open streams and long polls.", multiprocess_mode="livesum", registry=_own
)


def count_request(route: str, status: str, seconds: float) -> None:
    count, observe = _meters(route, status)
    count()
    observe(seconds)


@cache
def _meters(route: str, status: str) -> tuple[Callable[[], None], Callable[[float], None]]:
    return _requests.labels(route, status).inc, _seconds.labels(route).observe


def render(store: Store) -> bytes:
    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_own)
    registry.register(_Shared(store))
    return generate_latest(registry)


class _Shared(Collector):
    """Every lobby reports the same values for these."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def collect(self) -> Iterator[Metric]:
        found: list[Metric] = []
        with suppress(UnavailableError):
            found = list(self._read())
        yield GaugeMetricFamily("quince_redis_up", "Whether Redis answered.", value=bool(found))
        yield from found

    def _read(self) -> Iterator[Metric]:
        totals = metrics.read(self._store)
        voided = totals.pop("voided_rounds", 0)
        yield CounterMetricFamily("quince_voided_rounds", "Rounds and games voided.", value=voided)
        for name, (label, description) in TIMINGS.items():
            yield _histogram(name, label, description, totals)

        depth = GaugeMetricFamily("quince_queue_depth", "Jobs waiting.", labels=["queue"])
        for service in jobs.SERVICE_FOR.values():
            depth.add_metric([service], jobs.depth(self._store, service))
        yield depth
        alive = GaugeMetricFamily("quince_processes", "Processes alive.", labels=["service"])
        services = [process.service for process in health.alive(self._store)]
        for service in ("lobby", *health.NEEDED_FOR_PLAY, "archivist"):
            alive.add_metric([service], services.count(service))
        yield alive
        entries, late_ms = outbox.backlog(self._store)
        yield GaugeMetricFamily("quince_archive_backlog", "Entries in the outbox.", value=entries)
        yield GaugeMetricFamily(
            "quince_archive_lag_seconds", "How long the oldest has waited.", value=late_ms / 1000
        )
        used, most = capacity.read(self._store)
        yield GaugeMetricFamily("quince_redis_used_bytes", "Memory that Redis uses.", value=used)
        yield GaugeMetricFamily("quince_redis_max_bytes", "Its maxmemory, or 0.", value=most)


def _histogram(name: str, label: str, description: str, totals: dict[str, float]) -> Metric:
    family = HistogramMetricFamily(f"quince_{name}_seconds", description, labels=[label])
    edges = [str(float(edge)).replace("inf", "+Inf") for edge in metrics.BUCKETS]
    for value in sorted({field.split()[1] for field in totals if field.split()[0] == name}):
        counts = accumulate(totals.get(f"{name} {value} {edge}", 0) for edge in metrics.BUCKETS)
        family.add_metric(
            [value], list(zip(edges, counts, strict=True)), totals[f"{name} {value} sum"]
        )
    return family
