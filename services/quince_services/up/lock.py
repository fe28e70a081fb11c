"""One `quince up` to a data folder: two Redis servers on the same files would ruin them."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import psutil

from quince_services.up.errors import UpError

STRAGGLER_SECONDS = 10


@contextmanager
def locked(data_dir: Path) -> Iterator[int]:
    """Yield the lock's descriptor. Children inherit it, so it is held until the last one ends."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (data_dir / "up.lock").open("a+") as file:
        deadline = time.monotonic() + STRAGGLER_SECONDS
        while not _take(file):
            if owner := _living_owner(file):
                raise UpError(
                    f"Quince is already running on {data_dir} (process {owner}). "
                    "Stop it, or choose another folder with --data-dir."
                )
            # The owner was killed, and its children are on their way out.
            if time.monotonic() > deadline:
                raise UpError(
                    f"Processes of an earlier `quince up` still hold {file.name}. Stop them first."
                )
            time.sleep(0.05)
        file.truncate(0)
        file.write(str(os.getpid()))
        file.flush()
        yield file.fileno()


def _take(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _living_owner(file: IO[str]) -> int | None:
    file.seek(0)
    try:
        owner = psutil.Process(int(file.read()))
        return None if owner.status() == psutil.STATUS_ZOMBIE else owner.pid
    except (ValueError, psutil.Error):
        return None
