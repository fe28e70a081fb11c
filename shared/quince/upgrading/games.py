"""The solo games that Redis holds."""

import json
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, select

from quince.live.core.keys import game_room, key
from quince.live.operations import outbox
from quince.live.operations.outbox import Entry, Kind
from quince.live.rounds.records import RECORDED
from quince.live.rounds.results import pack, read_packed, unpack
from quince.record.tables import games
from quince.server import Server
from quince.upgrading.old_redis import (
    Command,
    OldRedis,
    batches,
    mask,
    nameless,
    set_fields,
    whole_rules,
)
from quince.upgrading.rounds import without_names

PARTS = ("room", "round", "roster", "words", "results")


def convert(server: Server, redis: OldRedis) -> None:
    for ids in batches(redis.ids("game")):
        # First, so that none runs out between its reading and its writing.
        redis.write_now(*(("PERSIST", key(it, room=game_room(g))) for g in ids for it in PARTS))
        archived = server.query(_archived, ids)
        for game_id in ids:
            room = game_room(game_id)
            game, round_, roster = redis.hashes(key(each, room=room) for each in PARTS[:3])
            owner = _name_of(redis, game.get("player", ""))
            if game_id in archived or not (owner and round_):
                outbox.release(redis.store, Entry(Kind.GAME, room), game.get("player"))
            else:
                redis.write(
                    *_names(redis, room, game, roster, owner), *_rest(redis, game_id, game, round_)
                )


def _archived(db: Connection, ids: Sequence[str]) -> set[str]:
    return set(db.scalars(select(games.c.id).where(games.c.id.in_(ids))))


def _name_of(redis: OldRedis, player: str) -> str | None:
    name: str | None = redis.store.call("HGET", key("player", player=player), "name")
    return name


def _names(
    redis: OldRedis, room: str, game: dict[str, str], roster: dict[str, str], owner: str
) -> Iterator[Command]:
    if game["name"] == owner:
        yield "HSET", key("room", room=room), "name", ""
    if (rival := game.get("rival")) and "rival_name" not in game:
        shown = json.loads(roster[rival])["name"]
        theirs = _name_of(redis, rival.removesuffix(RECORDED))
        is_own = theirs and shown not in (theirs, mask(rival))
        yield "HSET", key("room", room=room), "rival_name", shown if is_own else ""
    yield from set_fields(key("roster", room=room), {it: nameless(roster[it]) for it in roster})


def _rest(
    redis: OldRedis, game_id: str, game: dict[str, str], round_: dict[str, str]
) -> Iterator[Command]:
    room = game_room(game_id)
    yield "HDEL", key("room", room=room), "offered_as"
    yield from set_fields(key("round", room=room), whole_rules(round_))
    # That list had a life of its own, which may have run out while the server was stopped.
    yield "ZADD", key("games", player=game["player"]), "NX", game["started_at"], game_id
    if stored := read_packed(redis.store, room, 1):
        yield "HSET", key("results", room=room), 1, pack(without_names(unpack(stored)))
    if round_["state"] in ("scored", "voided"):
        yield redis.to_outbox(Entry(Kind.GAME, room), int(round_["ended_at"]))
