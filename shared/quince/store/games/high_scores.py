"""The high-score tables."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from quince.store.core.connection import Store
from quince.store.core.encoding import day_of, pairs, to_json
from quince.store.core.keys import key
from quince.store.core.limits import CONSTANTS
from quince.store.core.pages import Page


class Row(NamedTuple):
    """A member of a table's sorted set. The time comes first, so the earlier game wins a tie."""

    ended_at: int
    game: str
    player: str
    name: str
    number: int | None

    def dump(self) -> str:
        return to_json(self)


@dataclass(frozen=True)
class HighScore:
    id: str
    """The player's."""
    rank: int
    name: str
    points: int
    number: int | None
    date: str
    ended_at: int


def table_name(language: str, round_seconds: int | None, day: str | None = None) -> str:
    return f"{language}:{day or round_seconds or 0}"


def read(
    store: Store, language: str, round_seconds: int, day: str | None, after: int, limit: int
) -> Page[HighScore]:
    table = key("table", table=table_name(language, round_seconds, day))
    flat = store.call("ZRANGE", table, after, after + limit, "WITHSCORES")
    secret = day is not None and day >= day_of(store.now())
    rows = []
    for rank, (member, score) in enumerate(pairs(flat).items(), start=after + 1):
        row = Row(*json.loads(member))
        number = None if secret else row.number
        shown = HighScore(
            row.player, rank, row.name, -int(score), number, day_of(row.ended_at), row.ended_at
        )
        rows.append((str(rank), shown))
    return Page.of(rows, limit)


def place_of(store: Store, table: str, game_id: str) -> int | None:
    """From 1, or None if the game is not among those that the table keeps."""
    rows = (Row(*json.loads(row)) for row in store.call("ZRANGE", key("table", table=table), 0, -1))
    return next((place for place, row in enumerate(rows, start=1) if row.game == game_id), None)


def tables_of(store: Store, player: str) -> set[str]:
    """Those that may hold a row of theirs."""
    return set(store.call("SMEMBERS", key("tables", player=player)))


def rows_of(store: Store, player: str) -> list[tuple[str, HighScore]]:
    """Each of their rows, with the name of its table."""
    found = []
    for table in sorted(tables_of(store, player)):
        language, _, which = table.partition(":")
        seconds, day = (int(which), None) if which.isdecimal() else (0, which)
        rows = read(store, language, seconds, day, 0, CONSTANTS["KEPT_SCORES"]).items
        found += [(table, row) for row in rows if row.id == player]
    return found


def remove_player(store: Store, player: str, tables: Iterable[str]) -> int:
    """Returns how many rows went."""
    removed = 0
    for table in (key("table", table=name) for name in tables):
        members = store.call("ZRANGE", table, 0, -1)
        if theirs := [each for each in members if Row(*json.loads(each)).player == player]:
            removed += store.call("ZREM", table, *theirs)
    return removed
