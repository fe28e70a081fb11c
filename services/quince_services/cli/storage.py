"""`quince storage`: what one address or player holds in Redis, and freeing it."""

import re
from collections import Counter
from pathlib import Path

import click

from quince_services.cli.options import data_dir_option, open_store

LISTED = 20


def _holder(_context: click.Context, _argument: click.Parameter, text: str) -> str:
    if not re.fullmatch("(address|player):[a-z0-9]+", text):
        raise click.BadParameter("Write address:ID or player:ID, as `quince status` does.")
    return text


holder_argument = click.argument("holder", callback=_holder)


@click.group()
def storage() -> None:
    """See and free what an address or a player holds. `quince status` names the largest."""


@storage.command()
@holder_argument
@data_dir_option
def show(holder: str, data_dir: Path | None) -> None:
    """List the channels, games, challenges and players in which HOLDER holds the most."""
    from quince.live.operations import usage

    items = usage.items(open_store(data_dir), holder)
    if not items:
        raise click.ClickException(f"{holder} holds nothing.")
    for item in items[:LISTED]:
        role = "" if item.made else ", as a guest"
        click.echo(f"{item.bytes / 1024:>10,.0f} KB  {item.subject}{role}")
    total = sum(item.bytes for item in items)
    click.echo(f"{total / 1024:>10,.0f} KB  in all {len(items):,}")


@storage.command()
@holder_argument
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_dir_option
def free(holder: str, yes: bool, data_dir: Path | None) -> None:
    """Remove the channels and the players that HOLDER made, with their games and challenges.

    An account and its channels are spared, unless HOLDER is that player.
    """
    from quince.live.core.keys import room_kind
    from quince.play import storage as actions

    store = open_store(data_dir)
    subjects, spared = actions.removable(store, holder)
    if spared:
        click.echo(f"These accounts are spared unless you name them: {' '.join(spared)}")
    if not subjects:
        raise click.ClickException(f"{holder} has made no channel or player that can be removed.")
    kinds = Counter(map(room_kind, subjects))
    counts = f"channels: {kinds['channel']:,}, players: {kinds['player']:,}"
    if not yes:
        click.confirm(f"Remove these for good ({counts})?", abort=True)
    actions.remove(store, subjects)
    click.echo(f"Removed {counts}.")
