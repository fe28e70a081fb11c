"""A thousand groups of five, whose contests are all due at the same instant.

In each, four have played a dealt 5×5 board, and the fifth is still playing at the deadline.
Meanwhile a channel plays one-second rounds.
"""

import asyncio
import time
from datetime import UTC, datetime
from random import Random

from sqlalchemy import create_engine, func, select

from benchmarks.load import rig
from benchmarks.load.channels import Cost, add_lateness
from benchmarks.load.rig import Connection, Row
from benchmarks.sizes import full_or_tiny
from quince.groups.contests import UNCLOSED
from quince.groups.tables import contests

GROUPS = full_or_tiny(1000, 2)
CONNECTIONS = 4
WORDS = 20
RULES = {"start_seconds": 1, "round_seconds": 1, "review_seconds": 1}


async def measure() -> list[Row]:
    with rig.stack() as stack:
        shares = [range(first, GROUPS, CONNECTIONS) for first in range(CONNECTIONS)]
        made = await asyncio.gather(*(_set_up(stack.port, each) for each in shares))
        due = time.time() + 5 + GROUPS / 15
        await asyncio.gather(*(_set_deadline(stack.port, each, due) for each in made))
        await asyncio.sleep(due - time.time() - 3)
        async with rig.connect(stack.port) as connection:
            token, database = await connection.player(), create_engine(stack.archive)
            channel = await connection.channel(token, rules=RULES)
            with database.connect() as db:
                while db.scalar(select(func.count()).select_from(contests).where(UNCLOSED)):
                    db.rollback()
                    await connection.call("PUT", f"{channel}/players/me", token=token)
                    await asyncio.sleep(0.5)
            seconds, cost = time.time() - due, Cost(0, 0, 0, [], [])
            await connection.call("PUT", f"{channel}/players/me", token=token)
            await connection.event(channel, "round_started")
            add_lateness(
                (await connection.call("GET", f"{channel}/events?after=0"))["events"], cost
            )
            for path, owner in (each for share in made for each in share):
                results = await connection.call("GET", f"{path}/results", token=owner)
                assert [bool(it["words"]) for it in results["players"]] == [True] * 5
    late = max(cost.starts)
    return [
        Row(f"The last results of {GROUPS:,} contests", f"{seconds:.0f} s", "60 s", seconds <= 60),
        Row("  a channel's worst start meanwhile", f"{late:.0f} ms", "250 ms", late <= 250),
    ]


async def _set_up(port: int, places: range) -> list[tuple[str, str]]:
    """Returns each contest's path, and its owner's token."""
    async with rig.connect(port) as connection:
        return [await _play(connection, Random(place)) for place in places]


async def _play(connection: Connection, random: Random) -> tuple[str, str]:
    call, (owner, *others) = connection.call, [await connection.player() for _ in range(5)]
    made = await call("POST", "/v1/groups", {"name": "Load", "kind": "club"}, owner)
    group = f"/v1/groups/{made['id']}"
    invitation = {"invitation": (await call("POST", f"{group}/invitation", None, owner))["code"]}
    for token in others:
        await call("PUT", f"{group}/members/me", invitation, token)
    # Clients know no words of a dealt board, so under these rules any path is taken.
    rules = {"round_seconds": None, "unknown_words": "trust"}
    body = {"name": "Load", "due_at": _text(time.time() + 86_400), "rules": rules}
    contest = (await call("POST", f"{group}/contests", body, owner))["id"]
    for token in (owner, *others):
        game = await call("POST", "/v1/games", {"contest": contest}, token)
        words = {"words": random.sample(_lines(game["board"]["tiles"]), WORDS)}
        await call("POST", f"/v1/games/{game['id']}/words", words, token)
        if token != others[-1]:
            await call("POST", f"/v1/games/{game['id']}/give-up", None, token)
    return f"/v1/contests/{contest}", owner


def _lines(tiles: list[str]) -> list[str]:
    rows = [tiles[start : start + 5] for start in range(0, 25, 5)]
    lines = [line[::step] for line in (*rows, *zip(*rows, strict=True)) for step in (1, -1)]
    return sorted({"".join(line[skip:]).lower() for line in lines for skip in (0, 1)})


async def _set_deadline(port: int, made: list[tuple[str, str]], due: float) -> None:
    async with rig.connect(port) as connection:
        for path, owner in made:
            await connection.call("PATCH", path, {"due_at": _text(due)}, owner)


def _text(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
