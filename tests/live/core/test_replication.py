"""What is acknowledged, shown and archived while a replica keeps up, and while it does not."""

import signal
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
import redis
from click.testing import CliRunner

import quince.live
from quince.db.tables import identity
from quince.errors import UnavailableError
from quince.live.core import replication
from quince.live.core.connection import Store
from quince.live.operations import health, outbox
from quince_services import archivist
from quince_services.cli import main
from tests.support.api import Client
from tests.support.processes import RedisServer, free_port, wait_for
from tests.support.world import CLOCK, World

pytestmark = pytest.mark.slow

UNAVAILABLE = (503, "unavailable")


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("pair"), str(free_port())
    quick = ["--appendonly", "no", "--repl-diskless-sync", "no"]
    with (
        RedisServer(folder / "a", [*quick, "--bind", "127.0.0.1", "--port", port]) as primary,
        RedisServer(folder / "b", [*quick, "--replicaof", "127.0.0.1", port]) as replica,
    ):
        wait_for(lambda: health.replicas(Store.connect(primary.url)), "the replica")
        yield primary, replica


@pytest.fixture
def world(servers, tmp_path, monkeypatch):
    monkeypatch.setenv("QUINCE_REDIS_REPLICAS", "1")
    monkeypatch.setattr(replication, "WAIT_MS", 1900)
    store = Store.connect(servers[0].url, CLOCK)
    store.call("FLUSHALL")
    world = World(store, database_url=f"sqlite:///{tmp_path}/archive.sqlite3")
    yield world
    world.close()


@pytest.fixture
def stalled(world, servers, monkeypatch):
    """While the replica is frozen, the world has other connections, which soon give up on it."""

    @contextmanager
    def stall(player, prepare=lambda _: True):
        primary, replica = servers
        monkeypatch.setattr(replication, "WAIT_MS", 20)
        patient, world.store = world.store, Store.connect(primary.url, CLOCK)
        client = Client(world.lobby().send, player.token, player.id)
        wait_for(lambda: prepare(client), "the replica to be quick enough once")
        replica.process.popen.send_signal(signal.SIGSTOP)
        try:
            yield client
        finally:
            replica.process.popen.send_signal(signal.SIGCONT)
            world.store = patient

    return stall


def written_elsewhere(world, monkeypatch, player):
    """The same player at a lobby that does not wait: their writes are on the primary alone."""
    with monkeypatch.context() as patch:
        patch.setenv("QUINCE_REDIS_REPLICAS", "0")
        patch.setattr(world, "store", Store.connect(world.store.url, CLOCK))
        return Client(world.lobby().send, player.token, player.id)


def test_a_word_is_on_the_replica_when_it_is_accepted(world, servers):
    channel, ann = world.playing("Ann")
    assert ann.enter(channel, "trap") == ["accepted"]
    with redis.Redis.from_url(servers[1].url) as replica:
        (entry,) = replica.zrange(f"quince:channel:{channel.rpartition('/')[2]}:words", 0, -1)
    assert b" trap " in entry


def test_a_duplicate_is_confirmed_though_its_script_writes_nothing(world, stalled, monkeypatch):
    channel, ann = world.playing("Ann")
    hasty = written_elsewhere(world, monkeypatch, ann)

    def send(client, word):
        return client.request("POST", f"{channel}/rounds/1/words", {"words": [word]})

    # Once the lobby knows the player and the round, the word's own script is all that it runs.
    with stalled(ann, lambda client: send(client, "soap").status == 200) as waiting:
        assert hasty.enter(channel, "trap") == ["accepted"]
        assert send(waiting, "trap").problem == send(waiting, "solar").problem == UNAVAILABLE
    assert ann.enter(channel, "trap") == ["duplicate"]


def test_a_replayed_request_is_confirmed_too(world, stalled, monkeypatch):
    (ann,) = world.players("Ann")
    request = ("POST", "/v1/channels", {"name": "Club"}, {"Idempotency-Key": "one"})
    hasty = written_elsewhere(world, monkeypatch, ann)
    with stalled(ann) as waiting:
        made = hasty.ok(*request)
        assert waiting.problem(*request) == UNAVAILABLE
    assert ann.ok(*request)["id"] == made["id"]


def test_only_reads_that_show_words_or_events_need_the_replica(world, stalled):
    channel, ann = world.playing("Ann")
    game = ann.game(number=7)
    world.next_phase(channel)
    free = ["/v1/me", "/v1/languages", "/v1/channels", "/v1/high-scores", "/v1/me/stats"]
    free += [f"{channel}/{it}" for it in ("standings", "rounds", "rounds/1/results")]
    held = [channel, f"{channel}/events?after=0", game]
    with stalled(ann) as waiting:
        statuses = {path: waiting.request("GET", path).status for path in free + held}
        with pytest.raises(UnavailableError, match="Too few replicas"):
            health.missing(world.store)
    assert statuses == dict.fromkeys(free, 200) | dict.fromkeys(held, 503)


def test_plain_writes_and_the_command_line_wait_for_the_replica(world, stalled):
    (ann,) = world.players("Ann")
    world.store.check_format()
    with stalled(ann):
        with pytest.raises(UnavailableError, match="0, and QUINCE_REDIS_REPLICAS is 1"):
            world.store.call("SET", "name", "value")
        runner = CliRunner(env=world.env)
        removal = runner.invoke(main, ["players", "remove", ann.id])
    assert (removal.exit_code, "Too few replicas" in removal.output) == (1, True)
    assert world.store.call("HSET", "hash", "field", "value") == 1
    with pytest.raises(redis.ResponseError, match="WRONGTYPE"):
        world.store.call("SADD", "hash", "member")


@pytest.mark.parametrize("needed", [1, 2])
def test_status_counts_the_replicas(world, needed):
    world.store.check_format()
    env = {"QUINCE_REDIS_URL": world.store.url, "QUINCE_REDIS_REPLICAS": str(needed)}
    output = CliRunner(env=env).invoke(main, ["status"]).output
    assert f"1 online; a write needs {needed}" in output
    assert ("Too few replicas" in output) == (needed == 2)


def test_nothing_is_archived_that_a_failover_could_take_back(world, stalled):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    world.absent.add("archivist")
    world.next_round(channel)
    assert outbox.oldest(world.store, 10)
    with stalled(ann), pytest.raises(UnavailableError):
        archivist.tick(world.server, {})
    assert ann.get("/v1/me/stats")["rounds"] == 0
    assert archivist.tick(world.server, {})
    assert ann.get("/v1/me/stats")["rounds"] == 1


def test_the_database_notes_nothing_of_redis_that_a_failover_could_take_back(world, stalled):
    (ann,) = world.players("Ann")
    world.settle()
    noted = world.server.database.prepare().confirmed
    with stalled(ann):
        world.store.text.hincrby("quince:archive", "serial")
        with world.server.database.engine.begin() as db:
            db.execute(identity.update().values(serial=identity.c.serial + 1))
        with pytest.raises(UnavailableError):
            replace(world.server, store=world.store).compare_stores()
    assert world.server.database.prepare().confirmed == noted


def test_a_user_who_may_not_publish_is_told_so_and_gets_no_false_promise(world):
    world.store.text.execute_command("ACL SETUSER", "mute", "on", ">pw", "~*", "+@all")
    store = Store.connect(f"{world.store.url}?username=mute&password=pw")
    with pytest.raises(UnavailableError, match=r"cannot confirm a write: .*channel"):
        store.call("SET", "name", "value")


def test_each_script_that_is_let_off_exists():
    lua = Path(quince.live.__file__).parent.glob("*/lua/*.lua")
    assert {f"{it.parts[-3]}/{it.stem}" for it in lua} >= replication.UNCONFIRMED_SCRIPTS


def test_no_command_that_is_let_off_writes(servers):
    with redis.Redis.from_url(servers[0].url, protocol=2) as client:
        reads = {name.decode().upper() for name in client.execute_command("ACL", "CAT", "read")}
    assert reads >= replication.PLAIN_READS
