"""Results as they are stored: gzipped JSON, which a lobby can send as it is."""

import gzip

import msgspec

from quince.rules.results import Results
from quince.store.core.connection import Store
from quince.store.core.keys import key


def pack(results: Results) -> bytes:
    return gzip.compress(msgspec.json.encode(results), compresslevel=4, mtime=0)


def unpack(stored: bytes) -> Results:
    return msgspec.json.decode(gzip.decompress(stored), type=Results)


def read_packed(store: Store, room: str, number: int) -> bytes | None:
    stored: bytes | None = store.call("HGET", key("results", room=room), number, raw=True)
    return stored
