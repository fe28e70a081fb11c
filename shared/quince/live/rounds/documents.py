"""Working on stored results in a lobby. One round's can unpack to a hundred megabytes."""

import gzip
import threading
from collections.abc import Callable, Hashable, Iterator
from hashlib import blake2b
from io import BytesIO
from typing import ParamSpec, TypeVar

from cachetools import TTLCache, cached

from quince import subprocesses
from quince.pacing import paced

LARGE_BYTES = 2**20
"""Unpacked. Work on more than this is done in a process of its own."""
PIECE_BYTES = 2**19
CACHE_BYTES = 32 * 2**20
CACHE_SECONDS = 60

Inputs = ParamSpec("Inputs")
Result = TypeVar("Result")


def unpacked_size(stored: bytes) -> int:
    """A gzip file gives it in its last four bytes."""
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
    if size > LARGE_BYTES:
        return subprocesses.run_in_turn(work, *args, **kwargs)
    return work(*args, **kwargs)


@cached(
    TTLCache(CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda stored: len(stored) + 10_000),
    key=lambda edit, stored, *how, **_: (edit, digest(stored), how),
    condition=threading.Condition(),
)
def rewritten(edit: Callable[..., bytes], stored: bytes, *how: Hashable, speed: int = 1) -> bytes:
    """`edit(stored, *how)`, worked out once for a whole class that reads the same results.

    `speed` is how many times as fast that is as decoding them whole.
    """
    return work_on(unpacked_size(stored) // speed, edit, stored, *how)
