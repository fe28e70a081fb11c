"""What has yet to reach SQL. Nothing in it expires, and it has no limit but Redis's memory."""

from enum import StrEnum
from typing import NamedTuple

from quince.live.core.connection import Store
from quince.live.core.keys import key, room_id
from quince.live.operations import scripts


class Kind(StrEnum):
    PLAYER = "player"
    """One who is new or has changed."""
    DELETED = "deleted"
    EXPIRED = "expired"
    """A guest who stayed away. Their high scores stay."""
    ROUND = "round"
    MATCH = "match"
    GAME = "game"
    CLOSED = "closed"


class Entry(NamedTuple):
    kind: Kind
    subject: str
    """A player's id, or a room."""
    number: int = 0
    """Of a round or a match."""
    queued_at: int = 0
    """Tells it from the same entry made again, after Redis was put back."""

    def __str__(self) -> str:
        return " ".join(str(part) for part in (self.kind, self.subject, self.number) if part)


class Backlog(NamedTuple):
    entries: int
    late_ms: int
    """How long the oldest has waited."""


def oldest(store: Store, count: int) -> list[Entry]:
    found = store.call("ZRANGE", key("outbox"), 0, count - 1, "WITHSCORES")
    return [_entry(text, time) for text, time in zip(found[::2], found[1::2], strict=True)]


def _entry(text: str, time: str) -> Entry:
    kind, subject, number, *_ = *text.split(), "0"
    return Entry(Kind(kind), subject, int(number), int(float(time)))


def waiting(store: Store, entries: list[Entry]) -> list[Entry]:
    """Those of them that are in the outbox."""
    times = store.call("ZMSCORE", key("outbox"), *map(str, entries))
    return [
        it._replace(queued_at=int(float(time)))
        for it, time in zip(entries, times, strict=True)
        if time is not None
    ]


def add(store: Store, entry: Entry) -> None:
    store.call("ZADD", key("outbox"), "NX", store.now(), str(entry))


def backlog(store: Store) -> Backlog:
    first = store.call("ZRANGE", key("outbox"), 0, 0, "WITHSCORES")
    late_ms = max(store.now() - int(float(first[1])), 0) if first else 0
    return Backlog(store.call("ZCARD", key("outbox")), late_ms)


def release(
    store: Store, entry: Entry, player: str | None = None, version: int | None = None
) -> None:
    """Once SQL has it. `player` is whose game or change it is, and `version` that change's."""
    store.run(
        scripts.release_entry(
            entry=str(entry),
            kind=entry.kind.value,
            room=entry.subject,
            id=room_id(entry.subject),
            number=entry.number,
            queued_at=entry.queued_at,
            player=player,
            version=version,
        )
    )
