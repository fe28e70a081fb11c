"""Working on stored results in a lobby. One round's can unpack to a hundred megabytes."""

import gzip
import threading
from collections.abc import Callable, Hashable, Iterator
from hashlib import blake2b
from io import BytesIO
from typing import ParamSpec, TypeVar

from cachetools import TTLCache, cached

from quince import aside
from quince.pacing import paced

LARGE_BYTES = 2**20
"""Unpacked. Work on more than this is done in a process of its own."""
PIECE_BYTES = 2**19
CACHE_BYTES = 32 * 2**20
CACHE_SECONDS = 60

Inputs = ParamSpec("Inputs")
Result = TypeVar("Result")


def unpacked_size(stored: bytes) -> int:
    """gzip ends with it."""
    return int.from_bytes(stored[-4:], "little")


def unpacked_pieces(stored: bytes) -> Iterator[bytes]:
    with gzip.GzipFile(fileobj=BytesIO(stored)) as file:
        yield from paced(iter(lambda: file.read(PIECE_BYTES), b""))


def digest(stored: bytes) -> str:
    hashed = blake2b(digest_size=12)
    for start in paced(range(0, len(stored), PIECE_BYTES)):
        hashed.update(stored[start : start + PIECE_BYTES])
    return hashed.hexdigest()


def work_on(
    size: int, work: Callable[Inputs, Result], *args: Inputs.args, **kwargs: Inputs.kwargs
) -> Result:
    """`size` is how much `work` will unpack."""
    return aside.run(work, *args, **kwargs) if size > LARGE_BYTES else work(*args, **kwargs)


@cached(
    TTLCache(CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda stored: len(stored) + 10_000),
    key=lambda edit, stored, *how: (edit, digest(stored), how),
    condition=threading.Condition(),
)
def rewritten(edit: Callable[..., bytes], stored: bytes, *how: Hashable) -> bytes:
    """`edit(stored, *how)`, worked out once for a whole class that reads the same results."""
    return work_on(unpacked_size(stored), edit, stored, *how)
