"""Players in SQL. A new guest, a new name and a deletion all get here through the outbox."""

from collections.abc import Mapping
from dataclasses import asdict

from sqlalchemy import Connection, select

from quince.db.tables import gone_among, mark_gone, put
from quince.errors import RefusedError
from quince.live.players.copies import PlayerCopy
from quince.people.tables import players


def save(db: Connection, copies: Mapping[str, PlayerCopy]) -> set[str]:
    """Returns those of them who have not been deleted meanwhile."""
    alive = copies.keys() - gone_among(db, list(copies))
    known = db.execute(select(players.c.id, players.c.version).where(players.c.id.in_(alive)))
    versions = {row.id: row.version for row in known}
    for each in alive:
        if copies[each].version > versions.get(each, -1):
            put(db, players, {"id": each, **asdict(copies[each])})
    return alive


def require(db: Connection, player: str) -> None:
    """Before a row refers to a player, who may have been deleted since the request read them."""
    if not db.scalar(select(players.c.id).filter_by(id=player)):
        raise RefusedError.because("no_such_player")


def delete(db: Connection, player: str) -> None:
    mark_gone(db, player)
    db.execute(players.delete().where(players.c.id == player))


def page(db: Connection, after: str, limit: int) -> dict[str, PlayerCopy]:
    """In the order of their ids."""
    query = select(players).where(players.c.id > after).order_by(players.c.id).limit(limit)
    return {row.id: PlayerCopy(*row[1:]) for row in db.execute(query)}


def search(db: Connection, text: str) -> set[tuple[str, str]]:
    """The ids and names that hold a text, in any case. SQLite knows only ASCII's cases."""
    rows = db.execute(select(players.c.id, players.c.name))
    return {(row.id, row.name) for row in rows if text.casefold() in row.name.casefold()}
