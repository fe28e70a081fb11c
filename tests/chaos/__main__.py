import argparse
import shutil
import sys
import tempfile

from tests.chaos.checker import check
from tests.chaos.run import Plan, run

parser = argparse.ArgumentParser(prog="make chaos", description=sys.modules[__package__].__doc__)
for name in ("seed", "rounds", "kills", "channels", "outage_rounds"):
    parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=getattr(Plan, name))
parser.add_argument(
    "--plant", action="store_true", help="lose words and add points, to test the checker"
)
plan = Plan(**vars(parser.parse_args()))

folder = tempfile.mkdtemp(prefix="quince-chaos-")
print(f"Seed {plan.seed}. If it fails, the logs stay in {folder}")
outcome = run(
    plan, folder, lambda line: sys.stderr.isatty() and print(line, end="\r", file=sys.stderr)
)
ledger, monkey = outcome.ledger, outcome.monkey
violations = check(ledger)
print(f"{ledger.rounds} rounds, {len(ledger.games)} solo games, {ledger.words} acknowledged words")
print(f"{len(ledger.league.contests)} contests")
kills, freezes = monkey.kills, monkey.freezes
print(f"{kills.total()} kills, {freezes.total()} freezes")
print(f"{kills['redis']} of the kills were of Redis, and {kills['database']} of the database")
print(f"A new game was dealt and scored {outcome.recovery_seconds:.1f} s after the last restart")
print(", ".join(f"{count} {deed}" for deed, count in ledger.deeds.items()))
for outage in ledger.outages:
    counts = [len(numbers) for numbers in outage.played]
    print(f"Database {outage.fault}: {sum(counts)} rounds, {max(counts)} in one channel,", end=" ")
    print(
        f"{outage.waiting} entries waiting. Status:", *outage.status.split("\n\n")[1].splitlines()
    )
if ledger.outages and ledger.outages[0].fault != "full_disk":
    print("No disk was filled: this machine lets no user mount a tmpfs in a namespace.")
print(*violations, f"{len(violations)} violations", sep="\n")
if violations:
    sys.exit(1)
shutil.rmtree(folder)
