"""The memory of `quince up` with its Redis, on Linux: `python -m benchmarks.memory`.

It starts with an empty cache, plays a game, and then asks for every language at once. The measure
is PSS, which divides each shared page among the processes that have it. So run nothing else from
the same virtual environment meanwhile. Exits with 1 if a target is missed.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from benchmarks.sizes import TINY, full_or_tiny
from quince.lexicon.shipped import shipped_languages
from quince_services.cli.serve import SERVICES
from tests.support.api import Client
from tests.support.processes import (
    CACHE_DIR,
    QUINCE,
    Process,
    clean_env,
    free_port,
    redis_program,
    wait_for,
)

MB = 2**20
AFTER_A_GAME_MB, PEAK_MB = 300, 500
SAMPLE_SECONDS = 0.05
SETTLE_SECONDS = full_or_tiny(2, 0)
"""For the archivist to store the game, and the solver to stock another."""

Sample = dict[str, float]
"""Megabytes, by process."""


def sample(up: psutil.Process) -> Sample:
    found: Sample = {}
    for process in [up, *up.children(recursive=True)] if up.is_running() else []:
        with suppress(psutil.Error):
            named = {"up", *SERVICES, "archivist"}.intersection(process.cmdline())
            name = named.pop() if named else process.name()
            while name in found:
                name += ", child"
            found[name] = process.memory_full_info().pss / MB
    return found


def peak_during(up: psutil.Process, *work: Callable[[], object]) -> Sample:
    """Do all the work at once, and return the largest sample."""
    with ThreadPoolExecutor(len(work)) as pool:
        running, samples = [pool.submit(each) for each in work], [sample(up)]
        while not all(each.done() for each in running):
            time.sleep(SAMPLE_SECONDS)
            samples.append(sample(up))
        for each in running:
            each.result()
    return max(samples, key=lambda each: sum(each.values()))


def play(player: Client, language: str) -> None:
    """A request that waits too long for an index gets 503, and a client then asks again."""

    def start() -> str | None:
        reply = player.request("POST", "/v1/games", {"language": language})
        if reply.status not in (201, 503):
            sys.exit(f"No game in {language}: {reply.json}")
        return f"/v1/games/{reply.json['id']}" if reply.status == 201 else None

    game = wait_for(start, f"a game in {language}", 600)
    player.enter(game, "tea", "stone")
    player.finish(game)
    time.sleep(SETTLE_SECONDS)


def measure(folder: Path, cache_dir: Path, languages: list[str]) -> dict[str, Sample]:
    """One run of `quince up`. With no `languages`, it ends after the English game."""
    port = free_port()
    command = [*QUINCE, "up", "--port", str(port), "--data-dir", str(folder / "data")]
    path = f"{redis_program().parent}{os.pathsep}{os.environ['PATH']}"
    env = clean_env(QUINCE_CACHE_DIR=str(cache_dir), PATH=path)
    with Process(command, folder / f"up-{port}.log", env) as process:
        up, client = psutil.Process(process.pid), Client.of_url(f"http://127.0.0.1:{port}")

        def is_ready() -> bool:
            process.require_running()
            return "is ready" in process.output

        found = {"Start, peak": peak_during(up, partial(wait_for, is_ready, "Quince", 600))}
        play(client.player("Ann"), "en")
        found["After one game"] = sample(up)
        if languages:
            games = [partial(play, client.player(f"Bo {each}"), each) for each in languages]
            found["Languages, peak"] = peak_during(up, *games)
            found["After them"] = sample(up)
        if "Restarting" in process.output:
            sys.exit(process.output)
        process.stop()
    return found


def report(title: str, columns: dict[str, Sample]) -> None:
    print(f"\n| {title}, MB | {' | '.join(columns)} |\n{'| --- ' * (len(columns) + 1)}|")
    for name in sorted({name for column in columns.values() for name in column}):
        print(f"| {name} | {' | '.join(f'{it.get(name, 0):.0f}' for it in columns.values())} |")
    print(f"| All | {' | '.join(f'{sum(it.values()):.0f}' for it in columns.values())} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if TINY:
            report("One run", measure(folder, CACHE_DIR, ["en"]))
            return
        report("First run", first := measure(folder, folder / "cache", [*shipped_languages()]))
        report("Second run", second := measure(folder, folder / "cache", []))
    idle = max(sum(run["After one game"].values()) for run in (first, second))
    peak = max(sum(column.values()) for column in first.values())
    print(f"\nAfter one game: {idle:.0f} MB, target {AFTER_A_GAME_MB}")
    print(f"Peak: {peak:.0f} MB, target {PEAK_MB}")
    sys.exit(idle > AFTER_A_GAME_MB or peak > PEAK_MB)


if __name__ == "__main__":
    main()
