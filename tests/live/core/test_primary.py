"""Finding the primary, and finding it again."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import redis

from quince.errors import StoreError, UnavailableError
from quince.live.channels import events
from quince.live.core.connection import Store, open_client, outages, primary_url
from quince.live.core.keys import WAKE
from quince.live.core.primary import is_demotion
from quince.live.core.sentinels import Address, SentinelUrl
from quince.live.operations import health, preflight
from quince.settings import Settings, SettingsError, redis_replicas
from tests.support.processes import Process, RedisServer, free_port, redis_program, wait_for

WATCHED = "redis+sentinel://a:1/main"


@pytest.mark.parametrize(
    ("url", "plain"),
    [
        ("a:1,b.example:2/main", "redis://b.example:2/0"),
        (":p%40ss@a:1, 10.0.0.2:26379/main/3", "redis://:p%40ss@10.0.0.2:26379/3"),
        ("ann:p@ss@a:1,[::1]:2/main/", "redis://ann:p@ss@[::1]:2/0"),
    ],
)
def test_a_sentinel_address_names_a_login_sentinels_a_primary_and_a_database(url, plain):
    parsed = SentinelUrl.parse(f"redis+sentinel://{url}")
    assert (parsed.name, parsed.sentinels[0]) == ("main", Address("a", 1))
    assert parsed.at(parsed.sentinels[1]) == plain


@pytest.mark.parametrize(
    ("url", "fault"),
    [
        ("redis+sentinel://:secret@a:1", "is not a Sentinel address"),
        ("redis+sentinel://:secret@a:1/main/one", "is not a Sentinel address"),
        ("redis+sentinel://:secret@a:1/main?ssl=true", "is not a Sentinel address"),
        ("redis+sentinel://:secret/x@a:1/main", "is not a Sentinel address"),
        ("redis+sentinel://secret@a:1/main", "lacks the colon"),
        ("redis+sentinel://:secret@a:1,b/main", "no HOST:PORT for sentinel 2"),
        ("redis+sentinel://:secret@a:70000/main", "no HOST:PORT for sentinel 1"),
        ("sentinel://:secret@a:1/main", r"is not a Redis address.* redis\+sentinel://"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(url, fault):
    with pytest.raises(StoreError, match=fault) as raised:
        Store.connect(url)
    assert "secret" not in str(raised.value)


def test_one_replica_is_needed_under_sentinel_unless_the_setting_says_otherwise():
    for value, expected in (("", (1, 0)), ("0", (0, 0)), (" 2 ", (2, 2))):
        env = {"QUINCE_REDIS_REPLICAS": value}
        assert (redis_replicas(WATCHED, env), redis_replicas("redis://a", env)) == expected


@pytest.mark.parametrize("value", ["-1", "one", "1.5", "²"])
def test_a_bad_number_of_replicas_is_refused(value):
    with pytest.raises(SettingsError, match=r"QUINCE_REDIS_REPLICAS is .* Use a number"):
        Settings.from_env({"QUINCE_REDIS_URL": WATCHED, "QUINCE_REDIS_REPLICAS": value})


def test_the_private_redis_cannot_be_asked_for_replicas():
    with pytest.raises(SettingsError, match="needs QUINCE_REDIS_URL"):
        Settings.from_env({"QUINCE_REDIS_REPLICAS": "1"})


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts servers, and sentinels that do not know each other, and so keep their own views."""
    monkeypatch.setenv("QUINCE_REDIS_REPLICAS", "0")
    monkeypatch.setattr("quince.live.core.sentinels.TIMEOUT_SECONDS", 30)

    class Start:
        def server(self, *args):
            port = free_port()
            args = ["--bind", "127.0.0.1", "--port", str(port), "--appendonly", "no", *args]
            server = running.enter_context(RedisServer(tmp_path / str(port), args))
            server.port = port
            return server

        def sentinel(self, server, *lines, quorum=2):
            port = free_port()
            lines = [f"sentinel monitor main 127.0.0.1 {server.port} {quorum}", *lines]
            (config := tmp_path / f"{port}.conf").write_text("\n".join(lines) + "\n")
            options = ["--sentinel", "--bind", "127.0.0.1", "--port", str(port)]
            process = Process([redis_program(), config, *options], f"{config}.log", cwd=tmp_path)
            running.enter_context(process)
            wait_for(lambda: "+monitor" in process.output, "a sentinel")
            process.address = f"127.0.0.1:{port}"
            return process

    with ExitStack() as running:
        yield Start()


def url_of(*sentinels, login=""):
    return f"redis+sentinel://{login}{','.join(each.address for each in sentinels)}/main"


@pytest.mark.slow
def test_the_sentinel_that_knows_of_the_latest_failover_is_believed(start):
    old, new = start.server(), start.server()
    left_behind, dead = start.sentinel(old), start.sentinel(old)
    dead.kill()
    informed = start.sentinel(new, "sentinel config-epoch main 1")
    url = url_of(dead, left_behind, informed)
    assert primary_url(f"{url}/2") == f"redis://127.0.0.1:{new.port}/2"
    assert primary_url(new.url) == new.url


@pytest.mark.slow
def test_a_primary_that_the_sentinels_have_given_up_on_is_not_used(start):
    server = start.server("--requirepass", "pw")
    content = start.sentinel(server, "sentinel auth-pass main pw")
    locked_out = start.sentinel(server, "sentinel down-after-milliseconds main 50", quorum=1)
    wait_for(lambda: "+odown" in locked_out.output, "the sentinel to give up")
    preflight.connect(url_of(content, login=":pw@"))
    with pytest.raises(UnavailableError, match="replacing the primary"):
        preflight.connect(url_of(content, locked_out, login=":pw@"))


@pytest.mark.slow
def test_sentinels_may_have_the_password_or_none_and_no_message_shows_it(start, caplog):
    caplog.set_level(logging.DEBUG, "quince")
    server = start.server("--requirepass", "top/secret")
    known = "sentinel auth-pass main top/secret"
    open_, shut = start.sentinel(server, known), start.sentinel(server, "requirepass top/secret")
    for sentinel in (open_, shut):
        preflight.connect(url_of(sentinel, login=":top%2Fsecret@"))
    for url, cause in (
        (url_of(open_, login=":old-secret@"), "invalid username-password"),
        (url_of(shut, login=":old-secret@"), f"{shut.address}: invalid username-password"),
        (url_of(shut), "No sentinel names a primary for 'main' .*[Aa]uthentication"),
        (url_of(open_, login=":top%2Fsecret@") + "s", "'mains' .*No such master"),
    ):
        with pytest.raises(UnavailableError, match=cause) as raised:
            preflight.connect(url)
        assert "secret" not in str(raised.value)
    assert "secret" not in repr([vars(record) for record in caplog.records])


@pytest.mark.slow
def test_play_goes_on_while_no_sentinel_answers(start):
    sentinel = start.sentinel(start.server())
    store = Store.connect(url_of(sentinel))
    store.call("SET", "name", "value")
    sentinel.kill()
    generation = store.primary.generation
    wait_for(lambda: store.primary.doubt() or store.primary.generation > generation + 1, "doubts")
    assert store.call("GET", "name") == "value"


@pytest.mark.slow
def test_without_sentinel_every_connection_leaves_a_primary_that_steps_down(start, tmp_path):
    old, new = start.server(), start.server()
    (name := tmp_path / "primary").symlink_to(old.url.removeprefix("unix://"))
    store = Store.connect(f"unix://{name}")
    store.call("SET", "name", "old", raw=True)
    worker = open_client(store.url, decode=False)
    worker.connection_pool.connection_kwargs["socket_timeout"] = 200  # As RQ does.
    with ThreadPoolExecutor() as pool, redis.Redis.from_url(old.url) as demoted:
        waiting = pool.submit(worker.blpop, "jobs", 100)
        wakes = events.wakes(store)
        assert next(wakes) is None
        wait_for(lambda: demoted.info()["blocked_clients"], "the worker to wait")
        assert store.call("GET", "name") == "old"
        name.unlink()
        name.symlink_to(new.url.removeprefix("unix://"))
        demoted.config_set("min-replicas-to-write", 1)

        with pytest.raises(UnavailableError, match="NOREPLICAS"):
            store.call("SET", "name", "new", raw=True)
        assert isinstance(waiting.exception(), redis.ConnectionError)
        assert list(wakes) == []
    assert store.call("GET", "name") is None
    assert next(wakes := events.wakes(store)) is None
    worker.publish(WAKE, "channel:club")
    assert next(wakes) == {"club"}


def test_a_worker_that_is_stopped_while_it_waits_can_still_sign_off(real_store, monkeypatch):
    worker = open_client(real_store.url, decode=True)
    worker.connection_pool.connection_kwargs["socket_timeout"] = 200
    worker.ping()

    def stop(connection, timeout=0):
        if timeout:
            raise InterruptedError
        return False

    with monkeypatch.context() as patch:
        patch.setattr(worker.connection_pool.connection_class, "can_read", stop)
        with pytest.raises(InterruptedError):
            worker.blpop("jobs", 1)
    assert worker.echo("goodbye") == "goodbye"


@pytest.mark.slow
def test_each_way_in_which_a_primary_steps_down_is_an_outage(start):
    server = start.server()
    store, admin = Store.connect(server.url), redis.Redis.from_url(server.url)

    def in_transaction():
        with outages():
            store.raw.pipeline().set("name", "value").execute()

    writes = (store.check_format, lambda: store.call("SET", "name", "value"), in_transaction)
    for command, cause in (
        ("CONFIG SET min-replicas-to-write 1", "NOREPLICAS"),
        (f"REPLICAOF 127.0.0.1 {start.server('--requirepass', 'pw').port}", "read only"),
        ("CONFIG SET replica-serve-stale-data no replica-read-only no", "MASTER is down"),
    ):
        admin.execute_command(*command.split())
        for write in writes:
            with pytest.raises(UnavailableError, match=cause):
                write()


def test_no_text_in_a_refusal_can_pass_for_a_demotion():
    assert is_demotion(redis.ResponseError("NOREPLICAS Not enough good replicas to write."))
    assert not is_demotion(redis.ResponseError('REFUSED {"team":"NOREPLICAS here"}'))


def test_a_heartbeat_reports_an_error_that_nobody_expected_and_goes_on(store, caplog, monkeypatch):
    monkeypatch.setattr(health, "BEAT_SECONDS", 0.01)
    store.call("SET", "test:now", 1000)
    store.call("SET", "quince:beats", "not a sorted set")
    with health.heartbeat(store, "scorer"):
        wait_for(lambda: "the heartbeat failed" in caplog.text, "the error")
        store.call("DEL", "quince:beats")
        wait_for(lambda: health.alive(store), "the next beat")
