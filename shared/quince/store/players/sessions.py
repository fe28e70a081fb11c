"""A session is one device's token. Inside the server, it is known by that token's digest."""

from collections.abc import Callable
from dataclasses import dataclass, field

from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.core.keys import key
from quince.store.core.scripts import Call
from quince.store.players import scripts
from quince.store.players.credentials import code_digest, digest, new_code, new_token
from quince.store.players.identity import Player, player_of

MOST = 20
"""For each player. One more ends the one that was used longest ago."""
DEVICE_CODE_MS = 600_000
CURRENT = "current"
"""Stands for the id of the session that asks."""


@dataclass(frozen=True)
class Session:
    id: str
    current: bool
    created_at: int
    used_at: int


@dataclass(frozen=True)
class SignedIn:
    player: Player
    token: str = field(repr=False)


@dataclass(frozen=True)
class DeviceCode:
    code: str = field(repr=False)
    ends_at: int


def every(store: Store, player: Player) -> list[Session]:
    """Newest first."""
    found = [
        Session(_public_id(session), session == player.session, *map(int, times.split()))
        for session, times in store.run(scripts.read_sessions(player=player.id)).items()
    ]
    return sorted(found, key=lambda each: (each.created_at, each.id), reverse=True)


def end(store: Store, player: Player, session_id: str) -> None:
    stored = store.run(scripts.read_sessions(player=player.id))
    by_id = {_public_id(session): session for session in stored} | {CURRENT: player.session}
    if session_id not in by_id:
        raise RefusedError("not_found")
    store.run(scripts.end_session(player=player.id, session=by_id[session_id]))


def start(
    store: Store, player_id: str, script: Callable[[str], Call[scripts.StoredPlayer]]
) -> SignedIn:
    """`script` is given the new session, and starts it if its proof still holds."""
    token = new_token(player_id)
    session = digest(token)
    return SignedIn(player_of(player_id, store.run(script(session)), session), token)


def create_device_code(store: Store, player: Player) -> DeviceCode:
    code = new_code()
    create = scripts.create_device_code(
        player=player.id, session=player.session, code=code_digest(code), life_ms=DEVICE_CODE_MS
    )
    return DeviceCode(code, store.run(create))


def use_device_code(store: Store, code: str) -> SignedIn:
    hashed = code_digest(code)
    stored = store.call("GET", key("device_code", code=hashed))
    if stored is None:
        raise RefusedError.because("wrong_device_code")
    player_id = stored.partition(" ")[0]
    return start(
        store,
        player_id,
        lambda session: scripts.use_device_code(
            player=player_id, code=hashed, session=session, most_sessions=MOST
        ),
    )


def _public_id(session: str) -> str:
    return session[:16]
