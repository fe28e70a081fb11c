"""Making and changing players. Neither waits for SQL."""

from dataclasses import replace
from typing import Any

from quince.errors import RefusedError
from quince.live import languages
from quince.live.channels import seats
from quince.live.operations import capacity
from quince.live.players import Player, identity
from quince.people.names import check_name
from quince.server import Server


def create_player(
    server: Server, name: str, language: str, bot: bool, agent: str
) -> tuple[Player, str]:
    """The player and their token."""
    check_name(server, name)
    languages.named(server.store, language)
    capacity.require_room(server.store)
    return identity.create(server.store, name, language, bot, agent)


def change_player(server: Server, player: Player, changes: dict[str, Any]) -> Player:
    if player.managed and "name" in changes:
        raise RefusedError.because("managed_player")
    check_name(server, changes.get("name"))
    if "language" in changes:
        languages.named(server.store, changes["language"])
    identity.change(server.store, player.id, changes)
    if "name" in changes:
        seats.announce_name(server.store, player)
    return replace(player, **changes)
