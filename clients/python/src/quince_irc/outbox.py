"""What waits to be said in the chat."""

import threading
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from quince_irc.text import safe_line

FINDS = "Found: "


@dataclass
class Line:
    text: str
    takes_finds: bool = False


class Outbox:
    """Lines in order, and evenly spaced. Finds that have to wait share a line.

    Even spacing needs no memory of what was sent, so the rate also holds across a restart. It is
    for two threads: one adds, and the other takes.
    """

    def __init__(self, gap_seconds: float, most_bytes: int, now: float) -> None:
        self._gap_seconds = gap_seconds
        self._most_bytes = most_bytes
        self._next_at = now + gap_seconds
        self._lines: deque[Line] = deque()
        self._lock = threading.Lock()

    def say(self, *lines: str) -> None:
        with self._lock:
            self._lines.extend(map(Line, lines))

    def add_finds(self, finds: Iterable[str]) -> None:
        with self._lock:
            for find in finds:
                last = self._lines[-1] if self._lines else Line("")
                longer = f"{last.text}, {find}"
                if last.takes_finds and len(longer.encode()) <= self._most_bytes:
                    last.text = longer
                else:
                    self._lines.append(Line(FINDS + find, takes_finds=True))

    def drop_finds(self) -> None:
        with self._lock:
            self._lines = deque(line for line in self._lines if not line.takes_finds)

    def clear(self) -> None:
        with self._lock:
            self._lines.clear()

    def take(self, now: float) -> str | None:
        """The next line, if there is one and its turn has come."""
        with self._lock:
            if not self._lines or now < self._next_at:
                return None
            self._next_at = now + self._gap_seconds
            return safe_line(self._lines.popleft().text, self._most_bytes)
