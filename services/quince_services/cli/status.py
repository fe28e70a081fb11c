"""`quince status`: how the server is doing, for a person."""

from pathlib import Path

import click

from quince_services.cli.options import data_dir_option, settings_for


@click.command()
@data_dir_option
def status(data_dir: Path | None) -> None:
    """Show how a running Quince is doing. Exit with 1 if something needs attention."""
    from quince.server import Server
    from quince.status import read
    from quince_services.cli.stored import running_store

    settings = settings_for(data_dir)
    store = running_store(settings)
    found = read(store, lambda: Server.of(settings, store))
    click.echo("\n".join([*found.lines, "", *(found.problems or ["All is well."])]))
    if found.problems:
        raise click.exceptions.Exit(1)
