"""Results as they are stored: gzipped JSON, which a lobby can send as it is."""

import gzip
from dataclasses import replace

import msgspec

from quince.pacing import PacedContainer
from quince.rules.editing import edited
from quince.rules.results import DELETED_NAME, Results
from quince.store.core.connection import Store
from quince.store.core.keys import key
from quince.store.rounds import documents, scripts

SHAPE = 2
"""Rises whenever `Results` gains a field. It stands where gzip's header has a time."""


def pack(results: Results) -> bytes:
    return gzip.compress(msgspec.json.encode(results), compresslevel=4, mtime=SHAPE)


def is_current(stored: bytes) -> bool:
    """Whether they have every field. If not, unpacking fills in the rest."""
    return int.from_bytes(stored[4:8], "little") == SHAPE


def unpack(stored: bytes) -> Results:
    results = msgspec.json.decode(gzip.decompress(stored), type=Results)
    # msgspec leaves a default on the class, and would not write it out again.
    return replace(results, rules=replace(results.rules))


def read_packed(store: Store, room: str, number: int) -> bytes | None:
    stored: bytes | None = store.call("HGET", key("results", room=room), number, raw=True)
    return stored


def erase_name(store: Store, room: str, number: int, player: str) -> None:
    while old := read_packed(store, room, number):
        new = documents.work_on(documents.unpacked_size(old), _without_name, old, player)
        if not new or store.run(scripts.swap_results(room=room, number=number, old=old, new=new)):
            return


def _without_name(stored: bytes, player: str) -> bytes | None:
    if player.encode() not in gzip.decompress(stored):
        return None
    return pack(edited(unpack(stored), {player: DELETED_NAME}, (), PacedContainer(())))
