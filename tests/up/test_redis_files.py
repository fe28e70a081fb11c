"""The private Redis starts on all of its data, or not at all."""

import shlex
import subprocess

import pytest
import redis

from quince_services.up import brief_redis, redis_files
from quince_services.up.errors import UpError
from quince_services.up.private_redis import PrivateRedis
from tests.support.processes import RedisServer, redis_program

HEADERS = {
    "nothing": None,
    "Redis 7.0": b"REDIS0010\xfa\tredis-ver\x067.0.15\xfa",
    "Redis 8.2": b"REDIS0012\xfa\tredis-ver\x058.2.1\xfa",
    "Redis 8.8": b"REDIS0014\xfa\tredis-ver\x058.8.0\xfa",
    "Redis 8.10": b"REDIS0015\xfa\tredis-ver\x068.10.0\xfa",
    "Valkey 8.1": b"REDIS0011\xfa\nvalkey-ver\x058.1.0\xfa",
    "Valkey 9.1": b"VALKEY080\xfa\nvalkey-ver\x059.1.0\xfa",
}


def pretend(program, release):
    name, version = release.split()
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_text(f"#!/bin/sh\necho '{name} server v={version}.0 sha=0:0 bits=64'\n")
    program.chmod(0o700)


@pytest.fixture
def choose(tmp_path, monkeypatch):
    """The program for a folder, relative to `tmp_path`, and what was said on the way."""
    fetched = {"redis": "Redis 8.8", "valkey": "Valkey 9.1"}
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(
        "quince_services.up.redis_program._fetch",
        lambda prefix, _: pretend(prefix / "bin" / f"{prefix.name}-server", fetched[prefix.name]),
    )

    def choose(written_by, on_path):
        pretend(tmp_path / "redis-server", on_path)
        if header := HEADERS[written_by]:
            (tmp_path / "snapshot").write_bytes(header)
            redis_files.begin_log(tmp_path / "data", tmp_path / "snapshot")
        said = []
        chosen = PrivateRedis.for_data(tmp_path / "data", tmp_path / "cache", said.append, "1gb")
        return str(chosen.program.relative_to(tmp_path)), said

    return choose


@pytest.mark.parametrize(
    ("written_by", "on_path"),
    [
        ("nothing", "Redis 7.0"),
        ("nothing", "Valkey 9.1"),
        ("Redis 7.0", "Valkey 8.1"),
        ("Redis 8.2", "Redis 7.4"),
        ("Redis 8.8", "Redis 8.10"),
        ("Valkey 8.1", "Redis 7.2"),
        ("Valkey 9.1", "Valkey 9.1"),
    ],
)
def test_a_redis_on_the_path_that_can_read_the_data_is_used(choose, written_by, on_path):
    assert choose(written_by, on_path) == ("redis-server", [])


@pytest.mark.parametrize(
    ("written_by", "on_path", "fetched"),
    [
        ("nothing", "Redis 6.2", "redis"),
        ("Redis 8.8", "Redis 6.2", "redis"),
        ("Redis 8.8", "Redis 7.0", "redis"),
        ("Redis 8.8", "Valkey 9.1", "redis"),
        ("Redis 8.2", "Valkey 9.1", "redis"),
        ("Valkey 8.1", "Redis 7.0", "redis"),
        ("Valkey 9.1", "Redis 8.8", "valkey"),
    ],
)
def test_one_that_cannot_is_passed_over_for_one_that_can(choose, written_by, on_path, fetched):
    program, said = choose(written_by, on_path)
    assert program == f"cache/{fetched}/bin/{fetched}-server"
    assert f"it is {on_path}, and this needs" in said[0]


def test_what_a_newer_redis_added_to_the_log_counts_too(choose, tmp_path):
    choose("Redis 7.0", "Redis 7.0")
    log = tmp_path / "data" / "appendonlydir"
    (log / "1.incr.aof").write_bytes(b"*7\r\n$6\r\nHSETEX\r\n")
    with (log / "appendonly.aof.manifest").open("a") as manifest:
        manifest.write("file 1.incr.aof seq 1 type i\n")
    program, said = choose("nothing", "Redis 7.4")
    assert program == "cache/redis/bin/redis-server"
    assert "needs Redis 8.0 or later" in said[0]


def test_data_that_is_newer_than_any_redis_here_is_refused(choose):
    with pytest.raises(UpError, match=r"needs Redis 8\.10 or later, and .* is Redis 8\.8\. Put"):
        choose("Redis 8.10", "Redis 7.0")


@pytest.fixture
def folder(tmp_path):
    with RedisServer(tmp_path / "redis") as server, redis.Redis.from_url(server.url) as client:
        client.set("word", "quince" * 100)
    return server.folder


@pytest.mark.parametrize(
    ("harm", "problem"),
    [
        ("rm */*.manifest", "has lost appendonly.aof.manifest"),
        ("touch appendonly.aof", "two sets of games"),
        ("mv */*.rdb dump.rdb; rm -r appendonlydir", "would ignore"),
    ],
)
def test_files_that_redis_would_start_without_are_refused(folder, harm, problem):
    subprocess.run(harm, shell=True, cwd=folder, check=True)
    with pytest.raises(UpError, match=problem):
        redis_files.needed_for_folder(folder)


def failure_to_start(folder):
    private = PrivateRedis.prepare(redis_program(), folder)
    before = {file: file.read_bytes() for file in folder.glob("*/*")}
    with (
        pytest.raises(UpError) as failure,
        private.explaining_damage(),
        brief_redis.running(private, folder / "redis.log"),
    ):
        pass
    assert {file: file.read_bytes() for file in folder.glob("*/*")} == before
    return str(failure.value)


@pytest.mark.parametrize("tail", [bytes(4096), b"*2\r\nnonsense"], ids=["zeros", "nonsense"])
def test_a_damaged_tail_gets_a_command_that_mends_it(folder, tail):
    with next(folder.glob("*/*.incr.aof")).open("ab") as log:
        log.write(tail)
    advice = failure_to_start(folder)
    assert f"The last {len(tail):,} of" in advice
    subprocess.run(shlex.split(advice.partition(" with: ")[2]), input=b"y\n", check=True)
    with RedisServer(folder) as server, redis.Redis.from_url(server.url) as client:
        assert client.get("word") == b"quince" * 100


def test_a_command_from_the_future_calls_for_a_newer_redis(folder):
    with next(folder.glob("*/*.incr.aof")).open("ab") as log:
        log.write(b"*1\r\n$6\r\nFUTURE\r\n")
    assert "A newer Redis than" in failure_to_start(folder)


def test_damage_that_no_cut_mends_calls_for_a_backup(folder):
    base = next(folder.glob("*/*.rdb"))
    base.write_bytes(base.read_bytes()[:-12])
    assert "Restore a backup" in failure_to_start(folder)
