"""The channels' rounds that Redis holds, and the ratings.

Format 2 moved ratings only as it archived a round, so those that SQL lacks are rated here, oldest
first. SQL's ratings stay as they are until the upgrade is over, so a second run gives the same.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, select

from quince.live.channels.scoring import word_pages
from quince.live.core.encoding import to_json
from quince.live.core.keys import channel_room, key
from quince.live.operations.outbox import Entry, Kind
from quince.live.rounds.documents import digest
from quince.live.rounds.results import pack, read_packed, unpack
from quince.live.rounds.scoring import Basis, Sums
from quince.record import tables
from quince.rules.ratings import Rating, changes, rate
from quince.rules.results import Results, RoundSummary
from quince.server import Server
from quince.upgrading.old_redis import Command, OldRedis, batches, set_fields

HOLDERS = ("history", "results")

Ratings = dict[str, dict[str, Rating]]
"""By player, then by language."""


class Round(NamedTuple):
    ended_at: int
    room: str
    number: int
    voided: bool
    in_review: bool
    is_archived: bool


def convert(server: Server, redis: OldRedis) -> None:
    ratings = server.query(_stored_ratings)
    for each in sorted(_held(server, redis)):
        if each.is_archived and not each.in_review:
            redis.write(*(("HDEL", key(it, room=each.room), each.number) for it in HOLDERS))
        else:
            redis.write(*_converted(server, redis, each, ratings))
    for some in batches(ratings):
        names = redis.store.fields([key("player", player=each) for each in some], "name")
        for player in (each for each, name in zip(some, names, strict=True) if name):
            texts = {its: f"{r.mu} {r.sigma} {r.rounds}" for its, r in ratings[player].items()}
            redis.write(("HSET", key("ratings"), player, to_json(texts)))


def _stored_ratings(db: Connection) -> Ratings:
    found: Ratings = defaultdict(dict)
    for row in db.execute(select(tables.ratings)):
        found[row.player][row.language] = Rating(row.mu, row.sigma, row.rounds)
    return found


def _held(server: Server, redis: OldRedis) -> Iterator[Round]:
    for room in map(channel_room, redis.ids("channel")):
        history, state = redis.hashes([key("history", room=room), key("room", room=room)])
        if not history:
            continue
        if not state:  # Those of a closed channel were kept only for a time.
            redis.write_now(*(("PERSIST", key(each, room=room)) for each in HOLDERS))
        archived = server.query(_archived, room, list(map(int, history)))
        for number, it in zip(history, map(json.loads, history.values()), strict=True):
            in_review = (state.get("phase"), state.get("number")) == ("review", number)
            is_archived = it["number"] in archived
            yield Round(it["ended_at"], room, it["number"], it["voided"], in_review, is_archived)


def _archived(db: Connection, room: str, numbers: list[int]) -> set[int]:
    column = tables.results.c.number
    return set(db.scalars(select(column).filter_by(room=room).where(column.in_(numbers))))


def _converted(server: Server, redis: OldRedis, it: Round, ratings: Ratings) -> Iterator[Command]:
    private = re.fullmatch(r"channel:\w{22}", it.room) is not None
    summary = RoundSummary(it.number, it.ended_at, it.voided, private=private)
    fingerprint = f"void at {it.ended_at}"
    if stored := read_packed(redis.store, it.room, it.number):
        found = without_names(unpack(stored))
        if found.rules.rated and not it.is_archived:
            found = _rated(found, ratings)
        summary = replace(summary, points={each.id: each.points for each in found.players})
        fingerprint = digest(stored := pack(found))
        yield "HSET", key("results", room=it.room), it.number, stored
        if it.in_review:
            yield from _review(redis, it.room, found)
    yield "HSET", key("history", room=it.room), it.number, to_json(summary)
    if not it.in_review:
        yield redis.to_outbox(Entry(Kind.ROUND, it.room, it.number), it.ended_at)
    if it.is_archived:  # A backup's database is from a moment later than its Redis.
        known = tables.results.update().filter_by(room=it.room, number=it.number)
        server.write(lambda db: db.execute(known.values(digest=fingerprint)))


def without_names(found: Results) -> Results:
    return replace(found, players=[replace(each, name="") for each in found.players])


def _rated(found: Results, ratings: Ratings) -> Results:
    language, ids = found.language, [each.id for each in found.players]
    before = {each: it for each in ids if (it := ratings.get(each, {}).get(language))}
    after = rate(found.players, before, {each.id for each in found.players if each.set_aside})
    for player, rating in after.items():
        ratings[player][language] = rating
    shown = changes(before, after)
    return replace(found, players=[replace(it, rating=shown.get(it.id)) for it in found.players])


def _review(redis: OldRedis, room: str, found: Results) -> Iterator[Command]:
    """What a vote or a ruling needs. The first release noted only the totals before the round."""
    name = key("round", room=room)
    round_id, basis, totals = redis.store.call("HMGET", name, "id", "basis", "totals_before")
    if basis is None:
        basis = to_json(Basis(Sums(json.loads(totals)), Sums(), {}))
        yield from set_fields(name, word_pages(round_id, found))
    shown = {each.id: each.rating for each in found.players if each.rating}
    rated = {"ratings": shown if found.rules.rated else None}
    yield "HSET", name, "basis", to_json(json.loads(basis) | rated)
