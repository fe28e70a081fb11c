"""An account is a player with a username, a password and a recovery code."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hmac import compare_digest

from quince.lexicon.lookalikes import as_seen, skeleton
from quince.store.core.connection import Store
from quince.store.core.keys import key
from quince.store.players import identity, scripts, sessions
from quince.store.players.credentials import code_digest, digest
from quince.store.players.identity import Player
from quince.store.players.sessions import Session, SignedIn


@dataclass(frozen=True)
class Account:
    player_id: str
    password_hash: str = field(repr=False)
    recovery_hash: str = field(repr=False)

    def has_recovery_code(self, code: str) -> bool:
        return compare_digest(self.recovery_hash, code_digest(code))


@dataclass(frozen=True)
class PlayerExport:
    """All that is kept here of one player, but for the hashes of their secrets."""

    id: str
    name: str
    language: str
    bot: bool
    username: str | None
    sessions: list[Session]


def usernames(store: Store, player_ids: Iterable[str]) -> dict[str, str]:
    """Of those players who are accounts, by id, in one trip."""
    ids = list(player_ids)
    found = store.run_all([scripts.read_username(player=each) for each in ids])
    return {each: username for each, username in zip(ids, found, strict=True) if username}


def find(store: Store, username: str) -> Player | None:
    """Whatever the username's case, accents or look-alike letters."""
    player_id = _holder(store, username)
    return identity.read(store, player_id) if player_id else None


def export(store: Store, player: Player) -> PlayerExport:
    devices = sessions.every(store, player)
    return PlayerExport(
        player.id, player.name, player.language, player.bot, player.username, devices
    )


def read(store: Store, player_id: str) -> Account | None:
    hashes = store.call("HMGET", key("player", player=player_id), "password_hash", "recovery_hash")
    return Account(player_id, *hashes) if all(hashes) else None


def named(store: Store, username: str) -> Account | None:
    player_id = _holder(store, username)
    return read(store, player_id) if player_id else None


def spellings(username: str) -> list[str]:
    """Digests of it without its case, and of how it looks as written. Most often they are one."""
    forms = (skeleton(username.strip()), skeleton(as_seen(username.strip())))
    return [digest(form)[:32] for form in dict.fromkeys(forms)]


def save(
    store: Store,
    player: Player,
    checked: Account | None,
    *,
    username: str,
    password_hash: str,
    recovery_code: str,
    end_others: bool,
) -> None:
    """`checked` is the account as it was when its password was checked, or None for a guest."""
    store.run(
        scripts.save_account(
            player=player.id,
            session=player.session,
            username=username,
            spellings=" ".join(spellings(username)),
            checked_hash=checked.password_hash if checked else None,
            password_hash=password_hash,
            recovery_hash=code_digest(recovery_code),
            end_others=end_others,
        )
    )


def sign_in(store: Store, checked: Account) -> SignedIn:
    return sessions.start(
        store,
        checked.player_id,
        lambda session: scripts.use_password(
            player=checked.player_id,
            session=session,
            most_sessions=sessions.MOST,
            password_hash=checked.password_hash,
        ),
    )


def recover(store: Store, checked: Account, password_hash: str, recovery_code: str) -> SignedIn:
    return sessions.start(
        store,
        checked.player_id,
        lambda session: scripts.use_recovery_code(
            player=checked.player_id,
            session=session,
            most_sessions=sessions.MOST,
            used_hash=checked.recovery_hash,
            password_hash=password_hash,
            recovery_hash=code_digest(recovery_code),
        ),
    )


def _holder(store: Store, username: str) -> str | None:
    return next(filter(None, store.call("HMGET", key("usernames"), *spellings(username))), None)
