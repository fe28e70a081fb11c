"""One address stores all that it can in a small Redis, in each way. Can another still play?"""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from benchmarks.load import rig
from benchmarks.load.rig import Connection, Row
from benchmarks.load.stalls import BOARD_R
from benchmarks.sizes import full_or_tiny
from quince.live.core.connection import Store
from quince.live.operations import capacity, usage
from quince.play import storage

MAX_MEMORY = 40 * 2**20
SECONDS = full_or_tiny(35, 1)
"""Long enough for usage to be corrected, and the room that that gives to be taken again."""
CONNECTIONS = 4


async def _games(connection: Connection, token: str) -> None:
    rules = {"wrap": True, "round_seconds": None}
    await connection.call("POST", "/v1/games", {"board": BOARD_R, "rules": rules}, token)


async def _words(connection: Connection, token: str) -> None:
    rules = {"checking": "partial", "round_seconds": 20}
    game = await connection.call("POST", "/v1/games", {"board": BOARD_R[:9], "rules": rules}, token)
    for _ in range(10):
        words = ["".join(random.choices(BOARD_R[:9], k=64)) for _ in range(500)]
        await connection.call("POST", f"/v1/games/{game['id']}/words", {"words": words}, token)


async def _channels(connection: Connection, token: str) -> None:
    rules = {"wrap": True, "start_seconds": 0, "round_seconds": 1, "review_seconds": 1}
    made = [await connection.channel(token, rules=rules, boards=[BOARD_R]) for _ in range(10)]
    for channel in made:
        await connection.call("PUT", f"{channel}/players/me", token=token)


async def measure() -> list[Row]:
    """What each way has left is freed as an operator would, before the next is tried."""
    ways = {"games of 9,000 words": _games, "64-letter words": _words, "fast channels": _channels}
    rows = []
    with rig.stack(**rig.LIMITED) as stack:
        store = Store.connect(stack.redis.url)
        store.call("CONFIG SET", "maxmemory", MAX_MEMORY)
        for address, (name, way) in enumerate(ways.items(), start=1):
            greedy = asyncio.gather(
                *(_be_greedy(stack.port, address, way) for _ in range(CONNECTIONS))
            )
            peak = 0.0
            while not greedy.done():
                peak = max(peak, capacity.read(store).used / MAX_MEMORY)
                await asyncio.sleep(0.1)
            refusals = sum(await greedy)
            async with rig.connect(stack.port, address=0) as bystander:
                await bystander.channel(await bystander.player())
            rows.append(
                Row(
                    f"40 MB of Redis, and one address's {name}",
                    f"{peak:.0%} used at most; {refusals} refusals",
                    f"under {capacity.RESERVED_ABOVE:.0%}",
                    refusals > 0 and peak < capacity.RESERVED_ABOVE,
                )
            )
            subjects, _ = storage.removable(store, usage.largest(store, 1)[0].owner)
            storage.remove(store, subjects)
    return rows


async def _be_greedy(
    port: int, address: int, way: Callable[[Connection, str], Awaitable[None]]
) -> int:
    """Returns how often it was refused for a quota. With no new player, it uses an old one."""
    deadline, refusals, tokens = time.monotonic() + SECONDS, 0, []
    async with rig.connect(port, address) as connection:
        while time.monotonic() < deadline:
            with suppress(rig.RefusedError):
                tokens.append(await connection.player())
            try:
                await way(connection, tokens[-1])
            except rig.RefusedError as refusal:
                refusals += "quota" in str(refusal)
                await asyncio.sleep(0.2)
    return refusals
