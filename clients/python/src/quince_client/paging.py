"""Reading a list to its end."""

from collections.abc import Callable, Iterator, Sequence
from typing import ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
Item = TypeVar("Item", covariant=True)


class Page(Protocol[Item]):
    @property
    def items(self) -> Sequence[Item]: ...

    @property
    def next(self) -> str | None: ...


def every(read: Callable[P, Page[Item]], /, *args: P.args, **kwargs: P.kwargs) -> Iterator[Item]:
    """Each item of a list, with its pages read as they are needed.

    `every(client.list_rounds, "bots")` calls `client.list_rounds("bots")` for the first.
    """
    while True:
        page = read(*args, **kwargs)
        yield from page.items
        if page.next is None:
            return
        kwargs["after"] = page.next
