import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest
import redis

from quince_services.up import memory
from quince_services.up.network import answers
from tests.support.api import Client
from tests.support.processes import (
    QUINCE,
    Process,
    RedisServer,
    clean_env,
    free_port,
    redis_program,
    wait_for,
)
from tests.up.playing import Player


class Up:
    """`quince up` on one port and one data folder, as often as a test likes."""

    def __init__(self, folder):
        self.folder = folder
        self.data = folder / "Ann's games, 100% hers"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*QUINCE, "up", "--port", str(self.port), "--data-dir", str(self.data)]
        self.started = []

    def start(self, *options, **env):
        log = self.folder / f"up-{len(self.started)}.log"
        process = Process([*self.command, *options], log, clean_env(**env))
        self.started.append(process)
        wait_for(lambda: process.require_running() or self.url in process.output, "the address")
        return process

    def redis_limit(self):
        with redis.Redis.from_url((self.data / "redis.url").read_text().strip()) as client:
            return client.info("memory")["maxmemory"]

    def refusal(self, *options, **env):
        """The one line with which it gives up."""
        done = subprocess.run(
            [*self.command, *options], env=clean_env(**env), capture_output=True, text=True
        )
        assert done.returncode == 1
        [line] = done.stderr.splitlines()
        return line


@pytest.fixture
def up(tmp_path):
    up = Up(tmp_path)
    yield up
    for process in up.started:
        process.stop()


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def family_of(process):
    return psutil.Process(process.pid).children(recursive=True)


def living(processes):
    def lives(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if lives(process)]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=lambda how: how.name)
def test_stopping_mid_round_loses_no_token_channel_word_or_total(up, how):
    if how == signal.SIGKILL and sys.platform != "linux":
        pytest.skip("Only Linux ends the children of a killed process.")
    first = up.start()
    ann = Player(up.url)
    finished = ann.play_round()
    under_way = ann.start_round(["trap", "soap"], round_seconds=600)
    family = family_of(first)

    first.stop(how)
    up.start()

    assert living(family) == []
    assert ann.call("GET", "/me")["name"] == "Ann"
    assert [player["total_points"] for player in ann.call("GET", finished)["players"]] == [4]
    words = ann.call("GET", under_way)["me"]["words"]
    assert {entry["word"] for entry in words} == {"trap", "soap"}
    reply = ann.call("POST", f"{under_way}/rounds/1/words", {"words": ["trap", "quite"]})
    assert [entry["verdict"] for entry in reply["verdicts"]] == ["duplicate", "accepted"]


def assert_stops_and_leaves_nothing_behind(up, process, how):
    family = family_of(process)
    assert len(family) >= 5

    assert process.stop(how) == 0

    assert living(family) == []
    assert not (up.data / "redis.url").exists()
    assert process.output.endswith("Quince has stopped.\n")


def test_a_running_up_is_ready_durable_private_and_alone_on_its_folder_until_sigterm(up):
    process = up.start(QUINCE_REDIS_MAX_MEMORY="64 MB")

    assert answers("127.0.0.1", up.port, "/readyz")
    expected = {
        "port": "0",
        "appendonly": "yes",
        "appendfsync": "always",
        "maxmemory": str(64 * 2**20),
        "maxmemory-policy": "noeviction",
    }
    url = (up.data / "redis.url").read_text().strip()
    with redis.Redis.from_url(url, decode_responses=True) as client:
        assert client.config_get(*expected) == expected
    assert "already running" in up.refusal("--port", str(free_port()))
    # The refused one took nothing with it: another command still finds the private Redis.
    env = clean_env(QUINCE_DATA_DIR=str(up.data))
    assert subprocess.run([*QUINCE, "health", "scorer"], env=env).returncode == 0
    assert_stops_and_leaves_nothing_behind(up, process, signal.SIGTERM)


def test_play_goes_on_after_every_child_has_crashed_and_redis_has_lost_its_program(up, tmp_path):
    (program := tmp_path / "redis-server").symlink_to(redis_program())
    # A test run under nohup would otherwise hand down its deafness to SIGHUP.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        process = up.start(PATH=f"{tmp_path}:{os.environ['PATH']}")
    finally:
        signal.signal(signal.SIGHUP, before)
    ann = Player(up.url)
    limit = up.redis_limit()
    children = psutil.Process(process.pid).children()
    family = family_of(process)

    program.unlink()
    for child in children:
        child.kill()

    wait_for(lambda: process.output.count("Restarting") >= len(children) == 6, "six restarts")
    wait_for(lambda: answers("127.0.0.1", up.port, "/readyz"), "readiness")
    assert living(family) == []
    ann.play_round()
    assert up.redis_limit() == limit == memory.fitting_mb(memory.available()) * memory.MB
    assert_stops_and_leaves_nothing_behind(up, process, signal.SIGHUP)


def test_data_that_is_more_than_a_small_machine_would_allow_is_still_played_on(up):
    with RedisServer(up.data / "redis") as server, redis.Redis.from_url(server.url) as client:
        client.setrange("ballast", 40 * memory.MB, "!")
    small = "from quince_services import cli, up; import quince_services.up.memory"
    small += "; up.memory.available = lambda: 2**29; cli.main()"
    up.command[: len(QUINCE)] = [sys.executable, "-c", small]

    process = up.start()

    assert "only 32 MB are sure to fit" in process.output
    assert 60 < up.redis_limit() / memory.MB < 200
    ann = Client.of_url(up.url).player("Ann")
    assert ann.finish(ann.game())["solution"]


def test_a_redis_that_is_named_is_used_and_left_running(up, tmp_path):
    with RedisServer(tmp_path / "own") as own:
        up.start(QUINCE_REDIS_URL=own.url).stop()
        with redis.Redis.from_url(own.url) as client:
            assert client.dbsize() > 0
    assert not (up.data / "redis").exists()


def test_a_port_in_use_gets_one_line(up):
    with socket.create_server(("127.0.0.1", up.port)):
        assert f"Port {up.port} is in use" in up.refusal()


def test_an_unreachable_redis_gets_one_line_without_its_password(up, closed_port):
    line = up.refusal(QUINCE_REDIS_URL=f"redis://:sesame@127.0.0.1:{closed_port}/0")
    assert "QUINCE_REDIS_URL" in line
    assert str(closed_port) in line
    assert "sesame" not in line


def test_a_failed_fetch_gets_one_line(up, tmp_path, closed_port):
    offline = dict.fromkeys(("HTTPS_PROXY", "https_proxy"), f"http://127.0.0.1:{closed_port}")
    offline |= dict.fromkeys(("NO_PROXY", "no_proxy"), "")
    line = up.refusal(PATH=str(tmp_path), QUINCE_CACHE_DIR=str(tmp_path / "cache"), **offline)
    assert "Could not fetch Redis" in line
    assert "QUINCE_REDIS_URL" in line


def test_damaged_redis_files_get_one_line_and_are_left_as_they_are(up):
    with RedisServer(up.data / "redis") as server:
        manifest = next(server.folder.glob("*/*.manifest"))
    manifest.write_text("not a manifest\n")
    assert "The Redis server does not start" in up.refusal()
    assert manifest.read_text() == "not a manifest\n"


def test_a_data_folder_that_cannot_be_made_gets_one_line(up, tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Cannot use {folder}" in up.refusal("--data-dir", str(folder))


def test_what_it_keeps_in_a_folder_that_all_can_read_is_for_its_owner_alone(up):
    for folder in (up.data, up.data / "logs", up.data / "redis"):
        folder.mkdir()
        folder.chmod(0o755)
    up.start()
    open_to_others = {each.name for each in up.data.iterdir() if each.stat().st_mode & 0o077}
    assert (up.data / "archive.sqlite3-wal").exists()
    assert open_to_others <= {"up.lock", "redis.url"}
