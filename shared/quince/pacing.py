"""Long work in a lobby, where all requests take turns on one thread."""

import time
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

TURN_SECONDS = 0.005

Item = TypeVar("Item")

_turn_ends = 0.0


def yield_turn() -> None:
    """Let the other requests run, unless they just have."""
    global _turn_ends
    if time.perf_counter() > _turn_ends:
        # Not 0: gevent would come back up to fifty times before it looked at any socket.
        time.sleep(1e-6)
        _turn_ends = time.perf_counter() + TURN_SECONDS


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """The same items, yielding to other requests between them."""
    for place, item in enumerate(items):
        if place:
            yield_turn()
        yield item


@dataclass(frozen=True)
class PacedContainer:
    """Yields at each look-up, and so paces a pure function that makes one for every word."""

    inner: Container[str]

    def __contains__(self, item: object) -> bool:
        yield_turn()
        return item in self.inner
