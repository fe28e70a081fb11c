"""Reaching the data of a Quince that is running."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quince.settings import Settings

if TYPE_CHECKING:
    from quince.store.connection import Store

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


def running_store(settings: Settings) -> "Store":
    """Raises `StoreError` unless there is a Redis of Quince's to use."""
    from quince.store.connection import Store, check
    from quince.store.errors import StoreError

    if not settings.redis_url and not settings.private_url_file.exists():
        raise StoreError(
            f"Quince is not running on {settings.data_dir}."
            " Start it, name its folder with --data-dir, or set QUINCE_REDIS_URL."
        )
    check(settings.store_url())
    return Store.connect(settings.store_url())


def open_store(data_dir: Path | None) -> "Store":
    """The data, whether or not Quince is running, for as long as the command runs."""
    from quince_services.cli.stored import any_store

    return click.get_current_context().with_resource(any_store(settings_for(data_dir)))
