"""Where a request comes from, as far as limits go."""

import hmac
import secrets
import time
from dataclasses import dataclass
from functools import lru_cache

from quince.live.core.connection import Store, outages

KEY_SECONDS = 10
"""How long lobbies may disagree about an address after Redis has restarted."""
_OWN_KEY = secrets.token_hex(20)
"""For a Redis that hides its run id. Each lobby process then counts an address by itself."""


@dataclass(frozen=True)
class Address:
    household: str
    """What rates are counted for."""
    site: str
    """What storage and streams are counted for."""


class Hasher:
    """Turns addresses into the keyed hashes that Redis stores in their place.

    The key is Redis's run id: 160 random bits that all lobbies can ask for, and that Redis writes
    to no snapshot or log. So a backup's reader cannot try every address against its hashes.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._key, self._stale_at = store, "", 0.0

    def hashed(self, address: Address) -> Address:
        if not self._key or time.monotonic() >= self._stale_at:
            self._stale_at = time.monotonic() + KEY_SECONDS
            with outages():
                self._key = str(self._store.text.info("server").get("run_id", _OWN_KEY))
        return _hashed(self._key, address.household, address.site)


@lru_cache(maxsize=4096)
def _hashed(key: str, *parts: str) -> Address:
    return Address(*(hmac.digest(key.encode(), it.encode(), "sha256").hex()[:12] for it in parts))
