"""Reading archived rounds, games and challenges, in the shapes that Redis gives them."""

import zlib
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, select

from quince.archive.tables import challenges, games, results, sheets, takers
from quince.rules.results import DELETED_NAME, PastRound, Winner
from quince.store.core.keys import game_room
from quince.store.games.scripts import GameReading
from quince.store.rounds.records import load_seat


@dataclass(frozen=True)
class Archived:
    document: bytes | None
    """Without names. None for a void round."""
    names: dict[str, str]


def result(db: Connection, room: str, number: int) -> Archived | None:
    row = db.execute(
        select(results).where(results.c.room == room, results.c.number == number)
    ).first()
    if row is None or not (row.voided or row.document):
        return None
    named = db.execute(select(sheets.c.player, sheets.c.name).where(sheets.c.result == row.id))
    return Archived(row.document, {player: name or DELETED_NAME for player, name in named})


def rounds(db: Connection, room: str, before: int | None, limit: int) -> list[PastRound]:
    """Newest first."""
    query = select(results.c.id, results.c.number, results.c.ended_at, results.c.voided)
    if before is not None:
        query = query.where(results.c.number < before)
    query = query.where(results.c.room == room).order_by(results.c.number.desc()).limit(limit)
    rows = db.execute(query).all()
    first = select(sheets).where(sheets.c.rank == 1, sheets.c.points > 0).order_by(sheets.c.place)
    winners = defaultdict(list)
    for sheet in db.execute(first.where(sheets.c.result.in_([row.id for row in rows]))):
        winners[sheet.result].append(Winner(sheet.player, sheet.name or DELETED_NAME, sheet.points))
    return [PastRound(row.number, row.ended_at, row.voided, winners[row.id]) for row in rows]


def listed_games(db: Connection, player: str, before: int | None, limit: int) -> dict[str, int]:
    """The ids of a player's newest games, and the time under which each is listed."""
    query = select(games.c.id, games.c.listed_at).where(games.c.player == player)
    if before is not None:
        query = query.where(games.c.listed_at < before)
    return {
        row.id: row.listed_at
        for row in db.execute(query.order_by(games.c.listed_at.desc()).limit(limit))
    }


def game_readings(db: Connection, player: str, ids: Collection[str]) -> dict[str, GameReading]:
    """Those of the games that are the player's."""
    found = {}
    for row in db.execute(select(games).where(games.c.id.in_(ids))).all():
        if row.player == player:
            reading = msgspec.json.decode(zlib.decompress(row.reading), type=GameReading)
            if reading.rival:
                archived = result(db, game_room(row.id), 1)
                names = archived.names if archived else {}
                name = names.get(load_seat(reading.rival.seat).id, DELETED_NAME)
                reading = reading.with_rival_named(name)
            found[row.id] = reading
    return found


def challenge_fields(db: Connection, challenge_id: str) -> dict[str, str] | None:
    fields = db.scalar(select(challenges.c.fields).where(challenges.c.id == challenge_id))
    rows = db.execute(select(takers).where(takers.c.challenge == challenge_id))
    return {**fields, **{f"taker:{row.player}": row.taker for row in rows}} if fields else None


def challenges_of(db: Connection, player: str) -> set[str]:
    """The ids of those that they set or took up."""
    return {
        *db.scalars(select(challenges.c.id).where(challenges.c.player == player)),
        *db.scalars(select(takers.c.challenge).where(takers.c.player == player)),
    }
