"""Two thousand busy channels against two hundred.

A busy channel has two players on dealt 5×5 boards, and a round each minute. Each ten seconds one of
them reads the channel and enters a word.
"""

import asyncio
import time
from datetime import datetime
from typing import Any, NamedTuple

import redis

from benchmarks.load import rig
from benchmarks.load.rig import Connection, Row
from benchmarks.sizes import full_or_tiny
from quince.rules.ruleset import GRACE_MS

FEW, MANY = full_or_tiny((200, 2000), (2, 2))
ROUND_SECONDS, REVIEW_SECONDS, VISIT_SECONDS = full_or_tiny((50, 9, 10), (1, 1, 1))
CYCLE_SECONDS = ROUND_SECONDS + 1 + REVIEW_SECONDS
RULES = {
    "start_seconds": 2,
    "round_seconds": ROUND_SECONDS,
    "review_seconds": REVIEW_SECONDS,
    "checking": "partial",
}
CONNECTIONS = 20


class Cost(NamedTuple):
    cores: float
    redis_cores: float
    bytes: int
    starts: list[float]
    closes: list[float]


async def measure() -> list[Row]:
    few, many = await _cost(FEW), await _cost(MANY)
    cpu, memory = many.cores / few.cores, many.bytes / few.bytes
    rows = [
        Row(
            f"CPU of {MANY:,} busy channels against {FEW}",
            f"{cpu:.1f}× ({many.cores:.2f} against {few.cores:.2f} cores)",
            "12× or less",
            cpu <= 12,
        ),
        Row(
            "  Redis's part of that", f"{many.redis_cores:.2f} against {few.redis_cores:.2f} cores"
        ),
        Row(
            "  memory above idle",
            f"{memory:.1f}× ({many.bytes / 1e6:.0f} MB against {few.bytes / 1e6:.0f} MB)",
            "12× or less",
            memory <= 12,
        ),
    ]
    for count, cost in ((FEW, few), (MANY, many)):
        for what, late in (("starts", cost.starts), ("closes", cost.closes)):
            p50, p99 = (rig.percentile(late, share) for share in (0.5, 0.99))
            rows.append(Row(f"  late {what} with {count:,}", f"p50 {p50:.0f} ms, p99 {p99:.0f} ms"))
    return rows


async def _cost(count: int) -> Cost:
    """Channels open evenly over one cycle, and the next cycle is measured."""
    with rig.stack() as stack, redis.Redis.from_url(stack.redis.url) as store:
        processes = rig.everything_in(stack)

        def memory() -> int:
            return rig.resident_bytes(processes[1:]) + int(store.info("memory")["used_memory"])

        idle, start = memory(), time.monotonic()
        places = [range(first, count, CONNECTIONS) for first in range(CONNECTIONS)]
        playing = asyncio.gather(*(_play(stack.port, each, count, start) for each in places))
        await asyncio.sleep(CYCLE_SECONDS)
        cpu, redis_cpu = rig.cpu_seconds(processes), rig.cpu_seconds(processes[:1])
        await asyncio.sleep(CYCLE_SECONDS)
        cores = (rig.cpu_seconds(processes) - cpu) / CYCLE_SECONDS
        redis_cores = (rig.cpu_seconds(processes[:1]) - redis_cpu) / CYCLE_SECONDS
        cost = Cost(cores, redis_cores, memory() - idle, [], [])
        paths = [path for share in await playing for path in share]
        async with rig.connect(stack.port) as connection:
            for path in paths:
                await connection.event(path, "round_ended")
                add_lateness(
                    (await connection.call("GET", f"{path}/events?after=0"))["events"], cost
                )
    return cost


async def _play(port: int, places: range, count: int, start: float) -> list[str]:
    visits = sorted(
        (place / count * CYCLE_SECONDS + turn * VISIT_SECONDS, turn, place)
        for place in places
        for turn in range(2 * CYCLE_SECONDS // VISIT_SECONDS)
    )
    opened: dict[int, tuple[str, list[str]]] = {}
    for at, turn, place in visits:
        if at < 2 * CYCLE_SECONDS:
            await asyncio.sleep(start + at - time.monotonic())
            async with rig.connect(port) as connection:
                if turn == 0:
                    opened[place] = await _open(connection)
                else:
                    await _visit(connection, opened[place][0], opened[place][1][turn % 2], turn)
    return [path for path, _ in opened.values()]


async def _open(connection: Connection) -> tuple[str, list[str]]:
    tokens = [await connection.player(), await connection.player()]
    path = await connection.channel(tokens[0], rules=RULES)
    for token in tokens:
        await connection.call("PUT", f"{path}/players/me", token=token)
    return path, tokens


async def _visit(connection: Connection, path: str, token: str, turn: int) -> None:
    channel = await connection.call("GET", path, token=token)
    if channel["phase"] == "playing" and channel["remaining_ms"] > 1000:
        round_ = channel["round"]
        word = "".join(round_["board"]["tiles"][turn : turn + 5])
        await connection.call(
            "POST", f"{path}/rounds/{round_['number']}/words", {"words": [word]}, token
        )


def add_lateness(events: list[Any], cost: Cost) -> None:
    def ms(time_: str) -> float:
        return datetime.fromisoformat(time_).timestamp() * 1000

    due = 0.0
    for event in events:
        if event["type"] == "round_started":
            cost.starts.append(ms(event["time"]) - due)
        elif event["type"] == "round_ended":
            cost.closes.append(ms(event["time"]) - due - GRACE_MS)
        if event["data"].get("ends_at"):
            due = ms(event["data"]["ends_at"])
