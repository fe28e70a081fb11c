"""The Compose overlay's three Redis servers and three sentinels, run as plain processes."""

import os
import re
from datetime import datetime
from pathlib import Path

import redis
import yaml
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.processes import Process, free_port, redis_program, wait_for

OVERLAY = Path(__file__).parents[3] / "deploy/compose.sentinel.yml"
_WITH_DEFAULTS = re.sub(r"\$\{\w+:-(.*?)\}", r"\1", OVERLAY.read_text()).replace("$$", "$")
CONTAINERS = yaml.safe_load(_WITH_DEFAULTS)["services"]
SERVERS = ("redis", "redis-2", "redis-3")
SENTINELS = ("sentinel-1", "sentinel-2", "sentinel-3")
ADDRESSES = {
    name: (CONTAINERS[name]["networks"]["redis"]["ipv4_address"], port)
    for names, port in ((SERVERS, 6379), (SENTINELS, 26379))
    for name in names
}


def on_loopback():
    return {name: ("127.0.0.1", free_port()) for name in ADDRESSES}


class Cluster:
    """It can stand in for a stack's Redis. `enter` gives the words that run a command on a host."""

    def __init__(self, folder, addresses, enter=lambda _: []):
        self.folder, self.addresses, self._enter = Path(folder), addresses, enter
        self.url = self._moved(CONTAINERS["lobby"]["environment"]["QUINCE_REDIS_URL"], ":")
        self.processes = {}

    def _moved(self, text, between):
        for name, (host, port) in ADDRESSES.items():
            text = text.replace(
                f"{host}{between}{port}", between.join(map(str, self.addresses[name]))
            )
        return text

    def start(self):
        for name in SERVERS:
            self.start_node(name)
        # Or the sentinels would hear of the replicas only at their next look, ten seconds on.
        wait_for(lambda: self._followers("redis") == 2, "the replicas")
        for name in SENTINELS:
            self.start_node(name)

    def start_node(self, name):
        container, (host, port) = CONTAINERS[name], self.addresses[name]
        (volume := self.folder / name).mkdir(parents=True, exist_ok=True)
        command = [re.sub("^/data", str(volume), word) for word in container["command"]]
        command = [*container["entrypoint"], *command, "--bind", host, "--port", str(port)]
        command[command.index("redis-server")] = str(redis_program())
        config = self._moved(container["environment"]["FIRST_CONFIG"], " ")
        self.processes[name] = Process(
            [*self._enter(name), *command],
            self.folder / f"{name}.log",
            os.environ | {"FIRST_CONFIG": config},
            volume,
        )

    def ask(self, name, question):
        """None if that node does not answer."""
        options = {"socket_timeout": 1, "socket_connect_timeout": 1, "protocol": 2}
        try:
            with redis.Redis(*self.addresses[name], retry=Retry(NoBackoff(), 0), **options) as node:
                return question(node)
        except (redis.ConnectionError, redis.TimeoutError):
            return None

    def _followers(self, name):
        info = self.ask(name, lambda node: node.info("replication")) or {}
        return sum(info.get(f"slave{at}", {}).get("state") == "online" for at in range(2))

    def _view(self, sentinel):
        """Whom it names, if it sees every other node, and sees them well."""
        state = sentinel.sentinel_master("quince")
        replicas = sentinel.sentinel_slaves("quince")
        others = [*replicas, *sentinel.sentinel_sentinels("quince")]
        if (
            sorted(each["flags"] for each in [state, *others])
            == ["master", "sentinel", "sentinel", "slave", "slave"]
        ) and all(each["master-link-status"] == "ok" for each in replicas):
            return state["ip"], state["port"]
        return None

    def settled_primary(self):
        """Wait until the cluster is whole, and so can lose its primary."""

        def agreed():
            views = {self.ask(name, self._view) for name in SENTINELS}
            named = [name for name in SERVERS if views == {self.addresses[name]}]
            return named and self._followers(named[0]) == 2 and named[0]

        return wait_for(agreed, f"the cluster to settle (the logs are in {self.folder})")

    def decisions(self):
        """The times at which a sentinel chose a replica to promote, oldest first."""
        logs = "".join(self.processes[name].output for name in SENTINELS)
        stamps = re.findall(r"^\d+:X (.*?) . \+selected-slave ", logs, re.MULTILINE)
        return sorted(datetime.strptime(it, "%d %b %Y %H:%M:%S.%f").timestamp() for it in stamps)

    def __exit__(self, *_):
        for process in self.processes.values():
            process.kill()
