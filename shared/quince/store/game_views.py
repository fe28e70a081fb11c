"""Reading a player's own games and their results."""

import gzip
import json
from dataclasses import dataclass
from typing import Any

from quince.rules.ruleset import Rules
from quince.rules.words import Find
from quince.store.connection import Store, pairs
from quince.store.errors import RefusedError
from quince.store.keys import game_room, key
from quince.store.pages import Page
from quince.store.records import ShownBoard, load_board, load_finds, load_rules, load_seat

STATES = {"open": "playing", "paused": "paused"}


@dataclass(frozen=True)
class Rival:
    id: str
    name: str
    bot: bool
    word_count: int
    next_word_in_ms: int | None


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    number: int | None
    daily: str | None
    challenge: str | None
    rival: Rival | None
    offered_as: str | None
    language: str
    preset: str
    rules: Rules
    ranked: bool
    state: str
    voided: bool
    board: ShownBoard | None
    words: list[Find]
    points: int | None
    verified_points: int | None
    started_at: int
    ended_at: int | None
    ends_at: int | None
    remaining_ms: int | None
    server_time: int


def read(store: Store, game_id: str, player: str) -> Game:
    return _game(game_id, player, store.run("read_game", room=game_room(game_id), player=player))


def history(store: Store, player: str, before: str | None, limit: int) -> Page[Game]:
    """Newest first."""
    newest = f"({before}" if before else "+inf"
    flat = store.call(
        "ZREVRANGEBYSCORE",
        key("games", player=player),
        newest,
        0,
        "WITHSCORES",
        "LIMIT",
        0,
        limit + 1,
    )
    page = Page.of([(time, game_id) for game_id, time in pairs(flat).items()], limit)
    calls = [("read_game", {"room": game_room(each), "player": player}) for each in page.items]
    replies = zip(page.items, store.run_all(calls), strict=True)
    return Page([_game(game_id, player, reply) for game_id, reply in replies if reply], page.next)


def results(store: Store, game_id: str, player: str) -> dict[str, Any] | None:
    """None while they are pending."""
    game = read(store, game_id, player)
    if game.voided:
        raise RefusedError("round_voided")
    if game.points is None:
        return None
    stored = store.call("HGET", key("results", room=game_room(game_id)), 1, raw=True)
    if stored is None:
        raise RefusedError("not_found")
    document: dict[str, Any] = json.loads(gzip.decompress(stored))
    del document["round"]
    return {"number": game.number, "ranked": game.ranked, **document}


def _game(game_id: str, player: str, reply: list[Any]) -> Game:
    time, flat, (round_state, board, rules_json, *clock), words, rival = reply
    now, fields, rules = int(time), pairs(flat), load_rules(rules_json)
    ends_at, remaining_ms, ended_at = map(_number, clock)
    state = STATES.get(round_state, "finished")
    if state == "finished" and rules.round_seconds:
        ends_at, remaining_ms = ended_at, 0
    elif ends_at is not None:
        remaining_ms = max(ends_at - now, 0)
    day_ends_at = _number(fields["ranked_until"])
    is_todays = day_ends_at is not None and now < day_ends_at
    too_late = day_ends_at is not None and not is_todays and state != "finished"
    return Game(
        id=game_id,
        name=fields["name"],
        number=None if is_todays else _number(fields["game_number"]),
        daily=fields["day"] or None,
        challenge=fields["challenge"] or None,
        rival=_rival(*rival) if rival else None,
        offered_as=fields.get("offered_as"),
        language=fields["language"],
        preset=fields["preset"],
        rules=rules,
        ranked=bool(fields["ranked"]) and not too_late,
        state=state,
        voided=round_state == "voided",
        board=None if state == "paused" else load_board(board),
        words=load_finds(words).get(player, []),
        points=_number(fields.get("points")),
        verified_points=_number(fields.get("verified_points")),
        started_at=int(fields["started_at"]),
        ended_at=ended_at,
        ends_at=ends_at,
        remaining_ms=remaining_ms,
        server_time=now,
    )


def _rival(stored: str, word_count: int, next_word_in_ms: str | None = None) -> Rival:
    seat = load_seat(stored)
    return Rival(seat.id, seat.name, seat.bot, word_count, _number(next_word_in_ms))


def _number(text: str | None) -> int | None:
    return int(text) if text else None
