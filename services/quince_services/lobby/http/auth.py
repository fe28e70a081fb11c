"""Who is asking, and whether they are within their rates."""

from dataclasses import replace
from enum import Enum, auto
from wsgiref.types import WSGIEnvironment

from quince.errors import RefusedError
from quince.live import players
from quince.live.players import Player, rates
from quince_services.lobby.state import Lobby

KNOWN_TOKENS = 20_000


class Access(Enum):
    FREE = auto()
    """Not limited, and needs no Redis."""
    PUBLIC = auto()
    """The view is not told who is asking, and a wrong token counts as none."""
    OPTIONAL = auto()
    PLAYER = auto()
    ADMIN = auto()


def identify(state: Lobby, environ: WSGIEnvironment, access: Access) -> Player | None:
    """Check the request's token, and count the request against its rates."""
    if access is Access.FREE:
        return None
    header, address = environ.get("HTTP_AUTHORIZATION", ""), state.counted_address(environ)
    scheme, _, token = header.strip().partition(" ")
    is_bearer = scheme.lower() == "bearer"
    player = players.identify(state.store, token.strip(), address) if is_bearer else None
    if player is None:
        if address:
            rates.spend(state.store, rates.STRANGERS, address.household)
        if access is not Access.PUBLIC and (header or access is not Access.OPTIONAL):
            raise RefusedError("unauthorized")
        return None
    if access is Access.ADMIN and not player.admin:
        raise RefusedError.because("not_an_admin")
    if state.is_invited and not (player.invited or player.managed):
        player = replace(player, visitor=True)
    if len(state.known_tokens) >= KNOWN_TOKENS:
        state.known_tokens.clear()
    state.known_tokens[f"Bearer {token.strip()}"] = player
    return player
