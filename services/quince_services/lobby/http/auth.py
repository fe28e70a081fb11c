"""Who is asking, and whether they are within their rates and their share."""

from enum import Enum, auto
from wsgiref.types import WSGIEnvironment

from quince.store import channels, players
from quince.store.core.errors import RefusedError
from quince.store.core.keys import channel_room, game_room
from quince.store.players import Player, rates, shares
from quince.store.players.shares import Use
from quince_services.lobby.http import body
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
    """A player entering words. The store keeps their seat and claims their bytes itself."""


def identify(environ: WSGIEnvironment, access: Access, channel_id: str | None) -> Player | None:
    if access is Access.FREE:
        return None
    state, header = lobby(), environ.get("HTTP_AUTHORIZATION", "")
    address = state.counted_address(environ)
    scheme, _, token = header.strip().partition(" ")
    is_bearer = scheme.lower() == "bearer"
    player = players.identify(state.store, token.strip(), address) if is_bearer else None
    if player is None:
        if address:
            rates.spend(state.store, rates.STRANGERS, address.household)
        if access is not Access.PUBLIC and (header or access is not Access.OPTIONAL):
            raise RefusedError("unauthorized")
        return None
    if channel_id and access is not Access.ENTRANT:
        channels.keep_seat(state.store, channel_id, player.id)
    if len(state.known_tokens) >= KNOWN_TOKENS:
        state.known_tokens.clear()
    state.known_tokens[f"Bearer {token.strip()}"] = player
    return player


def claim(environ: WSGIEnvironment, me: Player, path: dict[str, str], use: Use) -> None:
    """Count what a request may store against the player's share. `path` has its ids."""
    room = None
    if "channel_id" in path:
        room = channel_room(path["channel_id"])
    elif "game_id" in path:
        room = game_room(path["game_id"])
    size = environ.get(body.SIZE, 0)
    shares.claim_request(lobby().store, me, room, size, use)
