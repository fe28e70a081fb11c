"""Hashing passwords, a few at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore
from typing import Any
from unicodedata import normalize

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerifyMismatchError

from quince.errors import RefusedError

AT_ONCE = 2
WAIT_SECONDS = 10
"""For a turn. The browser gives a request 15."""

# Argon2id at OWASP's setting. The library's default costs five times as much, which a school that
# signs in together would wait minutes for.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Passwords:
    """One for a process. `on_thread` calls a function where it holds up no other request."""

    def __init__(self, on_thread: Callable[[Callable[[], Any]], Any]) -> None:
        self._on_thread = on_thread
        self._turns = BoundedSemaphore(AT_ONCE)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Hash and check only inside this."""
        if not self._turns.acquire(timeout=WAIT_SECONDS):
            raise RefusedError("rate_limited", retry_after=5)
        try:
            yield
        finally:
            self._turns.release()

    def hash(self, password: str) -> str:
        return str(self._on_thread(lambda: _HASHER.hash(_normal(password))))

    def matches(self, password: str, stored: str | None) -> bool:
        """With nothing `stored` it takes just as long, so the time does not tell who exists."""
        if stored is None:
            self.hash(password)
            return False
        return bool(self._on_thread(lambda: _matches(password, stored)))


def _matches(password: str, stored: str) -> bool:
    try:
        return _HASHER.verify(stored, _normal(password))
    except (VerifyMismatchError, InvalidHashError):
        return False


def _normal(password: str) -> str:
    """Keyboards differ in how they compose an accent."""
    return normalize("NFKC", password)
