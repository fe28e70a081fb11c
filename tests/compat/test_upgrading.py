"""The upgrade is safe to interrupt, is done by one process, and needs the right database."""

import fcntl
import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
from sqlalchemy import Engine, event, select

from quince import starting, upgrading
from quince.db.database import Database
from quince.errors import StoreError, UnavailableError
from quince.live.core.connection import OldFormatError, Store
from quince.schema import metadata
from quince.server import Server
from quince.settings import Settings, SettingsError
from quince.upgrading import old_redis
from quince.upgrading.old_redis import OldRedis
from tests.compat.opening import opened, put_back, run_upgrade
from tests.support.api import Client
from tests.support.processes import Stack, free_port, wait_for
from tests.support.stored import commands_for

BUSY = Path(__file__).with_name("busy")
FORMAT_1, FORMAT_2 = BUSY / "format-1.json.gz", BUSY / "format-2.json.gz"
ACCOUNT = {"username": "annie", "password": "a long walk by the sea"}
DYING = """
import os, signal, sys
from sqlalchemy import Engine, event
from quince import starting
from quince.settings import Settings
from quince.upgrading import games

def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)

@event.listens_for(Engine, "before_cursor_execute")
def in_sql(_db, _cursor, statement, *_):
    if sys.argv[1] in statement:
        die()

games.convert = die
starting.wait(Settings.from_env())
"""


class Killed(BaseException):
    pass


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/archive"


def in_redis(store):
    """Without what follows the real clock: how long keys have left, and those that go soon."""
    commands = list(commands_for(store.raw))
    brief = {key for name, key, *rest in commands if name == "PEXPIRE" and int(rest[0]) < 10**6}
    return sorted(
        [command, key, *(sorted(values) if command == "SADD" else values)]
        for command, key, *values in commands
        if command != "PEXPIRE" and key not in brief
    )


def in_both(store, url):
    """But for the database's id and its count of commits."""
    with closing(Database(url)) as database, database.engine.connect() as db:
        rows = {
            name: set(map(repr, db.execute(select(it)))) for name, it in metadata.tables.items()
        }
    del rows["identity"]
    return [each for each in in_redis(store) if each[1] != "quince:archive"], rows


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-2-no-archive"])
def test_killed_after_every_step_it_ends_the_same(name, real_store, new_database, monkeypatch):
    put_back(BUSY / f"{name}.json.gz", real_store, url := new_database())
    run_upgrade(real_store, url)
    undisturbed, done = in_both(real_store, url), set()
    real_store.call("FLUSHALL")
    put_back(BUSY / f"{name}.json.gz", real_store, url := new_database())

    def die_if_new(step):
        if step not in done:
            done.add(step)
            raise Killed

    def write(server, change, *args, real=Server.write):
        real(server, change, *args)
        die_if_new(change.__name__)

    def send(redis, worker, flat, real=OldRedis._send):
        real(redis, worker, flat)
        die_if_new(tuple(flat) if worker else "the mark")

    def in_the_migration(_db, _cursor, statement, *_):
        if "DROP TABLE old_totals" in statement:
            die_if_new("the migration")

    monkeypatch.setattr(old_redis, "BYTES_AT_ONCE", 10_000)
    monkeypatch.setattr(Server, "write", write)
    monkeypatch.setattr(OldRedis, "_send", send)
    event.listen(Engine, "after_cursor_execute", in_the_migration)
    try:
        while real_store.call("GET", "quince:format") != "3":
            with pytest.raises(OldFormatError):
                real_store.check_format()
            with pytest.raises(Killed):
                run_upgrade(real_store, url)
    finally:
        event.remove(Engine, "after_cursor_execute", in_the_migration)
    assert len(done) > 15
    assert in_both(real_store, url) == undisturbed


def test_services_that_start_together_finish_what_sigkill_cut_short(tmp_path, url):
    stack = Stack(tmp_path, archive=url)
    folder = os.open(tmp_path, os.O_RDONLY)
    try:
        stack.start("redis")
        saved = put_back(FORMAT_2, store := Store.connect(stack.redis.url), url)
        for statement in ("DROP TABLE old_totals", "no such statement"):
            died = subprocess.run([sys.executable, "-c", DYING, statement], env=stack.env)
            assert died.returncode == -signal.SIGKILL
            assert store.call("GET", "quince:format") == "2-to-3"

        fcntl.flock(folder, fcntl.LOCK_EX)  # As if another service were at work.
        before = in_redis(store)
        for service in ("lobby", "scheduler", "archivist"):
            stack.start(service)
        stack.wait_ready("/healthz")
        wait_for(lambda: all("Upgrading" in stack.log(it) for it in stack.processes), "the wait")
        cy = Client.of_url(stack.url)
        cy.token = saved["tokens"]["Cy"]
        assert cy.problem("GET", "/v1/me") == (503, "unavailable")
        assert in_redis(store) == before

        fcntl.flock(folder, fcntl.LOCK_UN)
        wait_for(lambda: cy.request("GET", "/v1/me").status == 200, "the upgrade")
        wait_for(lambda: store.call("ZCARD", "quince:beats") == 3, "every service")
        wait_for(lambda: not store.call("EXISTS", "quince:outbox"), "the archivist")
        assert cy.get("/v1/me/stats")["points"] == saved["reads"]["Cy"]["/v1/me/stats"]["points"]
        assert cy.ok("POST", "/v1/sessions", ACCOUNT)["name"] == "Ann"
    finally:
        os.close(folder)
        stack.__exit__()


def test_a_process_that_has_lost_its_turn_writes_no_more(real_store):
    real_store.call("SET", "test:now", 1)
    first, second = OldRedis(real_store), OldRedis(real_store)
    first.take_over()
    second.take_over()
    with pytest.raises(UnavailableError, match="taken over"):
        first.write_now(("SET", "quince:late", 1))
    assert not real_store.call("EXISTS", "quince:late")


def test_with_a_database_that_is_not_its_own_nothing_changes(real_store, url, tmp_path):
    put_back(FORMAT_2, real_store, url)
    put_back(BUSY / "format-1-in-2.json.gz", mock.Mock(), other := f"sqlite:///{tmp_path}/other")
    (tmp_path / "empty").touch()
    before, others = in_redis(real_store), (tmp_path / "other").read_bytes()[100:]
    for wrong, cause in [
        (f"sqlite:///{tmp_path}/missing", "is missing"),
        (f"sqlite:///{tmp_path}/empty", "not the one"),
        (other, "not the one"),
        (f"postgresql://quince@127.0.0.1:{free_port()}/quince", "not available"),
    ]:
        with pytest.raises(StoreError, match=cause) as refusal:
            run_upgrade(real_store, wrong)
        assert "\n" not in str(refusal.value)
        assert in_redis(real_store) == before
    assert not (tmp_path / "missing").exists()
    assert (tmp_path / "other").read_bytes()[100:] == others

    real_store.call("FLUSHALL")
    put_back(FORMAT_1, real_store, None)
    before = in_redis(real_store)
    with pytest.raises(StoreError, match="not the one"):
        run_upgrade(real_store, other)
    assert in_redis(real_store) == before


def test_the_database_cannot_be_put_back_half_way(real_store, url, tmp_path):
    put_back(FORMAT_2, real_store, url)
    put_back(FORMAT_2, mock.Mock(), copy := f"sqlite:///{tmp_path}/copy")
    with mock.patch.object(upgrading, "_finish", side_effect=Killed), suppress(Killed):
        run_upgrade(real_store, url)
    with pytest.raises(StoreError, match="older copy"):
        run_upgrade(real_store, copy)


def test_if_the_tables_cannot_be_changed_the_earlier_release_can_run_again(real_store, url):
    put_back(FORMAT_2, real_store, url)
    with closing(Database(url)) as database, database.engine.begin() as db:
        db.exec_driver_sql("CREATE TABLE players (id)")
    before = in_redis(real_store)
    with pytest.raises(StoreError, match="another program's tables"):
        run_upgrade(real_store, url)
    assert in_redis(real_store) == before


def test_a_host_who_has_lost_the_database_adopts_a_new_one(real_store, url, tmp_path):
    saved = put_back(FORMAT_2, real_store, url)
    run_upgrade(real_store, new := f"sqlite:///{tmp_path}/new", adopt=True)
    with opened(saved, real_store, new) as world:
        ann = Client(world.anyone.send, world.anyone.ok("POST", "/v1/sessions", ACCOUNT)["token"])
        assert ann.get("/v1/me/stats?language=class")["rating"]["rounds"] >= 5
        assert "Eve" in {
            it["name"] for it in ann.get("/v1/high-scores?language=class&limit=100")["items"]
        }


def test_a_full_redis_is_upgraded(real_store, url):
    saved = put_back(FORMAT_1, real_store, url)
    real_store.text.config_set("maxmemory", 1)
    try:
        run_upgrade(real_store, url)
    finally:
        real_store.text.config_set("maxmemory", 0)
    with opened(saved, real_store, url) as world:
        assert Client(world.anyone.send, saved["tokens"]["Bob"]).get("/v1/me")["name"] == "Rob"


def test_an_earlier_release_gets_time_to_stop_before_anything_is_read(real_store, url):
    saved = put_back(FORMAT_1, real_store, url)
    real_store.call("ZADD", "quince:beats", saved["now"] + 4000, "lobby host 1")
    cy = saved["tokens"]["Cy"].partition(".")[0]

    def last_request(_seconds):
        # Both releases stop on a format that is not a number.
        assert not real_store.call("GET", "quince:format").isdecimal()
        real_store.call("HSET", f"quince:player:{cy}", "name", "Cyril")

    with mock.patch.object(upgrading, "time") as clock:
        clock.sleep.side_effect = Killed
        with pytest.raises(Killed):
            run_upgrade(real_store, url)
        real_store.call("DEL", "quince:beats")
        clock.sleep.side_effect = last_request
        run_upgrade(real_store, url)
    assert any("'Cyril'" in row for row in in_both(real_store, url)[1]["players"])


def test_a_command_upgrades_but_not_under_a_running_release(real_store, redis_server, tmp_path):
    put_back(FORMAT_1, real_store, None)
    env = {"QUINCE_REDIS_URL": redis_server.url, "QUINCE_DATA_DIR": str(tmp_path)}
    real_store.call("ZADD", "quince:beats", 2**50, "lobby host 1")
    settings, said, before = Settings.from_env(env), [], in_redis(real_store)
    with pytest.raises(SettingsError, match="QUINCE_DATABASE_URL"):
        starting.connect(settings, redis_server.url, said.append)
    settings = replace(settings, database_url=f"sqlite:///{tmp_path}/archive")
    with pytest.raises(StoreError, match="earlier release of Quince is running"):
        starting.connect(settings, redis_server.url, said.append)
    assert (in_redis(real_store), list(tmp_path.iterdir())) == (before, [])

    real_store.call("DEL", "quince:beats")
    starting.connect(settings, redis_server.url, said.append).check_format()
    away = replace(settings, database_url=f"postgresql://quince@127.0.0.1:{free_port()}/quince")
    starting.connect(away, redis_server.url, said.append).check_format()
    assert said == [starting.UPGRADING]
