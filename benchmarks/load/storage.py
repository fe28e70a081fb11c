"""What a player and a finished solo game of 20 words take in Redis, until SQL has the game."""

import redis

from benchmarks.load import rig
from benchmarks.load.rig import Connection, Row
from benchmarks.sizes import full_or_tiny

COUNT = full_or_tiny(500, 2)


async def measure() -> list[Row]:
    with rig.stack() as stack, redis.Redis.from_url(stack.redis.url) as store:

        def used() -> int:
            return sum(
                store.memory_usage(key, samples=0) or 0 for key in store.scan_iter("quince:*", 1000)
            )

        async with rig.connect(stack.port) as connection:
            await _play(connection, await connection.player())
            empty = used()
            tokens = [await connection.player() for _ in range(COUNT)]
            with_players = used()
            # With no way to the database, neither an archivist nor a lobby can take a game there.
            stack.stop("archivist")
            store.hset("quince:archive", "id", "another")
            for token in tokens:
                await _play(connection, token)
            sizes = (with_players - empty) / COUNT / 1000, (used() - with_players) / COUNT / 1000
    return [Row("Stored: a player, a finished game", "{:.1f} KB, {:.1f} KB".format(*sizes))]


async def _play(connection: Connection, token: str) -> None:
    game = await connection.call("POST", "/v1/games", {"rules": {"checking": "partial"}}, token)
    path, tiles = f"/v1/games/{game['id']}", game["board"]["tiles"]
    words = ["".join(tiles[at : at + length]) for at in range(10) for length in (4, 5)]
    await connection.call("POST", f"{path}/words", {"words": words}, token)
    await connection.call("POST", f"{path}/give-up", token=token)
    await connection.call("GET", f"{path}/results?wait=10", token=token)
