"""The heaviest things that one address can ask for. Each prepares, and then gives its steps."""

import asyncio
import json
import random
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from benchmarks.load import rig
from benchmarks.sizes import full_or_tiny
from quince.lexicon.shipped import shipped_languages
from quince_services.lobby.http.limits import OPEN_CHANNELS
from tests.support.spelling import SPELLING_LISTS

BOARD_R = list("iromenesplitrelasdsitrnopsaeitacedsm")
"""Wrapped, it has over 9,000 words."""
QUICK = {"start_seconds": 0, "round_seconds": 1, "review_seconds": 1}
WIDE = {"size": 6, "wrap": True, "min_length": 3}
TO_ORDER = {**WIDE, "density": "rich", "long_word": 12}
PLAYERS, UNKNOWN_WORDS, VOTERS = full_or_tiny((200, 550, 20), (3, 550, 2))
SOLO_PLAYERS = full_or_tiny(100, 1)

Step = Callable[[], Awaitable[bool]]
"""It is repeated for as long as the measurement lasts, and says whether it got something done."""


class Work(NamedTuple):
    steps: list[Step]
    unit: str = ""


connect = partial(rig.connect, address=0)


async def _try(port: int, method: str, path: str, body: object, token: str) -> bytes | None:
    """The reply's body, or None if the request was refused."""
    try:
        async with connect(port) as connection:
            request = connection.encode(method, path, body, token, Accept_Encoding="gzip")
            return (await connection.exchange(request))[1]
    except rig.RefusedError:
        await asyncio.sleep(0.25)
        return None


async def _nothing(_port: int) -> Work:
    return Work([])


async def _rounds(port: int, setups: list[dict[str, Any]]) -> Work:
    """A channel for each setup, with a player who stays seated."""
    steps: list[Step] = []
    async with connect(port) as connection:
        for number, setup in enumerate(full_or_tiny(setups, setups[:1])):
            if number % (OPEN_CHANNELS // 2) == 0:
                token = await connection.player()
            channel = await connection.channel(token, **{"rules": QUICK} | setup)
            steps.append(_sitting(port, channel, token))
    return Work(steps, "rounds")


def _sitting(port: int, channel: str, token: str) -> Step:
    rounds = 0

    async def step() -> bool:
        nonlocal rounds
        before = rounds
        await asyncio.sleep(random.uniform(1, 3))
        if reply := await _try(port, "PUT", f"{channel}/players/me", None, token):
            rounds = (json.loads(reply)["round"] or {}).get("number", rounds)
        return rounds > before

    return step


async def _votes(port: int) -> Work:
    """The host ends the round as soon as the words are in, so its first scoring is measured too."""
    chance = random.Random(1)
    lists = [
        ["".join(chance.choices(rig.RICH_BOARD, k=12)) for _ in range(UNKNOWN_WORDS)]
        for _ in range(PLAYERS)
    ]
    rules = {"start_seconds": None, "review_seconds": 600, "checking": "partial"}
    async with connect(port) as connection:
        tokens = [await connection.player() for _ in lists]
        # Private, since a listed channel sets these sheets aside.
        channel = await connection.channel(
            tokens[0], rules=rules | {"max_players": PLAYERS}, boards=[rig.RICH_BOARD], private=True
        )
        for token in tokens:
            await connection.call("PUT", f"{channel}/players/me", token=token)
        await connection.call("POST", f"{channel}/start", token=tokens[0])
        await connection.event(channel, "round_started")
        for token, words in zip(tokens, lists, strict=True):
            for part in (words[:500], words[500:]):
                await connection.call("POST", f"{channel}/rounds/1/words", {"words": part}, token)
        await connection.call("POST", f"{channel}/stop", token=tokens[0])

    async def step(kind: str, token: str) -> bool:
        path = f"{channel}/rounds/1/{kind}/{chance.choice(chance.choice(lists[VOTERS:]))}"
        return bool(await _try(port, "PUT", path, {"accept": True}, token))

    voting: list[Step] = [partial(step, "votes", token) for token in tokens[1:VOTERS]]
    return Work([partial(step, "rulings", tokens[0]), *voting], "ballots")


async def _games(port: int, body: dict[str, Any]) -> Work:
    async def step(token: str) -> bool:
        if reply := await _try(port, "POST", "/v1/games", body, token):
            await _try(port, "POST", f"/v1/games/{json.loads(reply)['id']}/give-up", None, token)
        return bool(reply)

    async with connect(port) as connection:
        return Work(
            [partial(step, await connection.player()) for _ in range(SOLO_PLAYERS)], "games"
        )


HOUSE = {"house_players": ["expert"] * 8}
HOGS: dict[str, Callable[[int], Awaitable[Work]]] = {
    "nothing": _nothing,
    "40 channels on board R": partial(
        _rounds, setups=[{"rules": QUICK | WIDE, "boards": [BOARD_R], **HOUSE}] * 40
    ),
    "40 made to order": partial(_rounds, setups=[{"rules": QUICK | TO_ORDER}] * 40),
    "40 with focus words": partial(_rounds, setups=[{"focus_words": SPELLING_LISTS["long"]}] * 40),
    "500 plain channels": partial(_rounds, setups=[HOUSE] * 500),
    "votes on 110,000 words": _votes,
    "solo games made to order": partial(_games, body={"rules": TO_ORDER}),
    "puzzles": partial(_games, body={"preset": "puzzle"}),
    "first indexes": partial(
        _rounds, setups=[{"language": each} for each in shipped_languages() if each != "en"]
    ),
}
