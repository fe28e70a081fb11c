"""What an operator sees: metrics, logs, status and backups. The lobby has two workers."""

import json
import socket
import subprocess
from contextlib import ExitStack

import psutil
import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import Client, stream
from tests.support.processes import QUINCE, Stack, clean_env, wait_for


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    env = {"QUINCE_LOG_LEVEL": "debug"}
    with Stack(tmp_path_factory.mktemp("stack"), env, workers=2) as stack:
        yield stack


def metric(live, name, **labels):
    families = text_string_to_metric_families(live.request("GET", "/metrics").body.decode())
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def quince(*arguments, env):
    return subprocess.run([*QUINCE, *map(str, arguments)], env=env, capture_output=True, text=True)


def test_metrics_add_up_over_workers_and_services(live, stack):
    wait_for(lambda: metric(live, "quince_processes", service="lobby") == 2, "both workers")
    for _ in range(40):
        live.get("/v1/presets")
    counted = {metric(live, "quince_requests_total", route="list_presets") for _ in range(6)}
    assert counted == {40}
    with ExitStack() as streams:
        # A reader that is dropped closes its connection, so each is kept.
        url = f"{stack.url}/v1/channels/bots/events"
        readers = [streams.enter_context(stream(url)) for _ in range(6)]
        for reader in readers:
            next(reader)
        assert {metric(live, "quince_streams") for _ in range(6)} == {6}

    ann = live.player("Ann")
    ann.finish(ann.game())
    wait_for(lambda: metric(live, "quince_job_seconds_count", task="score"), "a job's time")
    wait_for(lambda: metric(live, "quince_timer_lateness_seconds_count"), "a timer's lateness")
    assert metric(live, "quince_queue_depth", queue="scorer") == 0


def test_a_thousand_dropped_streams_leave_nothing_behind(live, stack):
    channel = live.player("Ann").channel()
    request = f"GET {channel}/events HTTP/1.1\r\nHost: x\r\nAccept: text/event-stream\r\n\r\n"
    workers = psutil.Process(stack.processes["lobby"].pid).children()

    def open_and_drop():
        for _ in range(10):
            with ExitStack() as sockets:
                for _ in range(100):
                    client = socket.create_connection(("127.0.0.1", stack.port), timeout=30)
                    sockets.enter_context(client).sendall(request.encode())
                    assert client.recv(64).startswith(b"HTTP/1.1 200")
        wait_for(lambda: metric(live, "quince_streams") == 0, "the streams to end")
        return sum(worker.memory_info().rss for worker in workers)

    files = sum(worker.num_fds() for worker in workers)
    first, second = open_and_drop(), open_and_drop()
    assert second - first < 4 * 2**20, "a thousand streams take some 20 MB, and it is reused"
    assert sum(worker.num_fds() for worker in workers) < files + 20


def test_logs_are_json_with_a_request_id_and_never_a_token(live, stack):
    ann = live.player("Ann")
    private = ann.channel(private=True)
    reply = ann.request(
        "GET", f"{private}/events?after={ann.token}", headers={"X-Request-Id": "r-7"}
    )
    assert reply.headers["X-Request-Id"] == "r-7"
    assert (
        ann.request("GET", "/v1/me", headers={"X-Request-Id": "a b"}).headers["X-Request-Id"]
        != "a b"
    )
    with socket.create_connection(("127.0.0.1", stack.port), timeout=30) as client:
        client.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {ann.token}\r\n\r\n".encode())
        assert client.recv(64).startswith(b"HTTP/1.1 400")

    logs = "".join(map(stack.log, stack.processes))
    lines = [json.loads(line) for line in logs.splitlines()]
    (line,) = [line for line in lines if line.get("request_id") == "r-7"]
    assert (line["route"], line["status"], line["service"]) == ("follow_events", 422, "lobby")
    assert ann.token.partition(".")[2] not in logs
    assert private.rpartition("/")[2] not in stack.log("lobby")


def test_a_chunked_body_meets_the_same_limit(stack):
    def post(size):
        chunks = iter([b'{"name": "Ann"}', b" " * (size - 15)])
        headers = {"Content-Type": "application/json"}
        return requests.post(f"{stack.url}/v1/players", chunks, headers=headers, timeout=30)

    assert post(256 * 1024).status_code == 201
    assert post(256 * 1024 + 1).json()["code"] == "too_large"


def test_slow_clients_are_timed_out(live, stack):
    head = b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 20\r\n"
    address = ("127.0.0.1", stack.port)
    with (
        socket.create_connection(address, 60) as headers,
        socket.create_connection(address, 60) as body,
    ):
        headers.sendall(head)
        body.sendall(head + b"\r\n{")
        assert live.get("/healthz")["status"] == "ok"
        assert body.recv(64).startswith(b"HTTP/1.1 408")
        assert headers.recv(64) == b""


def test_status_says_what_is_wrong(stack):
    assert "All is well." in quince("status", env=stack.env).stdout
    stack.stop("scorer")
    shown = quince("status", env=stack.env)
    assert (shown.returncode, shown.stdout.splitlines()[-1]) == (1, "No scorer is running.")
    stack.start("scorer")
    stack.wait_ready()
    nowhere = quince("status", "--data-dir", stack.folder / "empty", env=clean_env())
    assert nowhere.stderr.startswith("Error: Quince is not running on")


def test_a_backup_taken_during_play_restores_into_a_server_that_plays_on(live, stack, tmp_path):
    ann = live.player("Ann")
    channel = ann.playing()
    ann.enter(channel, "trap")
    file, folder = tmp_path / "quince.rdb", tmp_path / "new"
    assert quince("backup", file, env=stack.env).returncode == 0
    ann.enter(channel, "solar")

    (tmp_path / "cut.rdb").write_bytes(file.read_bytes()[:-20])
    restore = ("restore", "--data-dir", folder)
    assert "not a whole backup" in quince(*restore, tmp_path / "cut.rdb", env=clean_env()).stderr
    assert quince(*restore, file, env=clean_env()).returncode == 0
    assert "holds games already" in quince(*restore, file, env=clean_env()).stderr
    with Stack(folder) as restored:
        ann = Client(Client.of_url(restored.url).send, ann.token)
        assert ann.enter(channel, "trap", "solar") == ["duplicate", "accepted"]
