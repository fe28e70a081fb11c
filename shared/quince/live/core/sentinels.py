"""Asking Redis Sentinel which server is the primary."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple, Self
from urllib.parse import unquote

import redis
from redis import exceptions
from redis.backoff import NoBackoff
from redis.retry import Retry

from quince.errors import StoreError
from quince.settings import SENTINEL_SCHEME

TIMEOUT_SECONDS = 0.5

_URL = re.compile(
    rf"{re.escape(SENTINEL_SCHEME)}(?:(?P<login>[^/]*)@)?(?P<hosts>[^/]+)"
    r"/(?P<name>[^/?#@\s]+)(?:/(?P<db>[0-9]{1,5})?)?"
)
_HOST = re.compile(r"([\w.-]+|\[[0-9a-fA-F:.]+\]):([0-9]{1,5})")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True, repr=False)
class SentinelUrl:
    login: str
    """`[USER]:PASSWORD` as it was written, or ""."""
    sentinels: tuple[Address, ...]
    name: str
    db: int

    @classmethod
    def parse(cls, url: str) -> Self:
        if not (parts := _URL.fullmatch(url)):
            raise _bad_url("is not a Sentinel address")
        if parts["login"] and ":" not in parts["login"]:
            raise _bad_url("lacks the colon before its password")
        sentinels = []
        for place, text in enumerate(parts["hosts"].split(","), start=1):
            host = _HOST.fullmatch(text.strip())
            if not host or not 0 < int(host[2]) < 65536:
                raise _bad_url(f"has no HOST:PORT for sentinel {place}")
            sentinels.append(Address(host[1].strip("[]"), int(host[2])))
        name, db = unquote(parts["name"]), int(parts["db"] or 0)
        return cls(parts["login"] or "", tuple(sentinels), name, db)

    def at(self, address: Address) -> str:
        """The plain URL of this database on one server."""
        return f"redis://{self.login}{'@' if self.login else ''}{address}/{self.db}"


def _bad_url(fault: str) -> StoreError:
    """It quotes no part of the URL, as any might be a piece of the password."""
    return StoreError(
        f"QUINCE_REDIS_URL {fault}. Write it as"
        f" {SENTINEL_SCHEME}[:PASSWORD@]HOST:PORT,HOST:PORT/NAME[/DB], and percent-encode the"
        " password."
    )


class _View(NamedTuple):
    epoch: int
    """Each failover raises it."""
    primary: Address | None
    """None while it is being replaced."""


class Sentinels:
    """Every sentinel is asked, because one that is cut off with the old primary goes on naming it.

    `redis.Sentinel` believes the first that answers.
    """

    def __init__(self, url: SentinelUrl) -> None:
        self.url = url
        self._clients = {address: _client(address) for address in url.sentinels}

    def primary(self) -> Address | None:
        """None during a failover. Raises redis's `ConnectionError` if no sentinel can say."""
        views, failures = [], []
        for address in self.url.sentinels:
            try:
                views.append(self._ask(address))
            except exceptions.RedisError as error:
                failures.append(f"{address}: {str(error).rstrip('.')}")
        if not views:
            raise exceptions.ConnectionError(
                f"No sentinel names a primary for {self.url.name!r} ({'; '.join(failures)})."
            )
        newest = max(view.epoch for view in views)
        named = [view.primary for view in views if view.epoch == newest]
        # A primary that returns in mid-failover still has a replica, but its writes will be lost.
        return None if None in named else named[0]

    def _ask(self, address: Address) -> _View:
        try:
            return self._view(self._clients[address])
        except exceptions.AuthenticationError:
            # Sentinels often have no password, and one that has none refuses to be given one.
            user, _, password = map(unquote, self.url.login.partition(":"))
            client = _client(address, username=user or None, password=password or None)
            view = self._view(client)
            self._clients[address] = client
            return view

    def _view(self, sentinel: Any) -> _View:
        state = sentinel.sentinel_master(self.url.name)
        known = Address(state["ip"], state["port"])
        if "failover_in_progress" in state["flags"]:
            # The sentinel that leads it names the promoted replica only here.
            promoted = Address(*sentinel.sentinel_get_master_addr_by_name(self.url.name))
            return _View(state["config-epoch"], None if promoted == known else promoted)
        return _View(state["config-epoch"], None if state["is_odown"] else known)


def _client(address: Address, **login: Any) -> redis.Redis:
    return redis.Redis(
        *address,
        decode_responses=True,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
        protocol=2,
        **login,
    )
