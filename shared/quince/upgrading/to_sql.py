"""Copying to SQL what only Redis held: players, accounts, puzzle days, challenges, high scores."""

import json
import zlib
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Table, bindparam, func, select
from sqlalchemy.dialects import postgresql, sqlite

from quince.db.tables import gone_among
from quince.live.core.encoding import to_json
from quince.live.core.keys import PREFIX, game_room, key
from quince.live.players.ratings import Ratings
from quince.people import rows
from quince.people.tables import accounts, players, usernames
from quince.record import ratings
from quince.record.high_scores import MOST_OF_ONE_PLAYER
from quince.record.tables import challenges, games, puzzle_days, results, scores, sheets, takers
from quince.server import Server
from quince.upgrading.old_redis import OldRedis, batches, old_key

VERSION = 1
"""Of every player and account, in both stores. The tables' own migration gives its stand-ins 0."""

Row = dict[str, Any]


def copy(server: Server, redis: OldRedis) -> None:
    """Nothing else runs meanwhile, so these transactions may wait for Redis."""
    ids = redis.ids("player")
    for some in batches(ids):
        server.write(_players, redis, some)
    server.write(_deletions, redis)
    for some in batches(redis.ids("challenge")):
        server.write(_challenges, redis, some)
    server.write(_offers, redis, ids)
    for some in batches(set(redis.store.scan(f"{PREFIX}scores:"))):
        server.write(_scores, redis, some)
    server.write(_show_best_scores)
    server.write(_keep_only_own_names)


def _players(db: Connection, redis: OldRedis, ids: Sequence[str]) -> None:
    stored = zip(ids, redis.hashes(key("player", player=each) for each in ids), strict=True)
    deleted = gone_among(db, list(ids))
    found = {player: it for player, it in stored if it and player not in deleted}
    people, secrets, spellings, days = [], [], [], []
    puzzles = redis.hashes(key("puzzles", player=each) for each in found)
    for (player, it), its_days in zip(found.items(), puzzles, strict=True):
        people.append(
            {"id": player, "name": it["name"], "language": it["language"], "bot": bool(it["bot"])}
            | {"profile_hidden": False, "version": VERSION}
        )
        if "password_hash" in it:
            secrets.append(
                {name: it[name] for name in ("username", "password_hash", "recovery_hash")}
                | {"player": player, "version": VERSION, "password_version": 0}
                | {"changed_by": "", "copied": True}
            )
            spellings += [{"spelling": each, "player": player} for each in it["spellings"].split()]
        for day, value in its_days.items():
            game, *figures = value.split()
            if figures:
                row = (player, *day.split(), game, *map(int, figures))
                days.append(dict(zip(puzzle_days.c.keys(), row, strict=True)))
    _upsert(db, players, people)
    _upsert(db, accounts, secrets)
    _upsert(db, usernames, spellings)
    _upsert(db, puzzle_days, days)
    # These were copies of SQL's, so they are news only to a database that has been adopted.
    copies = map(to_json, redis.hashes(old_key(each, "ratings") for each in found))
    ratings.save(db, Ratings(dict(zip(found, copies, strict=True))), found)


def _deletions(db: Connection, redis: OldRedis) -> None:
    """Of those who are not in Redis, whoever is known to have been there.

    The first release left a deleted player in their channels' results, and so they reached SQL.
    Any others came with a database that was adopted, and they stay.
    """
    entries = (each.partition(":") for each in redis.old_outbox())
    deleted = {player for kind, _, player in entries if kind == "deleted"}
    for player in db.scalars(select(players.c.id).filter_by(version=0)).all():
        rooms = select(results.c.room).join(sheets).where(sheets.c.player == player).distinct()
        timer = "ZSCORE", key("timers"), f"expire:player:{player}"
        if any(
            redis.read([timer, *(("EXISTS", key("room", room=it)) for it in db.scalars(rooms))])
        ):
            deleted.add(player)
    for player in deleted:
        rows.delete(db, player)


def _challenges(db: Connection, redis: OldRedis, ids: Sequence[str]) -> None:
    for challenge in ids:
        it = redis.store.call("HGETALL", f"{PREFIX}challenge:{challenge}")
        attempts = [json.loads(value) for name, value in it.items() if name.startswith("taker:")]
        alive = _alive(db, [it.get("player", ""), *(each["id"] for each in attempts)])
        if it.get("player") not in alive:
            continue
        seat, deal = json.loads(it["seat"]), json.loads(it["deal"])
        row = (
            {"id": challenge, "player": it["player"], "name": seat["name"], "bot": seat["bot"]}
            | {"preset": it["preset"], "created_at": int(it["created_at"])}
            | {"language": deal["language"], "rules": deal["rules"]}
            | {"deal": zlib.compress(it["deal"].encode())}
        )
        _upsert(db, challenges, [row])
        attempts = [each | {"challenge": challenge, "player": each["id"]} for each in attempts]
        listed = [{column.name: each.get(column.name) for column in takers.c} for each in attempts]
        _upsert(db, takers, [each for each in listed if each["player"] in alive])


def _offers(db: Connection, redis: OldRedis, ids: Sequence[str]) -> None:
    """Note which game each challenge was made of.

    Format 2 kept that with the player, and format 1 with the game, which may be in either store.
    """
    made_of: dict[str, str] = {}
    for some in batches(ids):
        for offers in redis.hashes(old_key(each, "offers") for each in some):
            made_of |= {offer.split()[0]: game for game, offer in offers.items()}
    for some in batches(redis.ids("game")):
        found = redis.store.fields([key("room", room=game_room(it)) for it in some], "offered_as")
        made_of |= {offer: game for offer, game in zip(found, some, strict=True) if offer}
    _note_games(db, made_of)
    made_of.clear()
    for player in db.scalars(select(challenges.c.player).filter_by(game=None).distinct()).all():
        for row in db.execute(select(games).filter_by(player=player)):
            if offer := json.loads(zlib.decompress(row.reading))["game"].get("offered_as"):
                made_of[offer] = row.id
    _note_games(db, made_of)


def _note_games(db: Connection, made_of: dict[str, str]) -> None:
    for challenge, game in made_of.items():
        db.execute(challenges.update().filter_by(id=challenge).values(game=game))


def _scores(db: Connection, redis: OldRedis, tables: Sequence[str]) -> None:
    for table in tables:
        with_points = redis.store.call("ZRANGE", f"{PREFIX}scores:{table}", 0, -1, "WITHSCORES")
        found: list[Row] = [
            dict(zip(("ended_at", "game", "player", "name", "number"), json.loads(it), strict=True))
            | {"table": table, "points": -int(float(points)), "shown": True}
            for it, points in zip(with_points[::2], with_points[1::2], strict=True)
        ]
        alive = _alive(db, [each["player"] for each in found])
        # A guest who expired lost their list of tables first, so that their scores would stay.
        # Whoever is not alive and still has it is half way to being deleted.
        listed = redis.read(("EXISTS", old_key(each["player"], "tables")) for each in found)
        kept = [
            each | {"owner": each["player"] if each["player"] in alive else None}
            for each, is_listed in zip(found, listed, strict=True)
            if each["player"] in alive or not is_listed
        ]
        _upsert(db, scores, kept)


def _show_best_scores(db: Connection) -> None:
    place = func.row_number().over(
        partition_by=(scores.c.player, scores.c.table),
        order_by=(scores.c.points.desc(), scores.c.ended_at, scores.c.game),
    )
    ranked = select(scores.c.game, place.label("place")).subquery()
    beyond = select(ranked.c.game).where(ranked.c.place > MOST_OF_ONE_PLAYER)
    db.execute(scores.update().where(scores.c.game.in_(beyond)).values(shown=False))


def _keep_only_own_names(db: Connection) -> None:
    """A game with no name of its own stored its player's, which would outrank a rename."""
    named = (
        select(results.c.room)
        .select_from(results)
        .join(sheets)
        .join(players, players.c.id == sheets.c.player)
        .where(sheets.c.name == players.c.name)
    )
    change = games.update().where(games.c.id == bindparam("game"))
    for ids in batches([room.removeprefix("game:") for room in db.scalars(named)]):
        found = db.execute(select(games.c.id, games.c.reading).where(games.c.id.in_(ids)))
        db.execute(change, [{"game": it.id, "reading": _unnamed(it.reading)} for it in found.all()])
    for table in (sheets, scores, challenges, takers):
        theirs = select(players.c.name).where(players.c.id == table.c.player).scalar_subquery()
        db.execute(table.update().where(table.c.name == theirs).values(name=None))


def _unnamed(stored: bytes) -> bytes:
    reading = json.loads(zlib.decompress(stored))
    reading["game"]["name"] = None
    return zlib.compress(to_json(reading).encode())


def _alive(db: Connection, ids: list[str]) -> set[str]:
    known = players.c.id.in_(ids) & (players.c.version > 0)
    return set(db.scalars(select(players.c.id).where(known)))


def _upsert(db: Connection, table: Table, found: list[Row]) -> None:
    if found:
        insert = (sqlite if db.dialect.name == "sqlite" else postgresql).insert(table)
        news = {name: insert.excluded[name] for name in found[0]}
        db.execute(
            insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=news), found
        )
