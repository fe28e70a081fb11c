"""`quince status`: how the server is doing, for a person."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quince_services.cli.options import data_dir_option, settings_for
from quince_services.cli.serve import SERVICES

if TYPE_CHECKING:
    from quince.store.core.connection import Store

LARGEST = 3
LATE_MS = 2000
ARCHIVE_LATE_MS = 60_000


@click.command()
@data_dir_option
def status(data_dir: Path | None) -> None:
    """Show how a running Quince is doing. Exit with 1 if something needs attention."""
    from quince import jobs
    from quince.store.operations import capacity, health, metrics, outbox, timers
    from quince_services.cli.stored import running_store

    settings = settings_for(data_dir)
    store = running_store(settings)
    problems = [f"Redis can lose words: {risk}." for risk in capacity.risks(store)]
    alive = health.alive(store)
    for service in SERVICES:
        hosts = [process.host for process in alive if process.service == service]
        line = (
            f"{len(hosts)} running on {', '.join(sorted(set(hosts)))}" if hosts else "not running"
        )
        if service in jobs.SERVICE_FOR.values():
            line += f"; jobs waiting: {jobs.depth(store, service)}"
        click.echo(f"{service:<10} {line}")
        if not hosts:
            problems.append(f"No {service} is running.")

    if archive_id := outbox.archive_id(store):
        archivists = sum(process.service == "archivist" for process in alive)
        entries, behind_ms = outbox.backlog(store)
        behind = f"{entries:,} waiting" + (f", {behind_ms / 1000:.0f} s behind" if entries else "")
        running = f"{archivists} running" if archivists else "not running"
        click.echo(f"{'archivist':<10} {running}; {behind}")
        if not archivists:
            problems.append("No archivist is running.")
        elif behind_ms >= ARCHIVE_LATE_MS:
            problems.append("The archive is behind.")
        problems += _archive_problems(settings.archive_url(), archive_id)
    else:
        click.echo(f"{'archivist':<10} none: this server keeps no archive")

    problems += _show_storage(store)

    if store.replicas:
        online = health.replicas(store)
        click.echo(f"{'replicas':<10} {online} online; a write needs {store.replicas}")
        if online < store.replicas:
            problems.append("Too few replicas are online, so no word is taken.")

    late_ms = max((timer.late_ms for timer in timers.earliest(store, 0, 1)), default=0)
    click.echo(
        f"{'clocks':<10} {'on time' if late_ms < LATE_MS else f'{late_ms / 1000:.0f} s late'}"
    )
    if late_ms >= LATE_MS:
        problems.append("The clocks are behind.")
    click.echo(f"{'voided':<10} {metrics.read(store).get('voided_rounds', 0):.0f} rounds so far")

    click.echo("\n" + "\n".join(problems or ["All is well."]))
    if problems:
        raise click.exceptions.Exit(1)


def _show_storage(store: "Store") -> list[str]:
    """Returns what is wrong with it."""
    from quince.store.operations import capacity, holders

    memory, largest = capacity.read(store), holders.largest(store, LARGEST)
    share = f"of {memory.most / 2**20:,.0f} MB"
    unknown = "with no limit known: set its maxmemory, or QUINCE_REDIS_MAX_MEMORY"
    click.echo(
        f"{'Redis':<10} {memory.used / 2**20:,.1f} MB used, {share if memory.most else unknown}"
    )
    for heading, holdings in (
        ("held by", largest),
        ("archiving", holders.largest_writers(store, LARGEST)),
    ):
        for place, each in enumerate(holdings):
            name = f" ({each.name})" if each.name else ""
            click.echo(
                f"{'' if place else heading:<10} {each.bytes / 2**20:,.1f} MB {each.holder}{name}"
            )

    problems = [
        f"{each.holder} holds its whole share, and is refused anything new."
        for each in largest
        if holders.is_over(store, each)
    ]
    if memory.is_full:
        problems.append("Redis is full. It can be read, but takes no word and starts no round.")
    elif not memory.has_room:
        problems.append("Redis is nearly full, so new players, channels and games are refused.")
    if problems:
        problems.append("Give Redis more memory, or see `quince storage --help` to free some.")
    return problems


def _archive_problems(url: str | None, archive_id: str) -> list[str]:
    """A shell that names no database cannot look, and that is no fault of the server's."""
    from quince.archive.database import Archive
    from quince.store.core.errors import UnavailableError

    try:
        if url:
            Archive(url, read_only=True).read(archive_id, lambda _: None)
    except UnavailableError as error:
        return [str(error)]
    return []
