"""What the requests of one lobby process share."""

from dataclasses import dataclass, field
from typing import cast

from flask import current_app

from quince.settings import Settings
from quince.store.connection import Store
from quince.store.entries import Entries
from quince.store.players import Player
from quince_services.lobby.feeds import Hub


@dataclass
class Lobby:
    settings: Settings
    store: Store
    hub: Hub
    entries: Entries
    known_tokens: dict[str, Player] = field(default_factory=dict)


def lobby() -> Lobby:
    return cast(Lobby, current_app.extensions["quince"])


def store() -> Store:
    return lobby().store
