"""A backup holds one Quince and nothing else, and goes back into a folder or a running Redis."""

from zipfile import ZipFile

import pytest
import redis
from click.testing import CliRunner

from quince.errors import StoreError
from quince.live.operations import preflight
from quince.settings import sqlite_url
from quince_services.cli import main
from quince_services.up.backups import SNAPSHOT
from tests.support.processes import CACHE_DIR, RedisServer

FAR_FUTURE_MS = 2**43


def quince(*arguments, url=None, sql=None):
    env = {"QUINCE_REDIS_URL": url, "QUINCE_DATABASE_URL": sql, "QUINCE_CACHE_DIR": str(CACHE_DIR)}
    return CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)


def database(server, number):
    return redis.Redis.from_url(server.url, db=number)


def contents(client):
    """Every key's value and the time at which it expires."""
    readers = {
        b"string": client.get,
        b"hash": client.hgetall,
        b"set": client.smembers,
        b"zset": lambda name: client.zrange(name, 0, -1, withscores=True),
        b"list": lambda name: client.lrange(name, 0, -1),
        b"stream": client.xrange,
    }
    return {
        name: (readers[client.type(name)](name), client.pexpiretime(name))
        for name in client.scan_iter()
    }


@pytest.fixture
def shared(tmp_path):
    """A server with other tenants, and a Quince in database 3."""
    with RedisServer(tmp_path / "shared") as server:
        preflight.connect(f"{server.url}?db=3")
        client = database(server, 3)
        client.set("quince:string", b"\xff\x00", pxat=FAR_FUTURE_MS)
        client.hset("quince:hash", mapping={"name": "Änn", "gzip": b"\x1f\x8b"})
        client.sadd("quince:set", "a", "b")
        client.zadd("quince:zset", {"a": 1798230000123, "b": -0.1, "c": float("inf")})
        client.rpush("quince:list", "b", "a", "b")
        client.xadd("quince:stream", {"type": "joined"}, "7-0")
        server.ours = contents(client)
        for number in (0, 3, 5):
            database(server, number).set("shop", "secret")
        yield server


def whole_server(server):
    """What the first release's backup was."""
    database(server, 0).save()
    return server.folder / "dump.rdb"


def restored(folder):
    with RedisServer(folder / "redis") as server:
        assert list(database(server, 0).info("keyspace")) == ["db0"]
        return contents(database(server, 0))


def test_a_backup_from_another_database_holds_that_quince_alone(shared, tmp_path):
    file, sql = tmp_path / "backup", sqlite_url(tmp_path / "archive.sqlite3")
    assert quince("backup", file, url=f"{shared.url}?db=3", sql=sql).exit_code == 0
    snapshot = ZipFile(file).read(SNAPSHOT)
    assert (b"quince:hash" in snapshot, b"secret" in snapshot) == (True, False)
    pairing = {b"quince:archive": contents(database(shared, 3))[b"quince:archive"]}
    assert [database(shared, number).get("shop") for number in (0, 3, 5)] == [b"secret"] * 3
    assert quince("restore", file, "--data-dir", tmp_path / "new").exit_code == 0
    assert restored(tmp_path / "new") == shared.ours | pairing


def test_a_snapshot_of_a_whole_server_gives_up_its_quince(shared, tmp_path):
    assert quince("restore", whole_server(shared), "--data-dir", tmp_path / "new").exit_code == 0
    assert restored(tmp_path / "new") == shared.ours


def test_of_two_quinces_one_must_be_chosen_and_of_none_nothing_is_restored(shared, tmp_path):
    restore = ("restore", shared.folder / "dump.rdb", "--data-dir")
    preflight.connect(shared.url)
    whole_server(shared)
    assert "database 0 and database 3. Choose" in quince(*restore, tmp_path / "new").stderr
    assert quince(*restore, tmp_path / "new", "--from-database", 3).exit_code == 0
    assert restored(tmp_path / "new") == shared.ours

    for number in (0, 3):
        database(shared, number).flushdb()
    whole_server(shared)
    assert "held no Quince" in quince(*restore, tmp_path / "none").stderr
    assert list((tmp_path / "none" / "redis").iterdir()) == []


def test_a_restore_into_a_running_redis_is_whole_or_not_started_on(shared):
    restore, url = ("restore", whole_server(shared), "--into-redis"), f"{shared.url}?db=5"
    target = database(shared, 5)
    before = contents(target)

    target.execute_command("ACL", "SETUSER", "default", "-xadd")
    assert "Redis stopped the restore" in quince(*restore, url=url).stderr
    target.execute_command("ACL", "SETUSER", "default", "+xadd")
    with pytest.raises(StoreError, match="has not finished"):
        preflight.connect(url)

    assert quince(*restore, url=url).exit_code == 0
    assert "holds a Quince already" in quince(*restore, url=url).stderr
    assert contents(target) == before | shared.ours


@pytest.mark.parametrize("held", ["appendonly.aof", "dump.rdb"])
def test_a_folder_with_an_older_kind_of_data_is_not_restored_into(held, tmp_path):
    (tmp_path / "redis").mkdir()
    (file := tmp_path / "redis" / held).touch()
    assert "holds games already" in quince("restore", file, "--data-dir", tmp_path).stderr


@pytest.mark.parametrize("start", [b"", b"name,points\n", b"REDIS0010\xfa"])
def test_a_file_that_is_no_backup_is_refused(start, tmp_path):
    (tmp_path / "file").write_bytes(start)
    result = quince("restore", tmp_path / "file", "--data-dir", tmp_path)
    assert "is not a whole backup" in result.stderr
    assert list((tmp_path / "redis").iterdir()) == []
