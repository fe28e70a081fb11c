"""What the requests of one lobby process share."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, cast
from wsgiref.types import WSGIEnvironment

import gevent
from flask import current_app, g, request
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from quince.db.limits import POOL_SIZE
from quince.errors import UnavailableError
from quince.live.core.connection import Store
from quince.live.players import Player
from quince.live.players.addresses import Address, Hasher
from quince.live.rounds.entries import Entries
from quince.people.passwords import Passwords
from quince.server import Server
from quince.settings import Settings
from quince_services.lobby.feeds import Hub
from quince_services.lobby.http import limits


def on_thread(work: Callable[[], Any]) -> Any:
    """A real thread, as gevent has made those of `threading` share the event loop."""
    return gevent.get_hub().threadpool.apply(work)


def new_server(settings: Settings, store: Store) -> Server:
    """SQL has threads of its own, so that a slow database holds up no password's check."""
    threads = ThreadPool(POOL_SIZE)

    def offload(work: Callable[[], Any], seconds: float) -> Any:
        with gevent.Timeout(seconds, UnavailableError("The database does not answer in time.")):
            # gevent would print an error that ends a thread's task, in the middle of our log.
            outcome = threads.apply(wrap_errors((Exception,), work))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    return replace(Server.of(settings, store), offload=offload)


@dataclass
class Lobby:
    settings: Settings
    store: Store
    server: Server
    hub: Hub
    entries: Entries
    streams: limits.OpenStreams
    hasher: Hasher
    known_tokens: dict[str, Player] = field(default_factory=dict)
    """By `Authorization` header. Only a hint: see `http/fast_path.py`."""
    turns: limits.Turns = field(default_factory=limits.Turns)
    passwords: Passwords = field(default_factory=lambda: Passwords(on_thread))

    @property
    def is_invited(self) -> bool:
        return self.settings.access == "invited"

    def address(self, environ: WSGIEnvironment) -> Address:
        return limits.client_address(environ, self.settings.trusted_proxies)

    def counted_address(self, environ: WSGIEnvironment) -> Address | None:
        """The hashed address to count a request against, or None with the limits off."""
        return self.hasher.hashed(self.address(environ)) if self.settings.rate_limits else None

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


def server() -> Server:
    """To a managed player, the whole server is family-safe."""
    me = g.get("me")
    return replace(lobby().server, family_safe=True) if me and me.managed else lobby().server


def public_url() -> str:
    """The server's address as people use it. TLS ends at a proxy."""
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    return lobby().settings.public_url or f"{scheme}://{request.host}"


def with_policy(body: dict[str, Any], family_safe: bool = False) -> dict[str, Any]:
    """A request for a channel or a game, with the rules that this server insists on."""
    if not (family_safe or server().family_safe):
        return body
    return body | {"rules": body.get("rules", {}) | {"family_safe": True}}
