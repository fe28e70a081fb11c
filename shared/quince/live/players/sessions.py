"""A session is one device's token, or a program's with scopes. It is stored by its digest."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from quince.errors import RefusedError
from quince.live.core.connection import Store
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import key
from quince.live.core.scripts import Call
from quince.live.players import scripts
from quince.live.players.credentials import code_digest, new_code, new_token, scopes_of, session_of
from quince.live.players.identity import Player, player_of

MOST = 20
"""Devices of each player. One more ends the one that was used longest ago."""
MOST_SCOPED = 50
"""Tokens with scopes of each player. One more is refused, as a program cannot sign in again."""
DEVICE_CODE_MS = 600_000
CURRENT = "current"
"""Stands for the id of the session that asks."""


@dataclass(frozen=True)
class Session:
    id: str
    current: bool
    created_at: int
    used_at: int
    agent: str
    """The User-Agent of the request that started a device's session."""
    name: str | None = None
    """This and `scopes` are for a token with scopes."""
    scopes: list[str] | None = None


@dataclass(frozen=True)
class ScopedToken:
    id: str
    token: str = field(repr=False)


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
    found = []
    for session, record in store.call("HGETALL", key("sessions", player=player.id)).items():
        created, used, label = record.split(" ", 2)
        times = int(created), int(used) or int(created)
        about = _public_id(session), session == player.session, *times
        scopes = scopes_of(session)
        found.append(Session(*about, "", label, scopes) if scopes else Session(*about, label))
    return sorted(found, key=lambda each: (each.created_at, each.id), reverse=True)


def was_used(store: Store, player_id: str, session: str) -> bool:
    """Whether it lives and its token has come with a request, so its client must have got it."""
    record = store.call("HGET", key("sessions", player=player_id), session)
    return record is not None and record.split()[1] != "0"


def replace_unused(store: Store, player_id: str, agent: str) -> SignedIn | None:
    """Another token for a new guest, if their first seems never to have reached them. That ends."""
    token = new_token(player_id)
    session = session_of(token)
    found = store.run(
        scripts.replace_unused_session(player=player_id, session=session, agent=agent)
    )
    return SignedIn(player_of(player_id, found, session), token) if found else None


def end(store: Store, player: Player, session_id: str) -> None:
    if player.scopes and session_id not in (CURRENT, _public_id(player.session)):
        raise RefusedError.because("session_needed")
    name = key("sessions", player=player.id)
    by_id = {_public_id(it): it for it in store.call("HKEYS", name)} | {CURRENT: player.session}
    if session_id not in by_id:
        raise RefusedError("not_found")
    store.run(scripts.end_session(player=player.id, session=by_id[session_id]))


def create_token(
    store: Store, player: Player, name: str, scopes: Collection[str], request: IdempotencyKey
) -> ScopedToken:
    """A repeat of the `request` ends the token that it gave before, which cannot be shown again."""
    token = new_token(player.id, scopes)
    session = session_of(token)
    store.run(
        scripts.create_token(
            player=player.id,
            maker=player.session,
            session=session,
            name=name,
            most=MOST_SCOPED,
            **vars(request),
        )
    )
    return ScopedToken(_public_id(session), token)


def use_password(store: Store, token: str, password_version: int, agent: str) -> SignedIn:
    """Start the session of a new token, for a caller who has checked that password."""
    script = partial(scripts.use_password, password_version=password_version)
    return _start(store, token, agent, script)


def create_device_code(store: Store, player: Player) -> DeviceCode:
    code = new_code()
    create = scripts.create_device_code(
        player=player.id, session=player.session, code=code_digest(code), life_ms=DEVICE_CODE_MS
    )
    return DeviceCode(code, store.run(create))


def use_device_code(store: Store, code: str, agent: str) -> SignedIn:
    hashed = code_digest(code)
    stored = store.call("GET", key("device_code", code=hashed))
    if stored is None:
        raise RefusedError.because("wrong_device_code")
    token = new_token(stored.partition(" ")[0])
    return _start(store, token, agent, partial(scripts.use_device_code, code=hashed))


def _start(
    store: Store, token: str, agent: str, script: Callable[..., Call[scripts.StoredPlayer]]
) -> SignedIn:
    player_id, session = token.partition(".")[0], session_of(token)
    stored = store.run(script(player=player_id, session=session, agent=agent, most_sessions=MOST))
    return SignedIn(player_of(player_id, stored, session), token)


def _public_id(session: str) -> str:
    return session[:16]
