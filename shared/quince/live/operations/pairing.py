"""What Redis knows of its database, so that each can tell when the other is not what it was.

The two share an id. SQL numbers its commits, and Redis notes the latest before it gives anything
up. So a database that is behind that number is an older copy. SQL in turn notes the number that it
finds in Redis, so a Redis that is behind that one has been put back.
"""

from dataclasses import dataclass

from quince.live.core.connection import Store
from quince.live.core.keys import key
from quince.live.operations import scripts


@dataclass(frozen=True)
class Pairing:
    id: str | None = None
    """None until a process has reached the database."""
    serial: int | None = None
    went_back_at: int | None = None
    """When Redis was last found to have been put back."""
    lacks_copies: bool = False
    """Whether its copies of the players may be older than SQL's."""
    trouble: str | None = None
    """Why the archivist cannot write, if it cannot."""


def read(store: Store) -> Pairing:
    return store.read_hash(key("archive"), Pairing) or Pairing()


def offer(store: Store, database_id: str, replacing: bool) -> None:
    store.run(scripts.pair_archive(id=database_id, replacing=replacing))


def note_commit(store: Store, serial: int, confirmed: int | None) -> None:
    store.run(scripts.note_commit(serial=serial, confirmed=confirmed))


def note(store: Store, name: str, value: str | int | None) -> None:
    """Set one of the other fields of `Pairing`, or clear it."""
    store.run(scripts.note_archive(name=name, value=value))
