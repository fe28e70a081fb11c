"""Whose request this is as far as limits go, and the caps that are not rates."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from wsgiref.types import WSGIEnvironment

from quince.settings import Network
from quince.store.core.errors import RefusedError

OPEN_CHANNELS = 20
RUNNING_GAMES = 20
STREAMS_OF_PLAYER = 32
STREAMS_OF_ADDRESS = 400
STREAMS_OF_PROCESS = 16_000
"""Fewer than gunicorn's connections, so that streams cannot shut out other requests."""


def client_address(environ: WSGIEnvironment, proxies: Sequence[Network]) -> str:
    forwarded = environ.get("HTTP_X_FORWARDED_FOR", "") if proxies else ""
    return _client_address(environ.get("REMOTE_ADDR", ""), forwarded[-200:], proxies)


@lru_cache(maxsize=4096)
def _client_address(peer: str, forwarded: str, proxies: Sequence[Network]) -> str:
    """Each proxy adds its client at the right. What is left of the last trusted one is hearsay."""
    address = _parse(peer)
    hops = forwarded.split(",")
    while address and hops and any(address in network for network in proxies):
        if (earlier := _parse(hops.pop())) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):
        # One household has a whole /64 to choose from.
        return str(ip_network((int(address), 64), strict=False) if int(address) >> 64 else address)
    return str(address)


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

    def open(self, address: str, player: str | None) -> Callable[[], None]:
        """Returns what to call when the stream has ended."""
        caps = {"this lobby": STREAMS_OF_PROCESS, address: STREAMS_OF_ADDRESS}
        if player:
            caps[f"player {player}"] = STREAMS_OF_PLAYER
        for holder, cap in caps.items():
            if self._capped and self._counts[holder] >= cap:
                detail = f"There are {cap} event streams open for {holder}. Close one first."
                raise RefusedError("rate_limited", detail, retry_after=20)
        holders = tuple(caps)
        self._counts.update(holders)
        return lambda: self._close(holders)

    def _close(self, holders: tuple[str, ...]) -> None:
        for holder in holders:
            self._counts[holder] -= 1
            if not self._counts[holder]:
                del self._counts[holder]
