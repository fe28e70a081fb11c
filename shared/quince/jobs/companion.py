"""A second process that lives and dies with this one."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

GRACE_SECONDS = 2
"""A job that takes longer to end is killed, and will be queued again."""


@contextmanager
def beside(run: Callable[[], None]) -> Iterator[None]:
    """Run `run` in a fork while the block runs. It must open its own `Store`, and stop on SIGTERM.

    If either process ends, so does the other, and whatever started the service starts it again.
    Enter this before any thread starts, since a fork could inherit a lock that one holds.
    """
    gc.freeze()  # Or a collection would write to the pages that the two share, and so copy them.
    process = multiprocessing.get_context("fork").Process(target=_while_parent_lives, args=(run,))
    process.start()
    leaving, lost = threading.Event(), threading.Event()

    def watch() -> None:
        process.join()
        if not leaving.is_set():
            lost.set()
            os.kill(os.getpid(), signal.SIGTERM)

    watcher = threading.Thread(target=watch, name="companion", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        leaving.set()
        process.terminate()
        watcher.join(GRACE_SECONDS)
        process.kill()
        watcher.join()
    if lost.is_set() and process.exitcode:
        raise SystemExit(f"The process for heavy jobs ended with status {process.exitcode}.")


def _while_parent_lives(run: Callable[[], None]) -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os.kill(os.getpid(), signal.SIGKILL)

    threading.Thread(target=watch, name="parent", daemon=True).start()
    run()
