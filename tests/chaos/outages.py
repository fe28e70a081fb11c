"""Ways to lose the database for a while, and the play that must go on meanwhile."""

import re
import subprocess
import time
from contextlib import contextmanager

import redis

from tests.chaos.ledger import OutageLedger
from tests.support.processes import QUINCE, wait_for

SECONDS_A_ROUND = 20
"""Play that is slower than this has stopped."""


@contextmanager
def full_disk(database, stack):
    with database.disk.full(), redis.Redis.from_url(stack.redis.url) as client:
        # It takes writes until one of its files has to grow.
        wait_for(lambda: client.hget("quince:archive", "trouble"), "a write to fail")
        yield
    # PostgreSQL stops if it is its log that cannot grow.
    if database.process.popen.poll() is not None:
        database.start()


@contextmanager
def frozen(database, _stack):
    with database.frozen():
        yield


@contextmanager
def killed(database, stack):
    database.kill()
    yield
    # It alone holds all that was played meanwhile.
    stack.kill("redis")
    stack.start("redis")
    database.start()


def sit_out(fault, rounds, in_one_channel, stack, database, crowd):
    """Keep a fault up until so many rounds have been played, and one in each channel."""
    outage = OutageLedger(fault.__name__, rounds, in_one_channel)
    crowd.ledger.outages.append(outage)
    channels = crowd.ledger.channels

    def has_lasted():
        crowd.require_no_error()
        outage.played = [
            [number for number in list(channel.results) if number > before]
            for channel, before in zip(channels, begun, strict=True)
        ]
        counts = [len(each) for each in outage.played]
        return sum(counts) >= rounds and max(counts) >= in_one_channel and min(counts)

    deadline = crowd.leave_a_contest_open()
    with crowd.without_database(), fault(database, stack):
        begun = [channel.latest_round for channel in channels]
        outage.game = crowd.play_as_newcomer()
        most_rounds = max(in_one_channel, rounds / len(channels))
        wait_for(has_lasted, "play to go on", 120 + SECONDS_A_ROUND * most_rounds)
        time.sleep(max(0, deadline - time.time()))
        status = subprocess.run([*QUINCE, "status"], env=stack.env, capture_output=True, text=True)
        outage.status = status.stdout
        outage.waiting = int(re.search(r"([\d,]+) waiting", outage.status)[1].replace(",", ""))
