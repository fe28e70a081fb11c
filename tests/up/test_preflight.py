"""A Redis that Quince cannot use stops it before its first write."""

import re
import subprocess
from pathlib import Path

import pytest
import redis
from click.testing import CliRunner

import quince
from quince.errors import StoreError
from quince.live.core.connection import Store
from quince.live.operations import preflight
from quince_services.cli import main
from tests.support.processes import QUINCE, Process, RedisServer, clean_env, free_port, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def admin(server):
    with redis.Redis.from_url(server.url) as client:
        client.flushall()
        yield client


@pytest.fixture
def url_without(server, admin):
    """The address for a user who has the rights that we advise, and then these rules."""

    def url_without(rules):
        rules = f"reset on >sesame {preflight.RULES} {rules}"
        admin.execute_command("ACL", "SETUSER", "ann", *rules.split())
        return server.url.replace("//", "//ann:sesame@")

    return url_without


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("-@pubsub", "use PUBLISH, SUBSCRIBE."),
        ("resetchannels", "use PUBLISH, SUBSCRIBE."),
        ("-@dangerous", "use INFO."),
        ("-evalsha", "use EVALSHA."),
        ("-@scripting", "'eval'"),
        ("resetkeys ~quince:*", "use the keys rq:*."),
        ("resetkeys %R~quince:* ~rq:*", "use BLMOVE, BLPOP, DECRBY,"),
    ],
)
def test_a_missing_right_is_named_and_nothing_is_written(url_without, admin, rules, named):
    with pytest.raises(StoreError, match=re.escape(named)) as refusal:
        preflight.connect(url_without(rules))
    assert str(refusal.value).endswith(preflight.RULES)
    assert "sesame" not in str(refusal.value)
    assert admin.dbsize() == 0


def test_a_database_that_is_not_there_is_blamed_on_the_address(server):
    with pytest.raises(StoreError, match=r"out of range\. Check QUINCE_REDIS_URL"):
        preflight.connect(f"{server.url}?db=99")


def test_waiting_for_replicas_needs_rights_of_its_own(url_without, monkeypatch):
    url = url_without("-wait resetchannels &quince:wake")
    preflight.connect(url)
    monkeypatch.setenv("QUINCE_REDIS_REPLICAS", "1")
    with pytest.raises(StoreError, match="use WAIT, the channel quince:confirm"):
        preflight.connect(url)


def test_every_command_that_the_store_sends_is_asked_about(server):
    sources = [
        path for path in Path(quince.__file__).parent.rglob("*") if path.suffix in (".lua", ".py")
    ]
    sent = set(re.findall(r'call\(\s*"([A-Z]+)"', "".join(map(Path.read_text, sources))))
    asked = {words[0] for words in preflight.samples(Store.connect(server.url)).values()}
    assert "XADD" in sent
    assert sent - asked == set(), "Add these to COMMANDS in preflight.py."


def test_up_stops_with_the_missing_right(url_without, tmp_path):
    command = [*QUINCE, "up", "--data-dir", tmp_path, "--port", str(free_port())]
    env = clean_env(QUINCE_REDIS_URL=url_without("-info"))
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: Redis does not let Quince use INFO.")


def test_services_that_start_before_redis_stop_once_it_refuses_them(tmp_path):
    late = RedisServer(tmp_path, ["--user", "default", "on", "nopass", "~*", "+@all"])
    env = clean_env(QUINCE_REDIS_URL=late.url, QUINCE_DATABASE_URL=f"sqlite:///{tmp_path}/sql")
    with (
        Process([*QUINCE, "lobby", "--port", str(free_port())], tmp_path / "lobby", env) as lobby,
        Process([*QUINCE, "scheduler"], tmp_path / "scheduler", env) as scheduler,
    ):
        wait_for(lambda: all("waiting for Redis" in p.output for p in (lobby, scheduler)), "both")
        with late:
            for process in (lobby, scheduler):
                assert process.popen.wait(60) != 0
                assert "does not let Quince use PUBLISH, SUBSCRIBE" in process.output


def test_a_backup_names_the_rights_that_it_lacks(url_without, tmp_path, tmp_path_factory):
    sql = f"sqlite:///{tmp_path_factory.mktemp('sql')}/archive.sqlite3"

    def back_up(rules):
        env = {"QUINCE_REDIS_URL": url_without(rules), "QUINCE_DATABASE_URL": sql}
        return CliRunner().invoke(main, ["backup", str(tmp_path / "backup")], env=env)

    assert "the rights +sync and +replconf" in back_up("").stderr
    assert list(tmp_path.iterdir()) == []
    assert back_up("+sync +replconf").exit_code == 0
