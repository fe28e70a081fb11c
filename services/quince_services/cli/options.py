"""What the commands that reach a server's data share."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quince.settings import Settings

if TYPE_CHECKING:
    from quince.live.core.connection import Store
    from quince.server import Server

COMMAND_SECONDS = 60
"""For one statement of SQL."""

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder of `quince up`.  [default: QUINCE_DATA_DIR, else your user data folder]",
)


def settings_for(data_dir: Path | None) -> Settings:
    settings = Settings.from_env()
    if data_dir is None:
        return settings
    return dataclasses.replace(settings, data_dir=data_dir.expanduser().absolute())


def open_store(data_dir: Path | None) -> "Store":
    """The data, whether or not Quince is running, for as long as the command runs."""
    # Not at the top: it loads redis, which the lobby must not do before it forks.
    from quince_services.cli.stored import any_store

    return click.get_current_context().with_resource(any_store(settings_for(data_dir)))


def open_server(data_dir: Path | None) -> "Server":
    """The same, with its database."""
    from quince.server import Server

    return Server.of(settings_for(data_dir), open_store(data_dir), COMMAND_SECONDS)
