"""`quince up`: the whole game in one command."""

import re
import signal
from contextlib import suppress
from pathlib import Path

import click

from quince_services.cli.options import data_dir_option, settings_for
from quince_services.cli.serve import host_option, port_option
from quince_services.up.supervisor import on_stop_signals


def _size(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    size = text.replace(" ", "").lower()
    if not re.fullmatch(r"[1-9][0-9]{1,5}mb|[1-9][0-9]{0,5}gb", size):
        raise click.BadParameter(f"{text!r} is not a size of 10mb or more, such as 512mb or 2gb.")
    return size


def _say(line: str) -> None:
    # A closed terminal is no reason to stop the game untidily.
    with suppress(OSError):
        click.echo(line)


@click.command()
@host_option
@port_option
@data_dir_option
@click.option(
    "--max-memory",
    envvar="QUINCE_REDIS_MAX_MEMORY",
    show_envvar=True,
    show_default="what fits this machine, up to 1gb",
    callback=_size,
    metavar="SIZE",
    help="The most that the private Redis may hold.",
)
def up(host: str, port: int, data_dir: Path | None, max_memory: str | None) -> None:
    """Start Redis and all the services, and keep them running."""
    on_stop_signals(signal.default_int_handler)
    settings = settings_for(data_dir)
    try:
        from quince_services.up.launch import launch

        launch(settings, host, port, max_memory, _say)
    except KeyboardInterrupt:
        _say("Quince has stopped.")
