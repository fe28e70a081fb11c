"""How the server is doing, for a person: `quince status`, and the administrators' page."""

from collections.abc import Callable
from dataclasses import dataclass

from quince import jobs
from quince.errors import DatabaseAwayError, UnavailableError
from quince.live.core.connection import Store
from quince.live.core.encoding import timestamp
from quince.live.operations import capacity, health, metrics, outbox, pairing, timers, usage
from quince.moderation import reports
from quince.server import Server
from quince.settings import SettingsError, accepts_unsafe_redis

SERVICES = ("lobby", "scheduler", "solver", "scorer")
"""Those that live play needs."""
LARGEST = 3
LATE_MS = 2000
ARCHIVE_LATE_MS = 60_000
WENT_BACK_MS = 86_400_000
"""How long it is told that Redis was put back."""


@dataclass(frozen=True)
class Status:
    lines: list[str]
    problems: list[str]


def read(store: Store, open_server: Callable[[], Server]) -> Status:
    """`open_server` may raise `SettingsError`, for a shell that does not name the database."""
    lines: list[str] = []
    problems: list[str] = []
    alive = health.alive(store)
    for service in SERVICES:
        hosts = [process.host for process in alive if process.service == service]
        line = (
            f"{len(hosts)} running on {', '.join(sorted(set(hosts)))}" if hosts else "not running"
        )
        if service in jobs.SERVICE_FOR.values():
            line += f"; jobs waiting: {jobs.depth(store, service)}"
        lines.append(f"{service:<10} {line}")
        if not hosts:
            problems.append(f"No {service} is running.")

    archivists = sum(process.service == "archivist" for process in alive)
    entries, behind_ms = outbox.backlog(store)
    behind = f"{entries:,} waiting" + (f", {behind_ms / 1000:.0f} s behind" if entries else "")
    lines.append(
        f"{'archivist':<10} {f'{archivists} running' if archivists else 'not running'}; {behind}"
    )
    problems += _database(store, open_server, lines)
    if not archivists:
        problems.append("No archivist is running.")
    elif behind_ms >= ARCHIVE_LATE_MS:
        problems.append("The archive is behind. Redis keeps all that waits for it.")

    problems += _storage(store, lines)
    for risk in capacity.risks(store):
        if accepts_unsafe_redis():
            lines.append(f"{'accepted':<10} Redis can lose words: {risk}")
        else:
            problems.append(f"Redis can lose words: {risk}.")

    if store.replicas:
        online = health.replicas(store)
        lines.append(f"{'replicas':<10} {online} online; a write needs {store.replicas}")
        if online < store.replicas:
            problems.append("Too few replicas are online, so no word is taken.")

    late_ms = max((timer.late_ms for timer in timers.earliest(store, 0, 1)), default=0)
    lines.append(
        f"{'clocks':<10} {'on time' if late_ms < LATE_MS else f'{late_ms / 1000:.0f} s late'}"
    )
    if late_ms >= LATE_MS:
        problems.append("The clocks are behind.")
    lines.append(f"{'voided':<10} {metrics.read(store).get('voided_rounds', 0):.0f} rounds so far")

    return Status(lines, problems)


def _storage(store: Store, lines: list[str]) -> list[str]:
    """Adds to `lines`, and returns what is wrong with it."""
    memory, largest = capacity.read(store), usage.largest(store, LARGEST)
    share = f"of {memory.most / 2**20:,.0f} MB"
    unknown = "with no limit known: set its maxmemory, or QUINCE_REDIS_MAX_MEMORY"
    lines.append(
        f"{'Redis':<10} {memory.used / 2**20:,.1f} MB used, {share if memory.most else unknown}"
    )
    for heading, owners in (
        ("held by", largest),
        ("archiving", usage.largest_writers(store, LARGEST)),
    ):
        for place, each in enumerate(owners):
            name = f" ({each.name})" if each.name else ""
            lines.append(
                f"{'' if place else heading:<10} {each.bytes / 2**20:,.1f} MB {each.owner}{name}"
            )

    problems = [
        f"{each.owner} has used its whole quota, and is refused anything new."
        for each in largest
        if usage.is_over_quota(store, each)
    ]
    if memory.is_full:
        problems.append("Redis is full. It can be read, but takes no word and starts no round.")
    elif not memory.has_room:
        problems.append("Redis is nearly full, so new players, channels and games are refused.")
    if problems:
        problems.append("Give Redis more memory, or see `quince storage --help` to free some.")
    return problems


def _database(store: Store, open_server: Callable[[], Server], lines: list[str]) -> list[str]:
    """Adds to `lines`, and returns what the archivist or this process finds wrong with it."""
    trouble = None
    if pairing.read(store).id:
        try:
            server = open_server()
            server.compare_stores()
            lines.append(f"{'reports':<10} {server.query(reports.count_open):,} open")
        except DatabaseAwayError as error:
            trouble = str(error)
        except (SettingsError, UnavailableError):
            pass
    redis = pairing.read(store)
    problems = [found] if (found := redis.trouble or trouble) else []
    if redis.went_back_at and store.now() < redis.went_back_at + WENT_BACK_MS:
        problems.append(
            f"Redis was put back to an earlier state (noticed at {timestamp(redis.went_back_at)})."
            " The database keeps what was finished since. Channels, and words that were only in"
            " Redis, are as they were then."
        )
    return problems
