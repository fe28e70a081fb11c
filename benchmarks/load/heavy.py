"""Ordinary channels, beside the worst that one other address can do within the limits.

Each kind of work gets a server of its own, with one of each service. Five ordinary channels play
short rounds on dealt boards. Times are as their clients see them: from when a round is due until
they hear of it, and from when it closes until they hold its results. The same times by the events'
own clock leave out any wait for the lobby.
"""

import asyncio
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.load import hogs, rig
from benchmarks.load.rig import Row
from benchmarks.sizes import full_or_tiny
from quince.lexicon.shipped import shipped_languages
from quince.rules.ruleset import GRACE_MS
from tests.support.processes import CACHE_DIR

SECONDS = full_or_tiny(20, 0.1)
BYSTANDERS = full_or_tiny(5, 1)
RULES = {"start_seconds": 1, "round_seconds": 1, "review_seconds": 1, "checking": "partial"}
START_MS, RESULTS_MS = 250, 1000


class Late(NamedTuple):
    """Milliseconds."""

    seen: float
    logged: float

    @classmethod
    def of(cls, event: Any, due: float) -> "Late":
        logged = datetime.fromisoformat(event["time"]).timestamp()
        return cls(time.time() * 1000 - due, logged * 1000 - due)


async def measure() -> list[Row]:
    rows = []
    for names in full_or_tiny([[name] for name in hogs.HOGS], [list(hogs.HOGS)]):
        with _english_only() as cache, rig.stack(**rig.LIMITED, QUINCE_CACHE_DIR=cache) as stack:
            for found in await asyncio.gather(*(beside(stack.port, name) for name in names)):
                rows += found
    return rows


async def beside(port: int, name: str) -> list[Row]:
    work = await hogs.HOGS[name](port)
    done: Counter[int] = Counter()
    tasks = [asyncio.create_task(_repeat(step, done, at)) for at, step in enumerate(work.steps)]
    starts: list[Late] = []
    results: list[Late] = []
    try:
        await asyncio.gather(*(_play(port, n, starts, results) for n in range(1, BYSTANDERS + 1)))
        for task in filter(asyncio.Task.done, tasks):
            task.result()
    finally:
        for task in tasks:
            task.cancel()
    start, result = (Late(*map(max, zip(*each, strict=True))) for each in (starts, results))
    met = start.seen <= START_MS and result.seen <= RESULTS_MS
    worst = f"starts {start.seen:.0f} ms, results {result.seen:.0f} ms"
    turns = f"{done.total():,} {work.unit}, by {len(+done)} of {len(tasks)}"
    return [
        Row(f"Worst of {len(results)} rounds beside {name}", worst, "250 ms, 1 s", met),
        Row("  by the events' clock", f"{start.logged:.0f} ms, {result.logged:.0f} ms"),
        *([Row("  and for that address", turns)] if tasks else []),
    ]


async def _repeat(step: hogs.Step, done: Counter[int], number: int) -> None:
    while True:
        if await step():
            done[number] += 1


async def _play(port: int, number: int, starts: list[Late], results: list[Late]) -> None:
    await asyncio.sleep(1 + number / 2)
    async with rig.connect(port, number) as connection:
        token = await connection.player()
        channel = await connection.channel(token, rules=RULES, house_players=["casual"])
        await connection.call("PUT", f"{channel}/players/me", token=token)
        event = await connection.event(channel, "countdown_started")
        until = time.monotonic() + SECONDS
        while time.monotonic() < until:
            due, event = (
                _end_of(event),
                await connection.event(channel, "round_started", event["id"]),
            )
            starts.append(Late.of(event, due))
            round_ = f"{channel}/rounds/{event['data']['number']}"
            await connection.call("PUT", f"{channel}/players/me", token=token)
            due, event = (
                _end_of(event),
                await connection.event(channel, "results_ready", event["id"]),
            )
            await connection.call("GET", f"{round_}/results")
            results.append(Late.of(event, due + GRACE_MS))


def _end_of(event: Any) -> float:
    return datetime.fromisoformat(event["data"]["ends_at"]).timestamp() * 1000


@contextmanager
def _english_only() -> Iterator[str]:
    """A cache in which every other language has yet to be indexed."""
    with tempfile.TemporaryDirectory(prefix="quince-") as folder:
        (CACHE_DIR / "numba").mkdir(parents=True, exist_ok=True)
        Path(folder, "numba").symlink_to(CACHE_DIR / "numba")
        Path(folder, "indexes").mkdir()
        for index in CACHE_DIR.glob(f"indexes/{shipped_languages()['en'].version}.*.index"):
            shutil.copy(index, Path(folder, "indexes"))
        yield folder
