"""The operator's commands for people and channels. The administrators' page calls the same code."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quince_services.cli.options import data_dir_option, open_server, settings_for

if TYPE_CHECKING:
    from quince.server import Server

LOCAL_URL = "http://127.0.0.1:8000"


@click.command()
@data_dir_option
def invite(data_dir: Path | None) -> None:
    """Make an invitation to an invited server. It works once, within 14 days.

    The code goes to standard output, and its link to standard error.
    """
    from quince.moderation import invitations

    home, code = (
        settings_for(data_dir).public_url,
        invitations.create(open_server(data_dir), None).code,
    )
    click.echo(code)
    click.echo(f"{home or LOCAL_URL}/#/invite/{code}", err=True)
    if not home:
        click.echo(
            "If people use another address, set QUINCE_PUBLIC_URL for this command.", err=True
        )


@click.group()
def players() -> None:
    """Find, bar and remove players, and make administrators."""


@players.command()
@click.argument("name")
@data_dir_option
def find(name: str, data_dir: Path | None) -> None:
    """List the players, and the high scorers, whose name or username holds NAME."""
    from quince.moderation.players import find

    found = find(open_server(data_dir), name)
    if not found:
        raise click.ClickException(f"No name holds {name!r}.")
    for each, its_name in found:
        click.echo("  ".join(filter(None, (each.id, its_name, each.username))))


@players.command()
@click.argument("username")
@click.argument("role", type=click.Choice(["admin", "player"]))
@data_dir_option
def role(username: str, role: str, data_dir: Path | None) -> None:
    """Make an account an administrator, or an ordinary player again."""
    from quince.moderation.players import change_role

    server = open_server(data_dir)
    change_role(server, _account_of(server, username), role == "admin")
    click.echo(f"{username} is {'an administrator' if role == 'admin' else 'an ordinary player'}.")


@players.command()
@click.argument("player_id", metavar="ID")
@click.option("--undo", is_flag=True, help="Let them back in.")
@data_dir_option
def bar(player_id: str, undo: bool, data_dir: Path | None) -> None:
    """Take a player out of public channels and tables. They keep their games and groups."""
    from quince.moderation.players import change

    change(open_server(data_dir), None, player_id, {"barred": not undo})
    click.echo(f"Player {player_id} is {'not barred' if undo else 'barred'}.")


@players.command("recovery-code")
@click.argument("username")
@data_dir_option
def recovery_code(username: str, data_dir: Path | None) -> None:
    """Print a new recovery code for an account. The one before stops working."""
    from quince.moderation.players import new_recovery_code

    server = open_server(data_dir)
    click.echo(new_recovery_code(server, None, _account_of(server, username)))


@players.command("remove")
@click.argument("player_id", metavar="ID")
@data_dir_option
def remove_player(player_id: str, data_dir: Path | None) -> None:
    """Remove a player, with their seats, games, challenges and high scores."""
    from quince.moderation.players import delete

    delete(open_server(data_dir), None, player_id)
    click.echo(f"Removed player {player_id}.")


@click.group()
def channels() -> None:
    """Remove channels."""


@channels.command("remove")
@click.argument("channel_id", metavar="ID")
@data_dir_option
def remove_channel(channel_id: str, data_dir: Path | None) -> None:
    """Delete a channel for good. Its ID is at the end of its link."""
    from quince.moderation.channels import delete

    delete(open_server(data_dir), None, channel_id)
    click.echo(f"Removed channel {channel_id}.")


def _account_of(server: "Server", username: str) -> str:
    from quince.people import accounts

    if account := server.query(accounts.named, username):
        return account.player
    raise click.ClickException(
        f"Nobody has the username {username!r}. An account is made in the game, behind one's name."
    )
