"""Whether a group's standings and progress slow down as its past grows.

    python -m benchmarks.groups

A class of 30 has homework of ten words and a round in its channel every day. It reads the last 30
days of a class that is a month old and of one that is a year old, each in a database of its own, on
SQLite and on PostgreSQL. Exits with 1 if the older is more than twice as slow.
"""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, text

from benchmarks.archive import new_server
from benchmarks.sizes import TINY, full_or_tiny
from quince.groups import membership, progress, standings, tables
from quince.groups.terms import OWNER, Dates
from quince.live.core.limits import DAY_MS
from quince.live.players import copies
from quince.live.players.copies import PlayerCopy
from quince.people import rows
from quince.record.tables import results, sheets
from quince.settings import sqlite_url
from tests.support.postgres import Postgres

TODAY = date(2028, 1, 1)
NOON = (TODAY - date(1970, 1, 1)).days * DAY_MS + DAY_MS // 2
PUPILS = [f"p{n}" for n in range(30)]
PLAYERS = dict.fromkeys(["teacher", *PUPILS], PlayerCopy("Ann", "en", False, False, 1))
AGES = full_or_tiny((30, 365), (30, 31))


def fill(db: Connection, days: int) -> None:
    """Rows without documents, which these reads do not touch."""
    rows.save(db, PLAYERS)
    group = {"id": "g", "name": "4b", "kind": "class", "language": "en", "time_zone": "UTC"}
    db.execute(tables.groups.insert(), group | {"version": 1, "copied": True})
    membership.add(db, "g", "teacher", OWNER)
    for pupil in PUPILS:
        membership.add(db, "g", pupil)
    for day in range(days):
        _add_day(db, f"c{day}", NOON - day * DAY_MS)
    if db.dialect.name != "sqlite":  # As autovacuum would.
        db.execute(text("ANALYZE"))


def _add_day(db: Connection, contest: str, at: int) -> None:
    row = {"id": contest, "series": contest, "group": "g", "name": "Words", "kind": "anytime"}
    times = dict.fromkeys(("opens_at", "due_at", "closed_at", "idle_since"), at)
    rest = {"play": {}, "schedule": {}, "sequel": "made", "board_count": 1, "version": 1}
    db.execute(tables.contests.insert(), row | times | rest)
    placing = {"contest": contest, "points": 9, "won": False}
    db.execute(tables.placings.insert(), [placing | {"player": each} for each in PUPILS])
    words = {f"word{n}{contest}": [True, False] for n in range(10)}
    result = {"number": 1, "ended_at": at, "voided": False, "public": False, "group": "g"}
    result |= {"points": {}, "common": {}}
    games = [{"room": f"game:{contest}{it}", "focus": {it: words}} for it in PUPILS]
    db.execute(results.insert(), [result | each | {"contest": contest} for each in games])
    round_ = db.scalar(results.insert().returning(results.c.id), result | {"room": contest})
    sheet = {"result": round_, "ended_at": at, "language": "en", "rank": 2, "points": 9}
    sheet |= {"words": "trap", "common_found": 5, "common_total": 60}
    db.execute(sheets.insert(), [sheet | {"player": each} for each in PUPILS])


def compare(kind: str, new_database: Callable[[], str]) -> bool:
    dates, met = Dates(TODAY - timedelta(days=29), TODAY), True
    with ExitStack() as running:
        servers = {days: running.enter_context(new_server(new_database())) for days in AGES}
        for days, server in servers.items():
            server.write(fill, days)
            copies.restore(server.store, PLAYERS)
        for name, read in (("standings", standings.read), ("progress", progress.read)):
            seconds, answers = {days: list[float]() for days in AGES}, {}
            for days in AGES * full_or_tiny(50, 1):
                started = time.perf_counter()
                answers[days] = read(servers[days], "g", "teacher", dates)
                seconds[days].append(time.perf_counter() - started)
            assert answers[AGES[0]] == answers[AGES[1]]
            month, year = (median(seconds[days]) * 1000 for days in AGES)
            print(f"{kind:<11}{name:<10}{year / month:.2f}× ({year:.1f} ms against {month:.1f} ms)")
            met &= year <= 2 * month
    return met


def main() -> None:
    with TemporaryDirectory() as folder, Postgres() as postgres:
        met = [
            compare("SQLite", lambda: sqlite_url(Path(folder) / str(time.monotonic_ns()))),
            compare("PostgreSQL", postgres.new_database),
        ]
    sys.exit(0 if all(met) or TINY else 1)


if __name__ == "__main__":
    main()
