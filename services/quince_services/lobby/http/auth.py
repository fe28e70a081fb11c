"""Who is asking, and whether they are within their rates."""

from enum import Enum, auto
from wsgiref.types import WSGIEnvironment

from quince.store import channels, players
from quince.store.core.errors import RefusedError
from quince.store.players import Player, rates
from quince_services.lobby.state import lobby

KNOWN_TOKENS = 20_000


class Access(Enum):
    FREE = auto()
    """Not limited, and needs no Redis."""
    PUBLIC = auto()
    """A token only decides whose rate the request counts against."""
    OPTIONAL = auto()
    PLAYER = auto()
    ENTRANT = auto()
    """A player entering words. The store checks that their session lives as it takes the words. So
    with no rates to count, a token that this process has seen before needs no trip of its own."""


def identify(environ: WSGIEnvironment, access: Access, channel_id: str | None) -> Player | None:
    if access is Access.FREE:
        return None
    state, header = lobby(), environ.get("HTTP_AUTHORIZATION", "")
    address = state.limited_address(environ)
    if access is Access.ENTRANT and header in state.known_tokens:
        return state.known_tokens[header]

    scheme, _, token = header.strip().partition(" ")
    is_bearer = scheme.lower() == "bearer"
    player = players.identify(state.store, token.strip(), address) if is_bearer else None
    if player is None:
        if address:
            rates.spend(state.store, rates.STRANGERS, address)
        if access is not Access.PUBLIC and (header or access is not Access.OPTIONAL):
            raise RefusedError("unauthorized")
    elif access is not Access.ENTRANT:
        if channel_id:
            channels.keep_seat(state.store, channel_id, player.id)
    elif address is None:
        if len(state.known_tokens) >= KNOWN_TOKENS:
            state.known_tokens.clear()
        state.known_tokens[header] = player
    return player
