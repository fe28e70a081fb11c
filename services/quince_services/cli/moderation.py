"""The operator's commands for players and channels that should not be there."""

from pathlib import Path

import click

from quince_services.cli.options import data_dir_option, open_store


@click.group()
def players() -> None:
    """Find and remove players."""


@players.command()
@click.argument("name")
@data_dir_option
def find(name: str, data_dir: Path | None) -> None:
    """List the players, and the high scorers, whose name holds NAME."""
    from quince.store.operations import search

    found = search.find_players(open_store(data_dir), name)
    if not found:
        raise click.ClickException(f"No name holds {name!r}.")
    for player_id, its_name in found:
        click.echo(f"{player_id}  {its_name}")


@players.command("remove")
@click.argument("player_id", metavar="ID")
@data_dir_option
def remove_player(player_id: str, data_dir: Path | None) -> None:
    """Remove a player, with their seats, games, challenges and high scores."""
    from quince.actions.players import purge_player

    if not purge_player(open_store(data_dir), player_id):
        raise click.ClickException(f"There is no player {player_id!r}. Try `quince players find`.")
    click.echo(f"Removed player {player_id}.")


@click.group()
def channels() -> None:
    """Remove channels."""


@channels.command("remove")
@click.argument("channel_id", metavar="ID")
@data_dir_option
def remove_channel(channel_id: str, data_dir: Path | None) -> None:
    """Close a channel, whose ID is at the end of its link."""
    from quince.store.channels import close, standing
    from quince.store.core.keys import is_id

    if channel_id in standing.setups():
        raise click.ClickException(f"{channel_id} is a standing channel, and always exists.")
    if not (is_id(channel_id) and close(open_store(data_dir), channel_id)):
        raise click.ClickException(f"There is no channel {channel_id!r}.")
    click.echo(f"Removed channel {channel_id}.")
