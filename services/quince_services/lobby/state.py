"""What the requests of one lobby process share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, cast
from wsgiref.types import WSGIEnvironment

import gevent
from flask import current_app
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from quince.actions.passwords import Passwords
from quince.actions.reader import Reader
from quince.archive.database import POOL_SIZE, Archive
from quince.settings import Settings
from quince.store.core.connection import Store
from quince.store.players import Player
from quince.store.players.addresses import Address
from quince.store.rounds.entries import Entries
from quince_services.lobby.feeds import Hub
from quince_services.lobby.http import limits


def _on_thread(work: Callable[[], Any]) -> Any:
    """A real thread, as gevent has made those of `threading` share the event loop."""
    return gevent.get_hub().threadpool.apply(work)


def new_reader(settings: Settings, store: Store) -> Reader:
    """Its queries have threads of their own, so that a slow archive holds up no sign-in."""
    url, threads = settings.archive_url(), ThreadPool(POOL_SIZE)

    def offload(work: Callable[[], Any]) -> Any:
        # gevent would print an error that ends a thread's task, in the middle of our log.
        outcome = threads.apply(wrap_errors((Exception,), work))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    return Reader(store, Archive(url, read_only=True) if url else None, offload)


@dataclass
class Lobby:
    settings: Settings
    store: Store
    reader: Reader
    hub: Hub
    entries: Entries
    streams: limits.OpenStreams
    known_tokens: dict[str, Player] = field(default_factory=dict)
    """By `Authorization` header. Only a hint: see `views/quick_words.py`."""
    turns: limits.Turns = field(default_factory=limits.Turns)
    passwords: Passwords = field(default_factory=lambda: Passwords(_on_thread))

    def address(self, environ: WSGIEnvironment) -> Address:
        return limits.client_address(environ, self.settings.trusted_proxies)

    def with_policy(self, body: dict[str, Any]) -> dict[str, Any]:
        """A request for a channel or a game, with the rules that this server insists on."""
        if not self.settings.family_safe:
            return body
        return body | {"rules": body.get("rules", {}) | {"family_safe": True}}

    def counted_address(self, environ: WSGIEnvironment) -> Address | None:
        """The address to count a request against, or None with the limits off."""
        return self.address(environ) if self.settings.rate_limits else None

    def limited_address(self, environ: WSGIEnvironment) -> str | None:
        """The same, for a rate alone."""
        address = self.counted_address(environ)
        return address.household if address else None

    def cap(self, most: int) -> int | None:
        return most if self.settings.rate_limits else None


def lobby() -> Lobby:
    return cast(Lobby, current_app.extensions["quince"])


def store() -> Store:
    return lobby().store


def reader() -> Reader:
    return lobby().reader


def family_safe() -> bool:
    """The server's setting."""
    return lobby().settings.family_safe
