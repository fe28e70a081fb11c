"""Keep a set of processes running until a signal says stop, and then leave none behind."""

import signal
import time
from collections.abc import Callable
from types import FrameType

from quince_services.up.child import Child
from quince_services.up.errors import NotStartingError

TICK_SECONDS = 0.1
STOP_SECONDS = 15.0
TRIES_AT_START = 3


def on_stop_signals(handler: Callable[[int, FrameType | None], object]) -> None:
    signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGTERM, handler)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, handler)


class Supervisor:
    """Leaving the `with` block stops the groups of children, the last one added first."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._groups: list[tuple[Child, ...]] = []
        self._stopping = False

    def __enter__(self) -> "Supervisor":
        on_stop_signals(self._note_stop)
        return self

    def __exit__(self, *_: object) -> None:
        for group in reversed(self._groups):
            for child in group:
                child.ask_to_stop()
            deadline = time.monotonic() + STOP_SECONDS
            for child in group:
                child.finish(deadline)

    def start(self, *children: Child, ready: Callable[[], bool]) -> None:
        """Return once they are ready. One that keeps crashing before that ends the attempt."""
        self._groups.append(children)
        self._tend()
        while not ready():
            for child in children:
                if child.crashes >= TRIES_AT_START:
                    raise NotStartingError(child.name, child.last_words(), child.log)
            self._tend(quietly=True)

    def watch(self) -> None:
        """Restart what crashes. A stop signal ends this, as it does `start`, like a Ctrl-C."""
        while True:
            self._tend()

    def _tend(self, quietly: bool = False) -> None:
        if self._stopping:
            self._say("Stopping.")
            raise KeyboardInterrupt
        for group in self._groups:
            for child in group:
                status = child.tend(time.monotonic())
                if status is not None and not quietly:
                    how = f"signal {-status}" if status < 0 else f"exit status {status}"
                    self._say(f"The {child.name} stopped ({how}). Restarting it; see {child.log}")
        time.sleep(TICK_SECONDS)

    def _note_stop(self, _signal: int, _frame: FrameType | None) -> None:
        # Only noted, so that a signal never lands between starting a process and recording it.
        self._stopping = True
