"""How the archive's reads grow with its size, and the bytes that a result takes.

    python -m benchmarks.archive [--results N]

It runs on SQLite and on a PostgreSQL of its own. Exits with 1 if a read is more than twice as slow
with N results as with 10,000.
"""

import argparse
import sys
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, text

from benchmarks.house import solutions
from quince.archive import statistics, tables, writing
from quince.archive.database import Archive
from quince.archive.figures import Figures
from quince.rules import house
from quince.rules.board import ShownBoard
from quince.rules.ruleset import QUINCE
from quince.settings import sqlite_url
from quince.store.operations.outbox import FinalResult
from quince.store.rounds.records import Deal, Seat
from quince.store.rounds.scoring import Basis, ClosedRound, Sums
from quince_services.scorer.results import build_results
from tests.support.postgres import Postgres

FEW = 10_000
RESULTS_A_PLAYER = 100
READS: dict[str, Callable[[Connection, str], object]] = {
    "history": lambda db, player: statistics.history(db, player, None, None, 50),
    "statistics": lambda db, player: statistics.stats(db, player, "en", 100),
    "leaderboard": lambda db, _: statistics.leaderboard(db, "en", 0, 50),
}


def opened(url: str) -> tuple[Archive, str]:
    archive = Archive(url)
    archive.migrate()
    return archive, archive.identity()[0]


def filled(url: str, results: int) -> tuple[Archive, str]:
    """Rows without documents, which these reads do not touch. Players' rounds are interleaved."""
    (archive, archive_id), players = opened(url), results // RESULTS_A_PLAYER
    each = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {})"
    statements = [
        f"INSERT INTO results (id, room, number, ended_at, voided) {each.format(results)}"
        " SELECT i + 1, 'channel:c' || (i % 500), i, i, false FROM n",
        "INSERT INTO sheets (result, place, player, name, played, ended_at, language, rank, points,"
        f" words, common_found, common_total, rating) {each.format(results)}"
        f" SELECT i + 1, 0, 'p' || (i % {players}), 'Ann',"
        " true, i, 'en', 1, 9, 'trap solar quite pole mole', 5, 60, 1500 FROM n",
        f"INSERT INTO days (player, day, language) {each.format(results // 2)}"
        f" SELECT 'p' || (i % {players}), i / {players}, 'en' FROM n",
        "INSERT INTO ratings (player, language, mu, sigma, rounds, value, listed)"
        f" {each.format(players)}"
        " SELECT 'p' || i, 'en', 1500, 80, 100, 1000 + i * 7919 % 1000, true FROM n",
    ]
    figures = asdict(Figures(rounds=RESULTS_A_PLAYER))
    with archive.writing(archive_id) as db:
        for statement in statements:
            db.execute(text(statement))
        rows = [{"player": f"p{n}", "language": "en", "figures": figures} for n in range(players)]
        db.execute(tables.totals.insert(), rows)
        db.execute(text("ANALYZE"))
    return archive, archive_id


def compare(kind: str, new_database: Callable[[], str], many: int) -> bool:
    sizes, random, met = {n: filled(new_database(), n) for n in (FEW, many)}, Random(1), True
    for name, read in READS.items():
        seconds: dict[int, list[float]] = {n: [] for n in sizes}
        for n in [FEW, many] * 300:
            (archive, archive_id), player = sizes[n], f"p{random.randrange(n // RESULTS_A_PLAYER)}"
            started = time.perf_counter()
            archive.read(archive_id, lambda db: read(db, player))  # noqa: B023
            seconds[n].append(time.perf_counter() - started)
        small, large = (median(seconds[n]) * 1000 for n in (FEW, many))
        print(f"{kind:<11}{name:<12}{large / small:.2f}× ({large:.2f} ms against {small:.2f} ms)")
        met &= large <= 2 * small
    return met


def bytes_a_round(url: str, players: int) -> float:
    """Real rounds of casual house players on dealt boards, with every table and index."""
    (archive, archive_id), random, rounds = opened(url), Random(1), 500
    size = (
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if archive.is_sqlite
        else "SELECT pg_database_size(current_database())"
    )
    seats = [Seat(f"{n:012}", f"Player {n}", False, n) for n in range(players)]
    basis = Basis(Sums({seat.id: 0 for seat in seats}), Sums(), {})
    with archive.writing(archive_id) as db:
        before = db.scalar(text(size))
    for number, solution in enumerate(solutions(rounds), start=1):
        deal = Deal("en", "", ShownBoard.of(["A"] * 25, False), QUINCE, solution)
        lists = {
            it.id: house.play(house.LEVELS["casual"], solution, QUINCE, random) for it in seats
        }
        closed = ClosedRound(number, number, deal, seats, lists, {}, {}, [], None, basis)
        final = FinalResult("channel:euclidian", number, number, build_results(closed, ()))
        with archive.writing(archive_id) as db:
            writing.add_result(db, final, (), ())
    with archive.writing(archive_id) as db:
        return float(db.scalar(text(size)) - before) / rounds


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the archive.")
    parser.add_argument("--results", type=int, default=1_000_000)
    many, met = parser.parse_args().results, True
    with TemporaryDirectory() as folder, Postgres() as postgres:
        kinds = {
            "SQLite": lambda: sqlite_url(Path(folder) / str(time.monotonic_ns())),
            "PostgreSQL": postgres.new_database,
        }
        for kind, new_database in kinds.items():
            met &= compare(kind, new_database, many)
            one, six = (bytes_a_round(new_database(), players) for players in (1, 6))
            print(f"{kind:<11}a round     {one:,.0f} bytes with one player, {six:,.0f} with six")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
