"""Administrators and invited servers, through the commands and the API."""

from unittest import mock

from click.testing import CliRunner

from quince_services.cli import main, stored
from tests.support.groups import with_account


def quince(world, *arguments, **env):
    """Run a command on the world's two stores, by its clock."""
    env |= {"QUINCE_REDIS_URL": "redis://unused", "QUINCE_DATABASE_URL": world.database_url}
    with mock.patch.object(stored, "running_store", return_value=world.store):
        return CliRunner(env=env).invoke(main, arguments)


def invitation(world):
    return quince(world, "invite").stdout.strip()


def make_admin(world, player, username="head"):
    with_account(player, username)
    assert quince(world, "players", "role", username, "admin").exit_code == 0
    return player


def reason(player, method, path, body=None):
    """Why a request is refused."""
    reply = player.request(method, path, body)
    assert reply.status >= 400, reply.json
    return reply.json["reason"]
