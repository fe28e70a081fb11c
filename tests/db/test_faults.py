"""A database that is frozen, busy or full gives an error, and never holds a thread."""

import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import pytest
from sqlalchemy import text

from quince.db import postgres as driver
from quince.db.engine import no_time_limit, open_engine, outages, snapshot, writing
from quince.errors import UnavailableError
from quince.settings import sqlite_url
from tests.db.test_setups import run
from tests.support.processes import wait_for

BRIEF = 0.5
READ, WRITE = "SELECT n FROM counter", "UPDATE counter SET n = n + 1"


@contextmanager
def counting(url):
    engine = open_engine(url, BRIEF)
    with no_time_limit():
        run(engine, "CREATE TABLE counter (n integer)", "INSERT INTO counter VALUES (0)")
    yield engine
    engine.dispose()


def read(engine):
    with no_time_limit():
        return run(engine, READ)


@contextmanager
def frozen(postgres):
    server = psutil.Process(postgres.process.pid)
    server.suspend()
    family = [server, *server.children()]

    def send(how):
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(how)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


def test_frozen_postgres_frees_every_thread_and_all_that_wait_for_one(postgres, monkeypatch):
    attempts, connect = [], driver._TimedConnection.connect
    with counting(postgres.new_database()) as engine, ThreadPoolExecutor(4) as threads:
        with engine.connect(), engine.connect(), engine.connect(), engine.connect():
            pass
        monkeypatch.setattr(
            driver._TimedConnection, "connect", lambda **kw: attempts.append(1) or connect(**kw)
        )
        with frozen(postgres):
            calls = [threads.submit(run, engine, each) for each in [READ, WRITE] * 20]
            assert {type(call.exception(30)) for call in calls} == {UnavailableError}
        assert len(attempts) <= 8
        wait_for(lambda: not threads.submit(read, engine).exception(), "it to answer again")
        assert read(engine) == 0


def test_postgres_that_freezes_within_a_transaction_is_unavailable(postgres):
    with counting(postgres.new_database()) as engine, engine.connect() as connection:
        with no_time_limit():
            connection.execute(text(WRITE))
        with frozen(postgres), pytest.raises(UnavailableError, match="no answer"), outages():
            connection.commit()


def test_long_work_on_postgres_has_no_time_limit(postgres):
    slow = f"SELECT pg_sleep({BRIEF * 1.5})"
    with counting(postgres.new_database()) as engine:
        with pytest.raises(UnavailableError):
            run(engine, slow)
        with snapshot(engine) as connection:
            connection.execute(text(slow))
            assert connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "0"


def test_a_frozen_writer_loses_its_locks_in_postgres(postgres, monkeypatch):
    monkeypatch.setattr(driver, "IDLE_SECONDS", 1)
    with counting(postgres.new_database()) as engine, engine.connect() as sleeper:
        sleeper.execute(text("UPDATE counter SET n = 100"))
        with no_time_limit():
            run(engine, WRITE)
        with pytest.raises(UnavailableError), outages():
            sleeper.commit()
        assert read(engine) == 1


def test_a_writer_gives_up_behind_another_but_long_work_waits(new_database):
    with counting(new_database()) as engine, engine.connect() as first:
        with no_time_limit():
            first.execute(text(WRITE))
        with pytest.raises(UnavailableError):
            run(engine, WRITE)
        (later := threading.Timer(BRIEF * 2, first.commit)).start()
        with no_time_limit():
            run(engine, WRITE)
        later.join()
        assert read(engine) == 2


def test_a_writer_finds_the_gaps_between_a_busy_writers_transactions(tmp_path):
    url, holding, done = sqlite_url(tmp_path / "db"), threading.Event(), threading.Event()

    def keep_writing(engine):
        while not done.wait(0.002):
            with no_time_limit(), writing(engine):
                holding.set()
                time.sleep(0.06)

    with counting(url) as busy, ThreadPoolExecutor() as threads:
        other, writer = open_engine(url), threads.submit(keep_writing, busy)
        try:
            for _ in range(10):
                holding.clear()
                assert holding.wait(30)
                with writing(other) as db:
                    db.execute(text(WRITE))
        finally:
            done.set()
            other.dispose()
        writer.result()
        assert read(busy) == 10


def test_a_snapshot_holds_up_no_writer_and_sees_none(new_database):
    with counting(new_database()) as engine:
        with snapshot(engine) as connection:
            assert connection.scalar(text(READ)) == 0
            run(engine, WRITE)
            assert connection.scalar(text(READ)) == 0
        assert read(engine) == 1


def test_a_full_disk_is_named_by_sqlite(tmp_path):
    filling = "PRAGMA max_page_count = 5", "INSERT INTO counter VALUES (zeroblob(100000))"
    with counting(sqlite_url(tmp_path / "db")) as engine:
        with pytest.raises(UnavailableError, match="disk is full"):
            run(engine, *filling)
        assert read(engine) == 0


def test_a_full_disk_is_named_by_postgres(postgres):
    # It gives the same error for a write to this device as for one to a table.
    filling = "COPY (SELECT repeat('a', 100000)) TO '/dev/full'"
    with counting(postgres.new_database()) as engine:
        with pytest.raises(UnavailableError, match="disk is full"), no_time_limit():
            run(engine, filling)
        assert read(engine) == 0
