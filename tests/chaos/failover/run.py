"""One run of failovers, from an empty folder to a verdict on each."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from tests.chaos.checker import check
from tests.chaos.failover.cluster import ADDRESSES, Cluster
from tests.chaos.failover.faults import FAULTS
from tests.chaos.failover.typists import Round
from tests.chaos.run import Crowd, time_a_game
from tests.chaos.wire import Wire
from tests.support.processes import NO_LIMITS, Stack, wait_for


@dataclass
class Plan:
    seed: int = 1
    failovers: int = 30
    replicas: int = 1
    """With 0, words are lost. Only the typists play then: the crowd cannot go on from a loss."""
    channels: int = 4


@dataclass
class Failover:
    fault: str
    words: int
    problems: list
    decided_seconds: float
    """From the fault to the sentinels' choice of a successor. The next two count from that."""
    word_seconds: float
    """Until every typist has had a word acknowledged."""
    game_seconds: float
    """Until, after that, a new game has been dealt and scored."""


def stack_on(cluster, **settings):
    """The limits are off, as no person types fifty words a second."""
    stack = Stack(cluster.folder, NO_LIMITS | settings)
    stack.redis, stack.env["QUINCE_REDIS_URL"] = cluster, cluster.url
    return stack


def fail_over(cluster, network, fault, round_, wire):
    """With no `wire`, no game is timed."""
    primary = cluster.settled_primary()
    before = len(cluster.decisions())
    with round_.typing():
        started = time.time()
        with fault(cluster, network, primary):
            decided = wait_for(lambda: cluster.decisions()[before:], "the sentinels to decide")[0]
            heard = round_.heard_after(decided)
            if wire:
                time_a_game(wire)
            played = time.time()
        round_.heard_after(time.time(), words=10)
    times = decided - started, heard - decided, played - decided
    return Failover(fault.__name__.replace("_", " "), round_.words, round_.finish(), *times)


def run(plan, folder, network, say):
    """Returns each failover, and the ledger of the crowd that played through them all."""
    cluster, random = Cluster(folder, ADDRESSES, network.enter), Random(plan.seed)
    env, failovers = {"QUINCE_REDIS_REPLICAS": str(plan.replicas)}, []
    with stack_on(cluster, **env) as stack:
        stack.start("lobby-2")
        stack.wait_ready(lobby="lobby-2")
        urls = [stack.url_of("lobby"), stack.url_of("lobby-2")]
        with _crowd(plan, list(urls), cluster.url) as crowd:
            for fault in islice(cycle(FAULTS), plan.failovers):
                wire = Wire(urls, random) if plan.replicas else None
                failovers.append(fail_over(cluster, network, fault, Round(urls, random), wire))
                say(failovers[-1])
                for process in stack.processes.values():
                    process.require_running()
                if crowd:
                    crowd.require_no_error()
            cluster.settled_primary()
    return failovers, crowd and crowd.ledger


@contextmanager
def _crowd(plan, urls, redis_url):
    if not plan.replicas:
        yield None
        return
    with ThreadPoolExecutor(Crowd.threads_for(plan)) as pool:
        crowd = Crowd(plan, urls, pool)
        try:
            yield crowd
            crowd.finish()
            crowd.read_the_record(redis_url)
        finally:
            crowd.abort()


def violations(failovers, ledger):
    found = [
        f"failover {number} ({each.fault}): {problem}"
        for number, each in enumerate(failovers, start=1)
        for problem in each.problems
    ]
    return found + (check(ledger) if ledger else [])
