"""How the database's reads grow with its size, and the bytes that a result takes.

    python -m benchmarks.archive [--results N] [--rounds N]

It runs on SQLite and on a PostgreSQL of its own. Exits with 1 if a read is more than twice as slow
with N results and 5,000 matches as with 10,000 results and 50 matches.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Connection, text

from benchmarks.house import solutions
from benchmarks.sizes import TINY, full_or_tiny
from quince.db.database import Database
from quince.live.channels import standing
from quince.live.channels.standings import Match
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room, key
from quince.live.players.copies import PlayerCopy
from quince.live.rounds.records import Deal, Seat
from quince.live.rounds.results import pack
from quince.live.rounds.scoring import Basis, ClosedRound, Sums
from quince.people import rows
from quince.play.results import build_results
from quince.record import high_scores, matches, ratings, results, statistics, tables
from quince.record.figures import Figures
from quince.rules import house
from quince.rules.board import ShownBoard
from quince.rules.results import RoundSummary
from quince.rules.ruleset import QUINCE
from quince.server import Server
from quince.settings import sqlite_url
from tests.support.postgres import Postgres
from tests.support.processes import RedisServer


class Size(NamedTuple):
    results: int
    matches: int


FEW = full_or_tiny(Size(10_000, 50), Size(200, 2))
MANY_MATCHES = full_or_tiny(5000, 3)
RESULTS_A_PLAYER = 100
CHANNEL = "euclidian"
READS: dict[str, Callable[[Server, str, int], object]] = {
    "history": lambda it, player, _: it.query(statistics.history, player, None, None, 50),
    "statistics": lambda it, player, _: it.query(statistics.stats, player, "en", 100),
    "leaderboard": lambda it, *_: ratings.leaderboard(it, "en", 0, 50),
    "high scores": lambda it, *_: high_scores.page(it, "en:0", None, 50),
    "matches": lambda it, *_: matches.page(it, CHANNEL, None, 50),
    "standings": lambda it, _, match: matches.standings(it, CHANNEL, match, None, 50),
}
"""Each is given some player and the number of some match."""


@contextmanager
def new_server(url: str) -> Iterator[Server]:
    with (
        TemporaryDirectory() as folder,
        RedisServer(folder) as redis,
        closing(Database(url, timeout=600)) as database,
    ):
        yield Server(Store.connect(redis.url), database)


def fill(db: Connection, size: Size) -> None:
    """Rows without documents, which these reads do not touch. Players' rounds are interleaved."""
    players = size.results // RESULTS_A_PLAYER
    player = f"'p' || (i % {players})"

    def insert(into: str, count: int, values: str) -> None:
        each = (
            f"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {count - 1})"
        )
        db.execute(text(f"INSERT INTO {into} {each} SELECT {values} FROM n"))

    insert(
        "players (id, name, language, bot, profile_hidden, version)",
        players,
        f"{player}, 'Ann', 'en', false, false, 1",
    )
    insert(
        "accounts (player, username, password_hash, recovery_hash, version, password_version,"
        " changed_by, copied)",
        players,
        f"{player}, {player}, '', '', 1, 0, '', true",
    )
    insert(
        "results (id, room, number, ended_at, voided, public, points, common)",
        size.results,
        "i + 1, 'channel:c' || (i % 500), i, i, false, true, '{}', '{}'",
    )
    insert(
        "sheets (result, player, ended_at, language, rank, points, words, common_found,"
        " common_total, rating)",
        size.results,
        f"i + 1, {player}, i, 'en', 1, 9, 'trap solar quite pole mole', 5, 60, 1500",
    )
    insert(
        "days (player, day, language, public)",
        size.results // 2,
        f"{player}, i / {players}, 'en', true",
    )
    insert(
        "ratings (player, language, mu, sigma, rounds, value)",
        players,
        f"{player}, 'en', 1500, 80, 100, 1000 + i * 7919 % 1000",
    )
    insert(
        'scores (game, player, owner, "table", points, ended_at, shown)',
        size.results // 2,
        f"'g' || i, {player}, {player}, 'en' || ':' || 0, i % 1000 * 7919 % 300, i,"
        f" i / {players} < {high_scores.MOST_OF_ONE_PLAYER}",
    )
    total = {"language": "en", "public": True, "figures": asdict(Figures(rounds=RESULTS_A_PLAYER))}
    db.execute(tables.totals.insert(), [total | {"player": f"p{n}"} for n in range(players)])
    for number in range(1, size.matches + 1):
        sums = Sums({f"p{(number + n) % players}": n for n in range(30)})
        matches.add(db, channel_room(CHANNEL), Match(number, number, number, True, sums))
    if db.dialect.name != "sqlite":  # As autovacuum would. Nothing does it for SQLite.
        db.execute(text("ANALYZE"))


def compare(kind: str, new_database: Callable[[], str], many: Size) -> bool:
    random, met = Random(1), True
    with ExitStack() as running:
        servers = {size: running.enter_context(new_server(new_database())) for size in (FEW, many)}
        for size, server in servers.items():
            server.write(fill, size)
            standing.ensure(server.store)
            server.store.call(
                "HSET", key("room", room=channel_room(CHANNEL)), "match", size.matches
            )
        for name, read in READS.items():
            seconds: dict[Size, list[float]] = {size: [] for size in servers}
            for size in [FEW, many] * full_or_tiny(300, 1):
                player = f"p{random.randrange(size.results // RESULTS_A_PLAYER)}"
                started = time.perf_counter()
                read(servers[size], player, random.randint(1, size.matches))
                seconds[size].append(time.perf_counter() - started)
            few, more = (median(seconds[size]) * 1000 for size in (FEW, many))
            print(f"{kind:<11}{name:<12}{more / few:.2f}× ({more:.2f} ms against {few:.2f} ms)")
            met &= more <= 2 * few
    return met


def real_rounds(players: int, count: int) -> Iterator[results.FinalResult]:
    """Of casual house players on dealt boards."""
    seats, random = [Seat(f"{n:012}", False, n) for n in range(players)], Random(1)
    basis = Basis(Sums({seat.id: 0 for seat in seats}), Sums(), {})
    for number, solution in enumerate(solutions(count), start=1):
        deal = Deal("en", "", ShownBoard.of(["A"] * 25, False), QUINCE, solution)
        lists = {
            it.id: house.play(house.LEVELS["casual"], solution, QUINCE, random) for it in seats
        }
        closed = ClosedRound(number, number, deal, seats, lists, {}, {}, [], None, basis)
        found, summary = build_results(closed, ()), RoundSummary(number, number)
        yield results.FinalResult.of(channel_room(CHANNEL), summary, pack(found), found, False, ())


def bytes_a_round(url: str, rounds: list[results.FinalResult]) -> float:
    """With every table and index."""
    size = text(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if url.startswith("sqlite")
        else "SELECT pg_database_size(current_database())"
    )
    players = dict.fromkeys(rounds[0].figures, PlayerCopy("Ann", "en", False, False, 1))
    with new_server(url) as server:
        server.write(rows.save, players)
        before = server.query(lambda db: db.scalar(size))
        for final in rounds:
            server.write(partial(results.add, final=final, players=players))
        return float(server.query(lambda db: db.scalar(size)) - before) / len(rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the database.")
    parser.add_argument("--results", type=int, default=full_or_tiny(1_000_000, 300))
    parser.add_argument(
        "--rounds", type=int, default=full_or_tiny(500, 2), help="real ones, for the bytes"
    )
    options, met = parser.parse_args(), True
    played = [list(real_rounds(players, options.rounds)) for players in (1, 6)]
    with TemporaryDirectory() as folder, Postgres() as postgres:
        kinds = {
            "SQLite": lambda: sqlite_url(Path(folder) / str(time.monotonic_ns())),
            "PostgreSQL": postgres.new_database,
        }
        for kind, new_database in kinds.items():
            met &= compare(kind, new_database, Size(options.results, MANY_MATCHES))
            one, six = (bytes_a_round(new_database(), rounds) for rounds in played)
            print(f"{kind:<11}a round     {one:,.0f} bytes with one player, {six:,.0f} with six")
    sys.exit(0 if met or TINY else 1)


if __name__ == "__main__":
    main()
