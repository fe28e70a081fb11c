"""Twenty minutes of quick rounds and dropped streams. Memory should level off.

A channel fills its last 1,000 events in about 10 minutes.
"""

import asyncio
import time
from contextlib import suppress

import redis

from benchmarks.load import rig
from benchmarks.load.rig import Row
from benchmarks.sizes import full_or_tiny

MINUTES = full_or_tiny(20, 0.05)
CHANNELS = full_or_tiny(10, 1)
RULES = {"start_seconds": 0, "round_seconds": 1, "review_seconds": 1, "checking": "partial"}


async def measure() -> list[Row]:
    with rig.stack() as stack, redis.Redis.from_url(stack.redis.url) as store:
        services = rig.everything_in(stack)[1:]
        until = time.monotonic() + MINUTES * 60
        playing = asyncio.gather(*(_play(stack.port, until) for _ in range(CHANNELS)))
        stored, resident = [], []
        for _ in range(5):
            await asyncio.sleep(MINUTES * 60 / 5 * 0.99)
            stored.append(store.info("memory")["used_memory"] / 1e6)
            resident.append(rig.resident_bytes(services) / 1e6)
        await playing

    def row(name: str, sizes: list[float]) -> Row:
        shown = ", ".join(f"{size:.1f}" for size in sizes)
        return Row(name, f"{shown} MB", "last step under 2%", sizes[-1] < 1.02 * sizes[-2])

    return [
        row(f"Soak: Redis, each {MINUTES / 5:g} minutes", stored),
        row("  the services", resident),
    ]


async def _play(port: int, until: float) -> None:
    """Each round has a new player, who opens a stream, enters a word, and deletes themselves."""
    async with rig.connect(port) as connection:
        host = await connection.player()
        channel = await connection.channel(host, rules=RULES | {"late_join": True})
        while time.monotonic() < until:
            await connection.call("PUT", f"{channel}/players/me", token=host)
            guest = await connection.player()
            state = await connection.call("PUT", f"{channel}/players/me", token=guest)
            async with rig.connect(port) as listener:
                await listener.exchange(
                    rig.encode("GET", f"{channel}/events", Accept="text/event-stream")
                )
                round_ = (await connection.event(channel, "round_started", state["cursor"]))["data"]
                words = {"words": ["".join(round_["board"]["tiles"][:5])]}
                with suppress(RuntimeError):  # On a slow machine the round may be over.
                    await connection.call(
                        "POST", f"{channel}/rounds/{round_['number']}/words", words, guest
                    )
            await connection.call("DELETE", "/v1/me", token=guest)
