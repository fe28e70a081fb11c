"""No player is served from a Redis that would lose their words, unless the host accepts that."""

import subprocess

import pytest
import redis
from click.testing import CliRunner

from quince import status
from quince.errors import StoreError
from quince.live.operations import durability, preflight
from quince_services.cli import main
from tests.chaos.failover.cluster import Cluster, on_loopback
from tests.support.processes import QUINCE, RedisServer, clean_env, free_port, wait_for


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path / "redis") as server, redis.Redis.from_url(server.url) as admin:
        server.admin = admin
        yield server


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("appendonly", "no"),
        ("appendfsync", "no"),
        ("appendfsync", "everysec"),
        ("no-appendfsync-on-rewrite", "yes"),
        ("maxmemory-policy", "volatile-lru"),
    ],
)
def test_the_setting_to_change_is_named_and_nothing_is_written(server, monkeypatch, name, value):
    server.admin.config_set(name, value)
    with pytest.raises(StoreError, match=f"Set `{name} {durability.SAFE[name]}` in its"):
        preflight.wait(server.url)
    assert server.admin.dbsize() == 0
    monkeypatch.setenv("QUINCE_REDIS_UNSAFE", "accept")
    preflight.wait(server.url)


def test_status_names_a_risk_and_it_needs_attention_until_it_is_accepted(world, monkeypatch):
    risk = "Redis can lose words: appendfsync is no"  # As the tests' shared Redis has it.
    assert f"{risk}." in status.read(world.store, lambda: world.server).problems
    monkeypatch.setenv("QUINCE_REDIS_UNSAFE", "accept")
    found = status.read(world.store, lambda: world.server)
    assert f"accepted   {risk}" in found.lines
    assert risk not in str(found.problems)


@pytest.mark.parametrize("command", ["up", "lobby", "scheduler", "solver", "scorer", "archivist"])
def test_nothing_starts_on_a_redis_with_stock_settings(server, tmp_path, command):
    server.admin.config_set("appendonly", "no", "appendfsync", "everysec")
    env = clean_env(
        QUINCE_REDIS_URL=server.url,
        QUINCE_DATA_DIR=str(tmp_path),
        QUINCE_DATABASE_URL=f"sqlite:///{tmp_path}/db",
    )
    port = ["--port", str(free_port())] if command in ("up", "lobby") else []
    done = subprocess.run([*QUINCE, command, *port], env=env, capture_output=True, text=True)
    assert done.returncode != 0
    [line] = [line for line in done.stderr.splitlines() if "QUINCE_REDIS_UNSAFE=accept" in line]
    assert "`appendonly yes`, `appendfsync always`" in line
    assert "Traceback" not in done.stderr


def test_a_redis_that_hides_its_settings_is_used_with_a_warning(tmp_path, caplog):
    with RedisServer(tmp_path, ["--appendfsync", "no", "--rename-command", "CONFIG", ""]) as server:
        preflight.wait(server.url)
    assert "appendfsync" in caplog.records[-1].check


def test_data_can_be_backed_up_from_an_unsafe_redis(server, tmp_path):
    preflight.wait(server.url)
    server.admin.config_set("appendonly", "no")
    env = {"QUINCE_REDIS_URL": server.url, "QUINCE_DATABASE_URL": f"sqlite:///{tmp_path}/db"}
    assert CliRunner().invoke(main, ["backup", str(tmp_path / "backup")], env=env).exit_code == 0


def test_under_sentinel_each_replica_is_checked_and_has_its_log_rewritten(tmp_path):
    cluster = Cluster(tmp_path, on_loopback())

    def rewrites():
        return cluster.ask("redis-3", redis.Redis.info)["aof_rewrites"]

    try:
        cluster.start()
        store = preflight.wait(cluster.url)
        before = rewrites()
        wait_for(lambda: durability.rewrite_logs(store) or rewrites() > before, "a rewrite")

        cluster.ask("redis-3", lambda node: node.config_set("appendfsync", "no"))
        with pytest.raises(StoreError, match=f"replica at .*:{cluster.addresses['redis-3'][1]} "):
            preflight.wait(cluster.url)
        cluster.processes["redis-3"].kill()
        preflight.wait(cluster.url)
    finally:
        cluster.__exit__()
