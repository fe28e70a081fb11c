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
    from quince.store.operations import holders

    stakes = holders.stakes(open_store(data_dir), holder)
    if not stakes:
        raise click.ClickException(f"{holder} holds nothing.")
    for stake in stakes[:LISTED]:
        role = "" if stake.owns else ", as a guest"
        click.echo(f"{stake.bytes / 1024:>10,.0f} KB  {stake.subject}{role}")
    total = sum(stake.bytes for stake in stakes)
    click.echo(f"{total / 1024:>10,.0f} KB  in all {len(stakes):,}")


@storage.command()
@holder_argument
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_dir_option
def free(holder: str, yes: bool, data_dir: Path | None) -> None:
    """Remove the channels and the players that HOLDER made, with their games and challenges."""
    from quince.actions import storage as actions
    from quince.store.core.keys import room_kind

    store = open_store(data_dir)
    stakes = actions.removable(store, holder)
    if not stakes:
        raise click.ClickException(f"{holder} has made no channel or player that is still here.")
    kinds = Counter(room_kind(stake.subject) for stake in stakes)
    counts = f"channels: {kinds['channel']:,}, players: {kinds['player']:,}"
    if not yes:
        click.confirm(f"Remove these for good ({counts})?", abort=True)
    actions.remove(store, stakes)
    click.echo(f"Removed {counts}.")
