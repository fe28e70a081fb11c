"""A network namespace for each node, on a bridge in one more, where the services and clients run.

Nothing is added to this machine's own network, and nothing inside can reach it.
"""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import product

from tests.chaos.failover.cluster import ADDRESSES

HUB = "hub"
NOWHERE = "02:00:00:00:00:00"
"""No host has this hardware address, so what is sent to it is lost in silence."""


class Network:
    def __init__(self, prefix):
        self.prefix = prefix

    def enter(self, host):
        return ["ip", "netns", "exec", f"{self.prefix}-{host}"]

    def ip(self, host, command):
        subprocess.run(["ip", "-n", f"{self.prefix}-{host}", *command.split()], check=True)

    @contextmanager
    def unplugged(self, hosts):
        for host in hosts:
            self.ip(HUB, f"link set dev {host} down")
        yield
        for host in hosts:
            self.ip(HUB, f"link set dev {host} up")

    @contextmanager
    def cut(self, hosts):
        """Part these from all the other nodes. The services still reach both sides."""
        pairs = list(product(hosts, ADDRESSES.keys() - hosts))
        routes = [(a, ADDRESSES[b][0]) for pair in pairs for a, b in (pair, pair[::-1])]
        for host, peer in routes:
            self.ip(host, f"neigh replace {peer} dev eth0 lladdr {NOWHERE} nud permanent")
        yield
        for host, peer in routes:
            self.ip(host, f"neigh del {peer} dev eth0")


@contextmanager
def new_network():
    network = Network(f"quince-{os.getpid()}")
    with ExitStack() as made:
        for host in (HUB, *ADDRESSES):
            name = f"{network.prefix}-{host}"
            made.callback(subprocess.run, ["ip", "netns", "delete", name])
            subprocess.run(["ip", "netns", "add", name], check=True)
            network.ip(host, "link set dev lo up")
        network.ip(HUB, "link add name switch up type bridge")
        network.ip(HUB, f"address add {ADDRESSES['redis'][0].rpartition('.')[0]}.1/24 dev switch")
        for host, (address, _) in ADDRESSES.items():
            peer = f"peer name eth0 netns {network.prefix}-{host}"
            network.ip(HUB, f"link add name {host} master switch up type veth {peer}")
            network.ip(host, f"address add {address}/24 dev eth0")
            network.ip(host, "link set dev eth0 up")
        yield network
