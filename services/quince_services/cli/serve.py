"""The services, one to a command, and their health check.

Each command imports its service as it runs: the lobby's workers must patch the standard library
before anything loads `ssl` or `redis`, and only the solver should pay for numba.
"""

import click

from quince.settings import Settings

SERVICES = ("lobby", "scheduler", "solver", "scorer")
"""Those that play needs."""

host_option = click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="Address to listen on. 0.0.0.0 lets others on your network in.",
)
port_option = click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The HTTP port."
)


@click.command()
@host_option
@port_option
@click.option("--workers", type=click.IntRange(1), default=1, show_default=True, help="Processes.")
def lobby(host: str, port: int, workers: int) -> None:
    """Serve the HTTP API."""
    from quince_services.lobby.http.server import run

    run(Settings.from_env().for_service(), host, port, workers)


@click.command()
def scheduler() -> None:
    """Run every channel's clock."""
    from quince_services.scheduler import run

    run(Settings.from_env().for_service())


@click.command()
def solver() -> None:
    """Deal and solve boards."""
    from quince_services.solver import run

    run(Settings.from_env().for_service())


@click.command()
def scorer() -> None:
    """Score rounds."""
    from quince_services.scorer import run

    run(Settings.from_env().for_service())


@click.command()
@click.option(
    "--adopt",
    is_flag=True,
    help="Go on with this database, though it is another one or an older copy.",
)
def archivist(adopt: bool) -> None:
    """Move what is finished into the database."""
    from quince_services.archivist import run

    run(Settings.from_env().for_service(), adopt)


@click.command()
@click.argument("service", type=click.Choice([*SERVICES, "archivist"]))
@port_option
def health(service: str, port: int) -> None:
    """Exit with 0 if a service is alive on this machine."""
    if service == "lobby":
        from quince_services.up.network import answers

        alive = answers("127.0.0.1", port, "/healthz")
    else:
        from quince.live.operations.health import beating

        alive = beating(Settings.from_env().store_url(), service)
    if not alive:
        raise click.ClickException(f"No {service} is alive on this machine.")
    click.echo(f"The {service} is alive.")
