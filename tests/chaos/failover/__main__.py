import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from statistics import median

from quince_services.up.tether import dying_with_parent
from tests.chaos.failover.network import HUB, Network, new_network
from tests.chaos.failover.run import Plan, run, violations
from tests.support.processes import redis_program

TARGET_SECONDS = 5
MOST_SECONDS_EACH = 120


def from_outside(plan):
    """Make the namespaces, and run this command again in the one for the services."""
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("ip"):
        sys.exit("This needs Linux, root and iproute2, to make network namespaces.")
    redis_program()  # It cannot be fetched from inside.
    with new_network() as network:
        again = [sys.executable, "-m", __package__, *sys.argv[1:], "--inside", network.prefix]
        inner = subprocess.Popen(
            [*network.enter(HUB), *again], start_new_session=True, preexec_fn=dying_with_parent()
        )
        try:
            return inner.wait(MOST_SECONDS_EACH * (plan.failovers + 2))
        finally:
            inner.kill()  # All that it started dies with it.
            inner.wait()


def from_inside(plan, network):
    folder = tempfile.mkdtemp(prefix="quince-failover-")
    print(f"Seed {plan.seed}. If it fails, the logs stay in {folder}")
    print(f"{'Fault':<24} Decided  Word  Game  Words acknowledged", flush=True)
    failovers, ledger = run(plan, folder, network, show)
    print(f"{len(failovers)} failovers, {sum(each.words for each in failovers)} words of typists")
    if ledger:
        print(f"{ledger.rounds} rounds, {len(ledger.games)} solo games, {ledger.words} more words")
    for name in ("decided", "word", "game"):
        times = [getattr(each, f"{name}_seconds") for each in failovers]
        print(f"{name}: median {median(times):.1f} s, at most {max(times):.1f} s")
    late = sum(each.game_seconds > TARGET_SECONDS for each in failovers)
    found = violations(failovers, ledger)
    print(*(line[:200] for line in found), f"{len(found)} violations", sep="\n")
    print(f"{late} times, play took over {TARGET_SECONDS} s from the decision to come back")
    if found or late:
        return 1
    shutil.rmtree(folder)
    return 0


def show(it):
    times = f"{it.decided_seconds:7.1f} {it.word_seconds:5.1f} {it.game_seconds:5.1f}"
    print(f"{it.fault:<24} {times}  {it.words}{', some lost' if it.problems else ''}", flush=True)


parser = argparse.ArgumentParser(prog="make failover", description=sys.modules[__package__].__doc__)
for option in ("seed", "failovers", "channels"):
    parser.add_argument(f"--{option}", type=int, default=getattr(Plan, option))
parser.add_argument(
    "--replicas", type=int, choices=(0, 1), default=1, help="0 loses words, to test the checker"
)
parser.add_argument("--inside", help=argparse.SUPPRESS)
options = vars(parser.parse_args())
prefix = options.pop("inside")
if options["failovers"] < 1:
    parser.error("--failovers must be 1 or more")
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, lambda *_: sys.exit("Stopped."))
sys.exit(from_inside(Plan(**options), Network(prefix)) if prefix else from_outside(Plan(**options)))
