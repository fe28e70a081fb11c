"""`quince backup` and `quince restore`."""

from pathlib import Path

import click

from quince_services.cli.options import data_dir_option, settings_for


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Copy everything that a running Quince stores into FILE."""
    from quince_services.cli.stored import running_store
    from quince_services.up import backups

    settings = settings_for(data_dir)
    running_store(settings)
    backups.back_up(settings, file)
    click.echo(f"Wrote {file} ({file.stat().st_size / 2**20:,.1f} MB).")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
def restore(file: Path, data_dir: Path | None) -> None:
    """Fill a new data folder from a backup, and QUINCE_DATABASE_URL if that is set."""
    from quince_services.up import backups

    settings = settings_for(data_dir)
    backups.restore(settings, file)
    click.echo(f"Restored. Start it with: quince up --data-dir {settings.data_dir}")
