"""What Redis keeps on its disk: every acknowledged word, and nothing that was deleted."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from redis import Redis, RedisError, ResponseError

from quince.errors import StoreError
from quince.live.core.connection import Store, outages
from quince.live.core.primary import TIMEOUT_SECONDS, primary_at
from quince.live.core.sentinels import Address
from quince.settings import accepts_unsafe_redis

log = logging.getLogger(__name__)

SAFE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


def require(store: Store) -> None:
    """Raise `StoreError` if Redis would lose words, unless the host has accepted that."""
    if accepts_unsafe_redis():
        return
    with outages():
        found = {"This Redis": settings_of(store.text)}
    for address, replica in _replicas(store):
        # One that is down now must not keep a service from starting.
        with suppress(RedisError):
            found[f"The replica at {address}"] = settings_of(replica)
    for server, settings in found.items():
        if changes := [f"`{name} {SAFE[name]}`" for name in unsafe(settings)]:
            raise StoreError(
                f"{server} would lose words. Set {', '.join(changes)} in its configuration,"
                " or accept the risk with QUINCE_REDIS_UNSAFE=accept."
            )
    if hidden := [name for name in SAFE if name not in found["This Redis"]]:
        log.warning("Redis hides settings that keep words safe", extra={"check": hidden})


def settings_of(client: Redis) -> dict[str, str]:
    """Those of `SAFE` that it tells. A managed Redis, or a restricted user, may have no CONFIG."""
    told: dict[Any, Any] = {"maxmemory-policy": client.info("memory").get("maxmemory_policy")}
    if (logging_writes := client.info("persistence").get("aof_enabled")) is not None:
        told["appendonly"] = "yes" if logging_writes else "no"
        with suppress(ResponseError):
            told |= client.config_get("*appendfsync*")
    return {name: told[name] for name in SAFE if told.get(name)}


def unsafe(settings: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in settings.items() if value != SAFE[name]}


def rewrite_logs(store: Store) -> None:
    """Have each server write its append-only file afresh, from what it holds now."""
    with outages():
        _rewrite_log(store.text)
        for _, replica in _replicas(store):
            _rewrite_log(replica)


def _rewrite_log(client: Redis) -> None:
    state = client.info("persistence")
    if state.get("aof_enabled") and not state.get("aof_rewrite_in_progress"):
        try:
            client.bgrewriteaof()
        except ResponseError as error:
            log.warning("Redis's log may keep what was deleted", extra={"cause": str(error)})


def _replicas(store: Store) -> Iterator[tuple[Address, Redis]]:
    """Under Sentinel, where any of them may be the next primary, and so can be reached."""
    if not (sentinels := primary_at(store.url).sentinels):
        return
    with outages():
        listed = store.text.info("replication").values()
    for address in [Address(it["ip"], it["port"]) for it in listed if isinstance(it, dict)]:
        with Redis.from_url(
            sentinels.url.at(address),
            protocol=2,
            decode_responses=True,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
        ) as replica:
            yield address, replica
