"""The high-score tables. Every ranked game is kept, and a table is a query."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, select

from quince.db.tables import put
from quince.live.core.encoding import day_of
from quince.live.games.scripts import GameReading
from quince.pacing import paced
from quince.pages import Page
from quince.people.audience import Audience
from quince.people.tables import players
from quince.record.tables import scores
from quince.server import Server

PLACES = 100
MOST_OF_ONE_PLAYER = 7

_BEST_FIRST = (scores.c.points.desc(), scores.c.ended_at, scores.c.game)
_SHOWN = scores.c.shown == True  # noqa: E712
_OF_BARRED = scores.c.player.in_(select(players.c.id).filter_by(barred=True))


@dataclass(frozen=True)
class HighScore:
    id: str
    """The player's."""
    table: str
    rank: int
    name: str
    points: int
    number: int | None
    date: str
    ended_at: int


def add(db: Connection, game_id: str, reading: GameReading) -> None:
    game = reading.game
    row = {
        "game": game_id,
        "player": game.player,
        "owner": game.player,
        "name": game.name,
        "table": game.table,
        "points": game.verified_points,
        "number": game.game_number,
        "ended_at": reading.round.ended_at,
        "shown": True,
    }
    put(db, scores, row, replace=False)
    theirs = select(scores.c.game).filter_by(player=game.player, table=game.table).where(_SHOWN)
    beyond = theirs.order_by(*_BEST_FIRST).offset(MOST_OF_ONE_PLAYER)
    db.execute(scores.update().where(scores.c.game.in_(beyond)).values(shown=False))


def keep_without_player(db: Connection, player: str) -> None:
    """For a guest who is about to expire. A barred one's rows go, as nothing would hide them."""
    db.execute(scores.delete().filter_by(owner=player).where(_OF_BARRED))
    name = select(players.c.name).where(players.c.id == player).scalar_subquery()
    theirs = scores.update().filter_by(owner=player)
    db.execute(theirs.values(owner=None, name=func.coalesce(scores.c.name, name)))


def delete_all(db: Connection, player: str) -> bool:
    """Returns whether there were any."""
    return db.execute(scores.delete().filter_by(player=player)).rowcount > 0


def search(db: Connection, text: str) -> set[tuple[str, str]]:
    """The players' ids and the games' own names that hold a text, in any case."""
    rows = db.execute(select(scores.c.player, scores.c.name).where(scores.c.name.is_not(None)))
    return {(row.player, row.name) for row in rows if text.casefold() in row.name.casefold()}


def place_of(db: Connection, table: str, game_id: str) -> int | None:
    """From 1, or None if the table does not show that game."""
    return next((at for at, row in enumerate(_best(db, table), 1) if row.game == game_id), None)


def best_game(db: Connection, player: str) -> str | None:
    theirs = select(scores.c.game).filter_by(player=player).order_by(*_BEST_FIRST)
    game: str | None = db.scalar(theirs.limit(1))
    return game


def own_names(db: Connection, player: str) -> dict[str, str]:
    """By game, for those of a player's rows that have a name of their own."""
    named = select(scores).filter_by(player=player).where(scores.c.name.is_not(None))
    return {row.game: row.name for row in db.execute(named)}


def set_names(db: Connection, names: Mapping[str, str | None]) -> None:
    for game, name in names.items():
        db.execute(scores.update().filter_by(game=game).values(name=name))


def page(
    server: Server, table: str, after: str | None, limit: int, only: str | None = None
) -> Page[HighScore]:
    """With `only`, that player's rows alone."""
    return Page.from_all(
        [it for it in _table(server, table) if only in (None, it.id)], after, limit
    )


def rows_of(server: Server, player: str) -> list[HighScore]:
    names = select(scores.c.table).filter_by(player=player).distinct().order_by(scores.c.table)
    tables = server.query(lambda db: db.scalars(names).all())
    return [row for table in tables for row in _table(server, table) if row.id == player]


def _best(db: Connection, table: str) -> list[Row[Any]]:
    query = select(scores).filter_by(table=table).where(_SHOWN, ~_OF_BARRED).order_by(*_BEST_FIRST)
    return list(db.execute(query.limit(PLACES)))


def _table(server: Server, table: str) -> list[HighScore]:
    rows, audience = server.query(_best, table), Audience.of_strangers(server)
    names = audience.names(row.player for row in rows if not row.name)
    day = table.partition(":")[2]
    is_secret = not day.isdecimal() and day >= day_of(server.store.now())
    return [
        HighScore(
            id=row.player,
            table=table,
            rank=rank,
            name=audience.shown(row.player, row.name) if row.name else names[row.player],
            points=row.points,
            number=None if is_secret else row.number,
            date=day_of(row.ended_at),
            ended_at=row.ended_at,
        )
        for rank, row in paced(enumerate(rows, start=1))
    ]
