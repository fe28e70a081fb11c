"""What the archivist writes. Doing any of it twice changes nothing."""

import zlib
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

import msgspec
from sqlalchemy import Connection, Table, select

from quince.archive import tables
from quince.archive.figures import Figures
from quince.rules.rating_changes import with_ratings
from quince.rules.ratings import Rating
from quince.rules.results import Results
from quince.store.core.limits import DAY_MS
from quince.store.games.scripts import GameReading
from quince.store.operations.outbox import FinalChallenge, FinalResult
from quince.store.rounds.results import pack


def add_result(
    db: Connection, final: FinalResult, accounts: Container[str], rude: Container[str]
) -> None:
    """The result, its players' figures and their ratings. `accounts` are those who have one."""
    key = (tables.results.c.room == final.room) & (tables.results.c.number == final.number)
    ids = [player.id for player in final.results.players] if final.results else []
    owner = [final.game.reading.game.player] if final.game else []
    gone = _gone(db, [final.room, *ids, *owner])
    if db.scalar(select(tables.results.c.id).where(key)) or gone.intersection(owner):
        return
    played = [each for each in owner or ids if each not in gone and not each.startswith("house-")]
    results = final.results
    if results and results.rules.rated:
        results = _rate(db, results, played, accounts)
    added = db.execute(
        tables.results.insert().returning(tables.results.c.id),
        {
            "room": final.room,
            "number": final.number,
            "ended_at": final.ended_at,
            "voided": results is None,
            "document": _nameless(results) if results and final.room not in gone else None,
            "common": {
                each.word: "" if each.display == each.word else each.display
                for each in (results.solution if results else [])
                if each.common and each.word not in rude
            },
        },
    ).scalar_one()
    if final.game:
        game = final.game
        row = {"id": game.id, "player": owner[0], "listed_at": game.listed_at}
        db.execute(tables.games.insert(), row | {"reading": _dump_game(game.reading)})
    if results and results.players:
        figures = {it.id: Figures.of(results, it, bool(owner), rude) for it in results.players}
        _add_sheets(db, added, final.ended_at, results, figures, played, gone)
        _add_figures(db, final.ended_at, results.language, {each: figures[each] for each in played})


def ratings_of(db: Connection, language: str, players: Collection[str]) -> dict[str, Rating]:
    rows = db.execute(select(tables.ratings).where(_theirs(tables.ratings, language, players)))
    return {row.player: Rating(row.mu, row.sigma, row.rounds) for row in rows}


def list_account(db: Connection, player: str) -> None:
    """A guest has become an account, and may now stand on a leaderboard."""
    for row in db.execute(select(tables.ratings).where(tables.ratings.c.player == player)).all():
        listed = not Rating(row.mu, row.sigma, row.rounds).provisional
        theirs = _theirs(tables.ratings, row.language, [player])
        db.execute(tables.ratings.update().where(theirs).values(listed=listed))


def add_challenge(db: Connection, final: FinalChallenge) -> None:
    gone = _gone(db, [final.player, *final.takers])
    known = db.scalar(select(tables.challenges.c.id).where(tables.challenges.c.id == final.id))
    if not known and final.player not in gone:
        row = {"id": final.id, "player": final.player, "fields": final.fields}
        db.execute(tables.challenges.insert(), row)
        for player in final.takers.keys() - gone:
            taker = {"challenge": final.id, "player": player, "taker": final.takers[player]}
            db.execute(tables.takers.insert(), taker)


def forget_player(db: Connection, player: str) -> None:
    """All that is theirs alone goes. In rounds with others, their sheet stays without a name."""
    _mark_gone(db, player)
    games, results, sheets = tables.games, tables.results, tables.sheets
    own = results.c.room.in_(select("game:" + games.c.id).where(games.c.player == player))
    db.execute(sheets.delete().where(sheets.c.result.in_(select(results.c.id).where(own))))
    db.execute(results.delete().where(own))
    db.execute(sheets.update().where(sheets.c.player == player).values(name=None, rating=None))
    theirs = select(tables.challenges.c.id).where(tables.challenges.c.player == player)
    db.execute(tables.takers.delete().where(tables.takers.c.challenge.in_(theirs)))
    for table in (
        games,
        tables.challenges,
        tables.takers,
        tables.totals,
        tables.days,
        tables.ratings,
    ):
        db.execute(table.delete().where(table.c.player == player))


def forget_channel(db: Connection, room: str) -> None:
    """Its rounds can no longer be read, but stay in their players' histories."""
    _mark_gone(db, room)
    db.execute(tables.results.update().where(tables.results.c.room == room).values(document=None))


def _rate(db: Connection, results: Results, played: list[str], accounts: Container[str]) -> Results:
    results, after = with_ratings(results, ratings_of(db, results.language, played))
    rows = [
        {"player": player, "language": results.language, "value": rating.value}
        | asdict(rating)
        | {"listed": player in accounts and not rating.provisional}
        for player, rating in after.items()
        if player in played
    ]
    _put(db, tables.ratings, results.language, rows)
    return results


def _add_sheets(
    db: Connection,
    result: int,
    ended_at: int,
    results: Results,
    figures: dict[str, Figures],
    played: Container[str],
    gone: Container[str],
) -> None:
    rows = [
        {
            "result": result,
            "place": place,
            "player": player.id,
            "name": None if player.id in gone else player.name,
            "played": player.id in played,
            "ended_at": ended_at,
            "language": results.language,
            "rank": player.rank,
            "points": player.points,
            "words": " ".join(each.word for each in player.words if player.id in played),
            "common_found": figures[player.id].common_found,
            "common_total": figures[player.id].common_total,
            "rating": player.rating.after if player.rating and player.id in played else None,
        }
        for place, player in enumerate(results.players)
    ]
    db.execute(tables.sheets.insert(), rows)


def _add_figures(db: Connection, ended_at: int, language: str, more: dict[str, Figures]) -> None:
    stored = db.execute(select(tables.totals).where(_theirs(tables.totals, language, more)))
    before = {row.player: msgspec.convert(row.figures, Figures) for row in stored}
    rows = [
        {
            "player": player,
            "language": language,
            "figures": asdict(before.get(player, Figures()) + it),
        }
        for player, it in more.items()
    ]
    _put(db, tables.totals, language, rows)
    days, day = tables.days, ended_at // DAY_MS
    seen = db.scalars(select(days.c.player).where(_theirs(days, language, more), days.c.day == day))
    if first_today := more.keys() - set(seen):
        db.execute(
            days.insert(), [{"player": p, "day": day, "language": language} for p in first_today]
        )


def _put(db: Connection, table: Table, language: str, rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        db.execute(table.delete().where(_theirs(table, language, [row["player"] for row in rows])))
        db.execute(table.insert(), rows)


def _theirs(table: Table, language: str, players: Iterable[str]) -> Any:
    return table.c.player.in_(list(players)) & (table.c.language == language)


def _gone(db: Connection, subjects: list[str]) -> set[str]:
    return set(db.scalars(select(tables.gone).where(tables.gone.c.subject.in_(subjects))))


def _mark_gone(db: Connection, subject: str) -> None:
    if not _gone(db, [subject]):
        db.execute(tables.gone.insert(), {"subject": subject})


def _nameless(results: Results) -> bytes:
    return pack(replace(results, players=[replace(each, name="") for each in results.players]))


def _dump_game(reading: GameReading) -> bytes:
    return zlib.compress(msgspec.json.encode(reading.with_rival_named("")))
