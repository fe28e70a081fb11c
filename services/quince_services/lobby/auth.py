"""Who is asking."""

from enum import Enum, auto

from flask import Request

from quince.store import channels, players
from quince.store.errors import RefusedError
from quince.store.players import Player
from quince_services.lobby.state import lobby

KNOWN_TOKENS = 20_000


class Access(Enum):
    PUBLIC = auto()
    """A token is ignored."""
    OPTIONAL = auto()
    PLAYER = auto()
    ENTRANT = auto()
    """A player entering words. The store checks that they still exist as it takes the words, so a
    token that this process has seen before needs no trip of its own to Redis."""


def identify(request: Request, access: Access, channel_id: str | None) -> Player | None:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if access is Access.PUBLIC or (header is None and access is Access.OPTIONAL):
        return None
    scheme, _, token = (header or "").strip().partition(" ")
    if scheme.lower() != "bearer":
        raise RefusedError("unauthorized")

    state, token = lobby(), token.strip()
    if access is Access.ENTRANT and token in state.known_tokens:
        return state.known_tokens[token]
    player = players.identify(state.store, token)
    if access is Access.ENTRANT:
        if len(state.known_tokens) >= KNOWN_TOKENS:
            state.known_tokens.clear()
        state.known_tokens[token] = player
    elif channel_id:
        channels.keep_seat(state.store, channel_id, player.id)
    return player
