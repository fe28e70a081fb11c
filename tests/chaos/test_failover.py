"""One plain failover of the Compose overlay's nodes, on loopback."""

import json
import subprocess
from random import Random
from urllib.parse import urlsplit

from redis import Redis

from quince.live.core.connection import primary_url
from tests.chaos.failover.cluster import OVERLAY, SENTINELS, SERVERS, Cluster, on_loopback
from tests.chaos.failover.faults import killed
from tests.chaos.failover.run import fail_over, stack_on
from tests.chaos.failover.typists import Round
from tests.chaos.wire import Wire
from tests.deploy.test_compose import compose_command
from tests.support.api import stream, until
from tests.support.processes import QUINCE, wait_for


def test_play_goes_on_with_every_word_and_event_when_the_primary_is_killed(tmp_path):
    cluster, random = Cluster(tmp_path, on_loopback()), Random(1)
    with stack_on(cluster) as stack:
        round_, wire = Round([stack.url], random), Wire([stack.url], random)
        with stream(f"{stack.url}{round_.path}/events", {"Last-Event-ID": "0"}) as events:
            failover = fail_over(cluster, None, killed, round_, wire)
            ids = [int(event["id"]) for event in until(events, "results_ready")]
        assert failover.problems == []
        assert ids == list(range(1, len(ids) + 1))
        stack.wait_ready()
        health = [*QUINCE, "health", "scorer"]
        wait_for(lambda: not subprocess.run(health, env=stack.env).returncode, "the command line")

        # The successor must not take its first role back from the overlay when it restarts.
        port = urlsplit(primary_url(cluster.url)).port
        successor = next(it for it in SERVERS if cluster.addresses[it][1] == port)
        cluster.processes[successor].kill()
        cluster.start_node(successor)
        assert wait_for(lambda: cluster.ask(successor, Redis.role), "its restart")[0] == b"master"


def test_compose_puts_every_service_on_the_sentinels_and_publishes_no_node():
    files = ["-f", "docker-compose.yml", "-f", OVERLAY, "--profile", "restore"]
    command = [*compose_command(), *files, "config", "--format", "json"]
    done = subprocess.run(command, cwd=OVERLAY.parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    containers = json.loads(done.stdout)["services"]
    nodes = [containers.pop(name) for name in (*SERVERS, *SENTINELS)]
    assert len({node["volumes"][0]["source"] for node in nodes}) == 6
    assert not any("ports" in node for node in nodes)
    del containers["postgres"]
    for each in containers.values():
        assert each["environment"]["QUINCE_REDIS_URL"].startswith("redis+sentinel://")
        assert set(each["networks"]) == {"default", "redis"}
