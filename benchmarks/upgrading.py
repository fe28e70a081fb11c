"""The time and memory that upgrading a store of format 2 takes.

    python -m benchmarks.upgrading [--results N] [sqlite] [postgres] [no-archive]

The results are copies of a real round of two players and a real game, half each, among N / 50
players. Half of the rounds are public. With `no-archive` they are all rounds, and in Redis.
"""

import argparse
import gzip
import json
import sqlite3
import subprocess
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import MetaData

from benchmarks.sizes import full_or_tiny
from quince.db.database import Database
from quince.live.core.connection import Store
from quince.settings import sqlite_url
from tests.compat import RELEASED
from tests.compat.opening import put_back
from tests.support.postgres import Postgres
from tests.support.processes import RedisServer, clean_env

SAVED = RELEASED / "format-2.json.gz"
KINDS = ["sqlite", "postgres", "no-archive"]
RESULTS_A_PLAYER = 50
UPGRADE = """
import time
from quince import settings, starting
starting.wait(settings.Settings.from_env())
print(time.process_time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
"""As a service starts, in a process that does nothing else. Its peak of memory needs Linux."""
Row = dict[str, Any]


class Copier:
    """Copies of Cy's rated round and game in the saved store, as other players played them."""

    def __init__(self, saved: Row) -> None:
        self.cy = saved["cy"]["token"].partition(".")[0]
        with closing(sqlite3.connect(":memory:")) as db:
            db.executescript("\n".join(saved["archive"]))
            db.row_factory = sqlite3.Row

            def rows(table: str, column: str, value: object) -> list[Row]:
                query = f"SELECT * FROM {table} WHERE {column} = ?"
                return [dict(row) for row in db.execute(query, [value])]

            self.results, self.sheets = [], []
            for name in ("rated", "game"):
                room = saved["cy"]["paths"][name].removeprefix("/v1/").replace("s/", ":", 1)
                (result,) = rows("results", "room", room)
                self.results.append(result | {"common": json.loads(result["common"])})
                self.sheets.append(rows("sheets", "result", result["id"]))
            (self.game,) = rows("games", "id", room.partition(":")[2])
            (self.total,) = rows("totals", "player", self.cy)
        self.document, self.reading = cache(self._document), cache(self._reading)

    def _document(self, kind: int, player: str) -> bytes:
        text = gzip.decompress(self.results[kind]["document"])
        return gzip.compress(text.replace(self.cy.encode(), player.encode()), 4)

    def _reading(self, player: str) -> bytes:
        text = zlib.decompress(self.game["reading"])
        return zlib.compress(text.replace(self.cy.encode(), player.encode()))

    def rows(self, n: int, player: str) -> Iterator[tuple[str, Row]]:
        kind, number = n % 2, n + 1000
        channel = player.ljust(22 if n % 4 else 0, "0")
        room = f"game:g{n}" if kind else f"channel:{channel}"
        own = {"id": number, "room": room, "number": 1 if kind else number, "voided": False}
        yield "results", self.results[kind] | own | {"document": self.document(kind, player)}
        for sheet in self.sheets[kind]:
            who = player if sheet["player"] == self.cy else sheet["player"]
            yield "sheets", sheet | {"result": number, "player": who, "played": True}
        if kind:
            own = {"id": f"g{n}", "player": player, "reading": self.reading(player)}
            yield "games", self.game | own


def fill(store: Store, url: str, results: int, in_redis: bool) -> None:
    saved = put_back(SAVED, store, url)
    copier, tables = Copier(saved), MetaData()
    with closing(Database(url)) as database, database.engine.begin() as db:
        tables.reflect(db)
        for first in range(0, results, RESULTS_A_PLAYER):
            player, pipeline = f"p{first:011}", store.raw.pipeline(transaction=False)
            fields: dict[Any, Any] = {
                "name": "Cy",
                "language": "en",
                "bot": "",
                "token_hash": player,
            }
            pipeline.hset(f"quince:player:{player}", mapping=fields)
            rows = [it for n in range(RESULTS_A_PLAYER) for it in copier.rows(first + n, player)]
            total = {"player": player, "figures": json.loads(copier.total["figures"])}
            rows.append(("totals", copier.total | total))
            for name in ("results", "sheets", "games", "totals"):
                its = [row for table, row in rows if table == name]
                if not in_redis:
                    db.execute(tables.tables[name].insert(), its)
            for n in range(1, RESULTS_A_PLAYER + 1) if in_redis else ():
                summary = {"number": n, "ended_at": n, "voided": False, "winners": []}
                pipeline.hset(f"quince:channel:{player}:history", str(n), json.dumps(summary))
                pipeline.hset(
                    f"quince:channel:{player}:results", str(n), copier.document(0, player)
                )
            pipeline.execute()


def measured(redis_url: str, url: str) -> str:
    env, started = clean_env(QUINCE_REDIS_URL=redis_url, QUINCE_DATABASE_URL=url), time.monotonic()
    cpu, peak = subprocess.check_output([sys.executable, "-c", UPGRADE], env=env).split()
    seconds = time.monotonic() - started
    return f"{seconds:.0f} s, {float(cpu):.0f} s of its own CPU, {int(peak) >> 10} MB at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=full_or_tiny(100_000, RESULTS_A_PLAYER))
    parser.add_argument("kinds", nargs="*", default=full_or_tiny(KINDS, KINDS[:1]))
    options = parser.parse_args()
    for kind in options.kinds:
        with ExitStack() as held:
            folder = Path(held.enter_context(TemporaryDirectory()))
            redis, url = held.enter_context(RedisServer(folder)), sqlite_url(folder / "archive")
            if kind == "postgres":
                url = held.enter_context(Postgres(sync=True)).new_database()
            store = Store.connect(redis.url)
            store.text.config_set("maxmemory", 0)
            fill(store, url, options.results, in_redis=kind == "no-archive")
            file = folder / "archive"
            size = file.stat().st_size >> 20 if kind == "sqlite" else 0
            figures = measured(redis.url, url)
            if size:
                figures += f". The file grew from {size} to {file.stat().st_size >> 20} MB"
            print(f"{kind}, {options.results:,} results: {figures}.", flush=True)


if __name__ == "__main__":
    main()
