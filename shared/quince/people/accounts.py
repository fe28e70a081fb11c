"""An account is a player with a username, a password and a recovery code.

It is written to SQL, and then Redis takes in what a request must know of it. Should a lobby die
between the two, the next sign-in or the archivist finishes the work.
"""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from quince.db.tables import gone_among, put
from quince.errors import RefusedError
from quince.lexicon.lookalikes import as_seen, skeleton
from quince.live.core.connection import Store
from quince.live.players import scripts
from quince.live.players.credentials import digest
from quince.people.tables import accounts, usernames
from quince.server import Server


@dataclass(frozen=True)
class Account:
    player: str
    username: str
    password_hash: str = field(repr=False)
    recovery_hash: str = field(repr=False)
    replaced_hash: str | None = field(repr=False)
    """Of the password or the recovery code that proved the last change, so it can be repeated."""
    version: int
    """The time of the last change. It always rises."""
    password_version: int
    """The version that last ended the other sessions, or 0."""
    changed_by: str = field(repr=False)
    """The session that was left then."""


def spellings(username: str) -> list[str]:
    """Digests of it without its case, and of how it looks as written. Most often they are one."""
    forms = (skeleton(username.strip()), skeleton(as_seen(username.strip())))
    return [digest(form)[:32] for form in dict.fromkeys(forms)]


def where(db: Connection, condition: ColumnElement[bool]) -> list[Account]:
    columns: list[Any] = [accounts.c[each.name] for each in fields(Account)]
    return [Account(*row) for row in db.execute(select(*columns).where(condition))]


def of_player(db: Connection, player: str) -> Account | None:
    return next(iter(where(db, accounts.c.player == player)), None)


def named(db: Connection, username: str) -> Account | None:
    """Whatever the username's case, accents or look-alike letters."""
    holders = _holders(db, username)
    return of_player(db, holders[0]) if holders else None


def next_version(store: Store, account: Account | None) -> int:
    return max(store.now(), account.version + 1 if account else 0)


def save(server: Server, account: Account, checked: Account | None) -> None:
    """`checked` is the account as it was when its secret was checked, or None for a guest.

    If it has changed since, the client is told to try again, as it may have met its own first try.
    """
    server.write(_save, account, checked)
    copy_to_redis(server.store, account)


def copy_to_redis(store: Store, it: Account) -> None:
    store.run(
        scripts.copy_account(
            player=it.player,
            username=it.username,
            version=it.version,
            password_version=it.password_version,
            kept=it.changed_by,
        )
    )


def finish_copying(server: Server) -> None:
    """For the archivist: make sure that Redis has every account's latest change."""
    for account in server.query(where, accounts.c.copied == False):  # noqa: E712
        copy_to_redis(server.store, account)
        server.write(_mark_copied, account)


def _save(db: Connection, account: Account, checked: Account | None) -> None:
    player = account.player
    if of_player(db, player) != checked or gone_among(db, [player]):
        raise RefusedError("unavailable")
    is_new = not checked or checked.username != account.username
    if is_new and set(_holders(db, account.username)) - {player}:
        raise RefusedError("username_taken")
    put(db, accounts, asdict(account) | {"copied": False})
    if is_new:
        db.execute(usernames.delete().where(usernames.c.player == player))
        rows = [{"spelling": each, "player": player} for each in spellings(account.username)]
        db.execute(usernames.insert(), rows)


def _mark_copied(db: Connection, account: Account) -> None:
    same = (accounts.c.player == account.player) & (accounts.c.version == account.version)
    db.execute(accounts.update().where(same).values(copied=True))


def _holders(db: Connection, username: str) -> list[str]:
    wanted = spellings(username)
    rows = db.execute(select(usernames).where(usernames.c.spelling.in_(wanted)))
    return [row.player for row in sorted(rows, key=lambda row: wanted.index(row.spelling))]
