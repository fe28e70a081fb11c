"""The time and memory that an import takes: two million words against 200,000.

Each list goes through the real command into a Redis of its own, and then the solver's builder
makes its index. Memory is the peak resident size of each process.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from benchmarks.sizes import full_or_tiny
from quince.lexicon.shipped import shipped_words
from quince.settings import Settings
from quince_services.cli.stored import any_store

SIZES = full_or_tiny((200_000, 2_000_000), (200, 2000))
PREFIXES = ("", "ob", "zy", "kra", "mul", "vex", "dri", "plo", "swa", "thu")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def write_words(path: Path, count: int) -> None:
    """English, then English again behind one prefix after another."""
    words = (prefix + word for prefix, word in product(PREFIXES, shipped_words("en").words))
    with path.open("w") as file:
        file.writelines(f"{word}\n" for word in islice(words, count))


def measure(env: dict[str, str], *arguments: str) -> Cost:
    started = time.perf_counter()
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(arguments)} failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - started, usage.ru_maxrss * unit / 2**20)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    settings = Settings.from_env()
    costs: dict[str, list[Cost]] = {"import": [], "index": []}
    with (
        tempfile.TemporaryDirectory() as folder,
        any_store(replace(settings, redis_url=None, data_dir=Path(folder))) as store,
    ):
        cache_dir = full_or_tiny(Path(folder, "cache"), settings.cache_dir)
        env = os.environ | {"QUINCE_REDIS_URL": store.url, "QUINCE_CACHE_DIR": str(cache_dir)}
        # The first build also compiles, which is no cost of a list.
        measure(env, "quince_services.solver.build", "en")
        for size in SIZES:
            path, language = Path(folder, "words.txt"), f"list-{size}"
            write_words(path, size)
            arguments = ["words", "import", str(path), "--language", language]
            costs["import"].append(measure(env, "quince_services", *arguments))
            costs["index"].append(measure(env, "quince_services.solver.build", language))
    print(f"| Step | {SIZES[0]:,} words | {SIZES[1]:,} words | Time | Memory |")
    print("| --- | --- | --- | --- | --- |")
    for step, (small, large) in costs.items():
        each = " | ".join(f"{one.seconds:.1f} s, {one.megabytes:.0f} MB" for one in (small, large))
        ratios = f"{large.seconds / small.seconds:.1f}× | {large.megabytes / small.megabytes:.1f}×"
        print(f"| {step} | {each} | {ratios} |")


if __name__ == "__main__":
    main()
