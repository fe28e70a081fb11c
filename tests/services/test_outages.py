"""Redis goes away, freezes or fills up, and lobbies are restarted under their clients."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
import redis

from tests.support.api import BOARD_A, Client, by_name, kinds, stream, until
from tests.support.processes import QUINCE, Process, wait_for


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_while_redis_is_away_requests_get_503_and_everything_recovers_by_itself(live, stack, fault):
    ann = live.player("Ann")
    game, channel = ann.game(board=BOARD_A), ann.playing()
    ann.enter(game, "trap")
    pids = {name: process.pid for name, process in stack.processes.items()}
    with stream(f"{stack.url}{channel}/events") as events:
        assert next(events)["type"] == "snapshot"
        stack.kill("redis") if fault == "killed" else stack.signal("redis", signal.SIGSTOP)
        with ThreadPoolExecutor() as pool:  # Each may take seconds to give up.
            metrics = pool.submit(live.request, "GET", "/metrics")
            problems = pool.map(partial(ann.problem, "GET"), ("/readyz", channel))
        assert list(problems) == [(503, "unavailable")] * 2
        assert b"quince_redis_up 0.0" in metrics.result().body
        assert live.get("/healthz")["status"] == "ok"
        stack.start("redis") if fault == "killed" else stack.signal("redis", signal.SIGCONT)

        stack.wait_ready()
        ann.enter(channel, "trap")
        assert until(events, "progress")[-1]["data"]["word_counts"] == {ann.id: 1}
    assert by_name(ann.finish(game)) == {"Ann": 1}
    assert ann.get(ann.game(number=7))["number"] == 7
    assert pids == {name: process.pid for name, process in stack.processes.items()}


def test_every_service_outlives_a_redis_that_refuses_writes_for_want_of_a_replica(live, stack):
    ann = live.player("Ann")
    channel, pids = ann.playing(), {name: each.pid for name, each in stack.processes.items()}
    with redis.Redis.from_url(stack.redis.url) as client:
        client.config_set("min-replicas-to-write", 1)
        words = {"words": ["trap"]}
        assert ann.problem("POST", f"{channel}/rounds/1/words", words) == (503, "unavailable")
        assert ann.get("/v1/me")["name"] == "Ann"
        wait_for(lambda: live.request("GET", "/readyz").status == 503, "the server to say so")
        client.config_set("min-replicas-to-write", 0)
    stack.wait_ready()
    assert ann.enter(channel, "trap") == ["accepted"]
    assert ann.finish(ann.game(number=7))["number"] == 7
    assert pids == {name: each.pid for name, each in stack.processes.items()}


def test_a_nearly_full_redis_takes_nothing_new_and_a_full_one_takes_no_word(live, stack):
    ann = live.player("Ann")
    channel = ann.playing()
    with redis.Redis.from_url(stack.redis.url) as client:
        client.set("ballast", bytes(40 * 2**20))
        used = client.info("memory")["used_memory"]
        client.config_set("maxmemory", int(used / 0.85))
        for path in ("/v1/players", "/v1/channels", "/v1/games"):
            assert ann.problem("POST", path, {"name": "New"}) == (503, "unavailable")
        assert ann.enter(channel, "trap") == ["accepted"]

        client.config_set("maxmemory", used // 2)
        words = {"words": ["solar", "soap"]}
        assert ann.problem("POST", f"{channel}/rounds/1/words", words) == (503, "unavailable")
        assert ann.words(channel) == ["trap"]
        wait_for(lambda: live.request("GET", "/readyz").status == 503, "the server to say so")
        client.delete("ballast")
        client.config_set("maxmemory", "1gb")
    stack.wait_ready()
    assert ann.enter(channel, "solar") == ["accepted"]
    assert ann.finish(ann.game(number=7))["number"] == 7


def test_a_rolling_restart_ends_streams_and_costs_no_word_or_event(live, stack):
    stack.start("lobby-2")
    stack.wait_ready(lobby="lobby-2")
    ann = live.player("Ann")
    channel, seen = ann.playing(), []
    for lobby, other, word in (("lobby", "lobby-2", "trap"), ("lobby-2", "lobby", "solar")):
        cursor = {"Last-Event-ID": seen[-1]["id"] if seen else "0"}
        with stream(f"{stack.url_of(lobby)}{channel}/events", cursor) as events:
            assert stack.stop(lobby) == 0
            seen += events
        Client(Client.of_url(stack.url_of(other)).send, ann.token).enter(channel, word)
        assert "graceful timeout" not in stack.log(lobby)
        if lobby == "lobby":
            stack.start(lobby)
            stack.wait_ready()
    assert kinds(seen) == ["player_joined", "countdown_started", "round_started", "progress"]
    assert ann.words(channel) == ["trap", "solar"]


def test_every_service_refuses_data_of_a_newer_format(stack, tmp_path):
    url = f"{stack.redis.url}?db=1"
    with redis.Redis.from_url(url) as client:
        client.set("quince:format", 99)
    commands = (["lobby", "--port", str(stack.port_of("lobby-3"))], ["scheduler"], ["scorer"])
    env = stack.env | {"QUINCE_REDIS_URL": url}
    with ExitStack() as running:
        for process in [
            running.enter_context(Process([*QUINCE, *each], tmp_path / f"{each[0]}.log", env))
            for each in commands
        ]:
            assert process.popen.wait(60) != 0
            assert "format 99, newer than this release knows" in process.output
