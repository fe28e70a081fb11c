"""Ways to lose the primary. Each lasts for its block, and then the primary returns."""

import signal
from contextlib import contextmanager

from tests.chaos.failover.cluster import SENTINELS, SERVERS
from tests.support.processes import wait_for


def _host_of(primary):
    """On three machines, each has a server and a sentinel."""
    return {primary, SENTINELS[SERVERS.index(primary)]}


@contextmanager
def _dead(cluster, names):
    for name in names:
        cluster.processes[name].kill()
    yield
    for name in names:
        cluster.start_node(name)


def killed(cluster, _network, primary):
    return _dead(cluster, [primary])


@contextmanager
def powered_off(cluster, network, primary):
    """No connection is told, as one is when only the process dies."""
    with network.unplugged(_host_of(primary)), _dead(cluster, _host_of(primary)):
        yield


def cut_off(_cluster, network, primary):
    return network.cut({primary})


def cut_off_with_a_sentinel(_cluster, network, primary):
    """That sentinel goes on telling the services that all is well."""
    return network.cut(_host_of(primary))


@contextmanager
def back_too_late(cluster, _network, primary):
    """Frozen until a successor is chosen. It wakes with a replica that still follows it."""
    before, process = len(cluster.decisions()), cluster.processes[primary].popen
    process.send_signal(signal.SIGSTOP)
    wait_for(lambda: cluster.decisions()[before:], "the sentinels to decide")
    process.send_signal(signal.SIGCONT)
    yield


FAULTS = (cut_off, killed, cut_off_with_a_sentinel, powered_off, back_too_late)
