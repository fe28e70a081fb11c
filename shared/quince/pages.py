"""One page of a list."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next: str | None = None

    @classmethod
    def of(cls, rows: list[tuple[str, Item]], limit: int) -> "Page[Item]":
        """From (cursor, item) rows, of which one more than `limit` was asked for."""
        following = rows[limit - 1][0] if len(rows) > limit else None
        return cls([item for _, item in rows[:limit]], following)

    @classmethod
    def from_all(cls, items: list[Item], after: str | None, limit: int) -> "Page[Item]":
        """From a whole list, whose cursors are places in it."""
        rows = [(str(place), item) for place, item in enumerate(items, start=1)]
        return cls.of(rows[int(after or 0) :], limit)

    @staticmethod
    def counting_down(latest: int, before: int | None, limit: int) -> "Page[int]":
        """The numbers of things that count from 1, newest first."""
        first = min(latest, latest if before is None else before - 1)
        numbers = range(first, 0, -1)[: limit + 1]
        return Page.of([(str(each), each) for each in numbers], limit)

    @staticmethod
    def every(read: Callable[[str | None], "Page[Item]"]) -> Iterator[Item]:
        """The items of all the pages that `read` gives for one cursor after another."""
        page = read(None)
        yield from page.items
        while page.next:
            page = read(page.next)
            yield from page.items
