"""Whose request this is as far as limits go, and the caps that are not rates."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from quince.errors import RefusedError
from quince.live.players.addresses import Address
from quince.settings import Network
from quince_services.lobby import metrics

OPEN_CHANNELS = 20
RUNNING_GAMES = 20
STREAMS_OF_PLAYER = 32
STREAMS_OF_ADDRESS = 1000
STREAMS_OF_PROCESS = 16_000
"""Fewer than gunicorn's connections, so that streams cannot shut out other requests."""
TURN_WAIT_SECONDS = 10


def client_address(environ: WSGIEnvironment, proxies: Sequence[Network]) -> Address:
    """The address in clear, which must not leave this process: see `addresses.Hasher`."""
    forwarded = environ.get("HTTP_X_FORWARDED_FOR", "") if proxies else ""
    return _client_address(environ.get("REMOTE_ADDR", ""), forwarded[-200:], proxies)


@lru_cache(maxsize=4096)
def _client_address(peer: str, forwarded: str, proxies: Sequence[Network]) -> Address:
    """Each proxy adds its client at the right. What is left of the last trusted one is hearsay."""
    address = _parse(peer)
    hops = forwarded.split(",")
    while address and hops and any(address in network for network in proxies):
        if (earlier := _parse(hops.pop())) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address) and int(address) >> 64:
        # One household has a whole /64 to choose from, and one site up to a /48.
        household, site = (ip_network((int(address), bits), strict=False) for bits in (64, 48))
        return Address(str(household), str(site))
    return Address(str(address), str(address))


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


class OpenStreams:
    """Counts one process's streams and waiting long polls."""

    def __init__(self, capped: bool) -> None:
        self._capped = capped
        self._counts: Counter[str] = Counter()

    def open(self, address: Address, player: str | None) -> Callable[[], None]:
        """Returns what to call when the stream has ended."""
        caps = {"this lobby": STREAMS_OF_PROCESS, f"address {address.site}": STREAMS_OF_ADDRESS}
        if player:
            caps[f"player {player}"] = STREAMS_OF_PLAYER
        for holder, cap in caps.items():
            if self._capped and self._counts[holder] >= cap:
                named = "your address" if holder.startswith("address") else holder
                raise RefusedError.because("too_many_streams", most=cap, holder=named)
        holders = tuple(caps)
        self._counts.update(holders)
        metrics.STREAMS.inc()
        return lambda: self._close(holders)

    def _close(self, holders: tuple[str, ...]) -> None:
        metrics.STREAMS.dec()
        for holder in holders:
            self._counts[holder] -= 1
            if not self._counts[holder]:
                del self._counts[holder]


class Turns:
    """An address's costly requests wait for each other, so others' wait behind one at most."""

    def __init__(self) -> None:
        self._turns = WeakValueDictionary[str, threading.Semaphore]()

    @contextmanager
    def of(self, address: Address) -> Iterator[None]:
        turn = self._turns.setdefault(address.site, threading.Semaphore())
        if not turn.acquire(timeout=TURN_WAIT_SECONDS):
            raise RefusedError("rate_limited", retry_after=TURN_WAIT_SECONDS)
        try:
            yield
        finally:
            turn.release()
