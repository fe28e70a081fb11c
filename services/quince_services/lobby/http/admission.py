"""A few requests of each address are worked on at once, so a flood waits behind itself."""

from collections.abc import Callable, Iterable
from contextlib import closing
from weakref import WeakValueDictionary
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.lock import Semaphore

from quince.live.players.addresses import Address

PLACES = 6
LEASE_SECONDS = 0.05
"""A request that takes longer is mostly waiting, as for a board or a body, and frees its place."""
_LEAVE = "quince.leave"


def wrap(app: WSGIApplication, address_of: Callable[[WSGIEnvironment], Address]) -> WSGIApplication:
    places_by_site = WeakValueDictionary[str, Semaphore]()

    def admit(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        site = address_of(environ).site
        places = places_by_site.get(site)
        if places is None:
            places = places_by_site[site] = Semaphore(PLACES)
        places.acquire()
        environ[_LEAVE] = places.release
        with closing(gevent.get_hub().loop.timer(LEASE_SECONDS)) as lease:
            lease.start(leave, environ, update=True)
            try:
                return app(environ, start)
            finally:
                leave(environ)

    return admit


def leave(environ: WSGIEnvironment) -> None:
    """Free the request's place, if it still has one."""
    if release := environ.pop(_LEAVE, None):
        release()
