"""`quince backup` and `quince restore`."""

import shlex
from pathlib import Path

import click

from quince_services.cli.options import data_dir_option, settings_for


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Copy everything that a running Quince stores into FILE."""
    from quince_services.cli.stored import running_store, say
    from quince_services.up.backups import back_up

    settings = settings_for(data_dir)
    back_up(settings, running_store(settings), file, say)
    click.echo(f"Wrote {file} ({file.stat().st_size / 2**20:,.1f} MB).")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
@click.option(
    "--into-redis", is_flag=True, help="Fill the running Redis at QUINCE_REDIS_URL, not a folder."
)
@click.option(
    "--from-database",
    type=click.IntRange(0),
    metavar="NUMBER",
    help="Which to take, if the file holds a Quince in several of Redis's databases.",
)
def restore(file: Path, data_dir: Path | None, into_redis: bool, from_database: int | None) -> None:
    """Fill a new data folder from a backup, and QUINCE_DATABASE_URL if that is set."""
    from quince_services.cli.stored import say
    from quince_services.up.restoring import Restore

    settings = settings_for(data_dir)
    restoring = Restore(settings, file, from_database, say)
    if into_redis:
        restoring.into_redis()
        click.echo("Restored. Start the services.")
        return
    needed = restoring.into_folder()
    if settings.redis_url:
        click.echo(
            f"Restored, as database 0. Start {needed} or later on {settings.data_dir / 'redis'}."
            " To fill a Redis that is running, use --into-redis."
        )
    else:
        folder = shlex.quote(str(settings.data_dir))
        click.echo(f"Restored. Start it with: quince up --data-dir {folder}")
