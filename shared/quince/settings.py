"""Every setting, with its default. Each is read from a `QUINCE_*` environment variable."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import quote

import platformdirs

DEFAULT_REDIS_URL = "redis://127.0.0.1:6379/0"
SENTINEL_SCHEME = "redis+sentinel://"
NEEDS_DATABASE = (
    "Quince needs a database. Set QUINCE_DATABASE_URL for every service, as"
    " postgresql://USER:PASSWORD@HOST/NAME or sqlite:////PATH, and run `quince archivist` too."
)

Network = IPv4Network | IPv6Network


class SettingsError(ValueError):
    """An environment variable holds something that Quince cannot use."""


@dataclass(frozen=True)
class Settings:
    redis_url: str | None
    """None leaves the choice to Quince: see `store_url`."""
    data_dir: Path
    """Holds the private Redis of `quince up`, and its archive."""
    cache_dir: Path
    """Holds only what can be made again: word indexes, compiled code, a fetched Redis."""
    log_level: str = "info"
    rate_limits: bool = True
    """Off also lifts the caps on streams, channels, games and storage."""
    trusted_proxies: tuple[Network, ...] = ()
    """Only these are believed when they say whose request they pass on."""
    family_safe: bool = False
    """Every channel, game, name and definition is treated as under that rule."""
    database_url: str | None = None
    """None leaves the choice to Quince: see `archive_url`."""
    redis_max_bytes: int | None = None
    """Counts only where Redis does not tell its own `maxmemory`."""
    public_url: str | None = None
    """The address that people use, with its path if it has one, and no slash at its end."""
    access: str = "open"
    """Or `invited`: then nothing is read or made without a token, which takes an invitation."""

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> "Settings":
        accepts_unsafe_redis(env)
        if redis_replicas(env.get("QUINCE_REDIS_URL", ""), env) and not env.get("QUINCE_REDIS_URL"):
            raise SettingsError(
                "QUINCE_REDIS_REPLICAS needs QUINCE_REDIS_URL: Quince's own Redis has no replica."
            )
        return cls(
            redis_url=env.get("QUINCE_REDIS_URL") or None,
            data_dir=_folder(env, "QUINCE_DATA_DIR", platformdirs.user_data_path("quince")),
            cache_dir=_folder(env, "QUINCE_CACHE_DIR", platformdirs.user_cache_path("quince")),
            log_level=_choice(env, "QUINCE_LOG_LEVEL", "info", "debug", "warning", "error"),
            rate_limits=_choice(env, "QUINCE_RATE_LIMITS", "on", "off") == "on",
            trusted_proxies=_networks(env, "QUINCE_TRUSTED_PROXIES"),
            database_url=env.get("QUINCE_DATABASE_URL") or None,
            redis_max_bytes=_size(env, "QUINCE_REDIS_MAX_MEMORY"),
            family_safe=_choice(env, "QUINCE_FAMILY_SAFE", "off", "on") == "on",
            public_url=_web_address(env, "QUINCE_PUBLIC_URL"),
            access=_choice(env, "QUINCE_ACCESS", "open", "invited"),
        )

    @property
    def private_url_file(self) -> Path:
        """Where a running `quince up` leaves the address of its Redis for other commands."""
        return self.data_dir / "redis.url"

    @property
    def database_file(self) -> Path:
        return self.data_dir / "archive.sqlite3"

    def store_url(self) -> str:
        """The Redis to use: the one set, else that of `quince up`, else the usual local one."""
        if self.redis_url:
            return self.redis_url
        try:
            return self.private_url_file.read_text().strip()
        except OSError:
            return DEFAULT_REDIS_URL

    def archive_url(self) -> str:
        """The database set, else that of `quince up`.

        Beside a Redis of one's own the data folder may be a container's passing disk, so a database
        there counts only if `quince up` has made it.
        """
        if self.database_url:
            return self.database_url
        if self.redis_url and not self.database_file.exists():
            raise SettingsError(NEEDS_DATABASE)
        return sqlite_url(self.database_file)

    def for_service(self) -> "Settings":
        """Raises `SettingsError` if a service that was started by hand would have no database."""
        if not self.database_url and (self.redis_url or not self.private_url_file.exists()):
            raise SettingsError(NEEDS_DATABASE)
        return self


def redis_replicas(url: str, env: Mapping[str, str] = os.environ) -> int:
    """How many replicas must hold a write. The store reads this itself, so no caller can forget."""
    value = env.get("QUINCE_REDIS_REPLICAS", "").strip()
    if not value:
        return int(url.startswith(SENTINEL_SCHEME))
    if not re.fullmatch("[0-9]{1,2}", value):
        raise SettingsError(f"QUINCE_REDIS_REPLICAS is {value!r}. Use a number from 0 to 99.")
    return int(value)


def accepts_unsafe_redis(env: Mapping[str, str] = os.environ) -> bool:
    """Whether to serve from a Redis whose settings would lose words in a crash."""
    return _choice(env, "QUINCE_REDIS_UNSAFE", "refuse", "accept") == "accept"


def sqlite_url(file: Path) -> str:
    return f"sqlite:///{quote(str(file))}"


def _folder(env: Mapping[str, str], name: str, default: Path) -> Path:
    return Path(env.get(name) or default).expanduser().absolute()


def _choice(env: Mapping[str, str], name: str, default: str, *others: str) -> str:
    value = env.get(name, "").strip().lower() or default
    if value not in (default, *others):
        raise SettingsError(f"{name} is {value!r}. Use one of: {', '.join((default, *others))}.")
    return value


def _size(env: Mapping[str, str], name: str) -> int | None:
    text = env.get(name, "").replace(" ", "").lower()
    if text and not re.fullmatch("[0-9]+[mg]b", text):
        raise SettingsError(f"{name} is {text!r}. Write it like 512mb or 2gb.")
    return int(text[:-2]) << (30 if text.endswith("gb") else 20) if text else None


def _web_address(env: Mapping[str, str], name: str) -> str | None:
    text = env.get(name, "").strip().rstrip("/")
    if text and not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s/?#]+)*", text):
        raise SettingsError(f"{name} is {text!r}. Write it like https://school.example/quince.")
    return text or None


def _networks(env: Mapping[str, str], name: str) -> tuple[Network, ...]:
    try:
        return tuple(
            ip_network(each, False) for each in env.get(name, "").replace(",", " ").split()
        )
    except ValueError as error:
        raise SettingsError(f"{name}: {error}. Write it like 127.0.0.1,10.0.0.0/8.") from None
