"""The worst request of each kind: the most CPU that it takes a lobby without yielding."""

import json
import random
import tempfile
from http.client import HTTPConnection
from typing import Any

from benchmarks.load import rig
from benchmarks.load.rig import Row
from benchmarks.sizes import full_or_tiny
from tests.support.processes import NO_LIMITS, Stack, wait_for

MOST_MS = 50
PLAYERS = full_or_tiny(200, 2)
WORDS_EACH = 500
GAMES = full_or_tiny(6, 1)
BOARD_R = list("iromenesplitrelasdsitrnopsaeitacedsm")
"""Wrapped, it has over 9,000 words."""
LOOSE = {"checking": "partial", "wrap": True, "round_seconds": 3600}


class Lobby:
    def __init__(self, port: int) -> None:
        self._port = port
        self.worst: dict[str, tuple[float, int, int]] = {}
        """By name: milliseconds, status and bytes."""

    def send(
        self, method: str, path: str, body: object = None, token: str = ""
    ) -> tuple[int, bytes]:
        data = (
            body
            if isinstance(body, bytes)
            else json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
        )
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        connection = HTTPConnection("127.0.0.1", self._port, timeout=300)
        try:
            connection.request(method, path, None if body is None else data, headers)
            reply = connection.getresponse()
            return reply.status, reply.read()
        finally:
            connection.close()

    def call(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        status, data = self.send(method, path, body, token)
        if status >= 400:
            raise RuntimeError(f"{method} {path} gave {data[:300]!r}")
        return json.loads(data or "null")

    def wait(self, path: str, token: str = "", holding: bytes = b"") -> None:
        def ready() -> bool:
            status, data = self.send("GET", path, token=token)
            return status == 200 and holding in data

        wait_for(ready, path, 300)

    def time(
        self, name: str, route: str, body: object = None, token: str = "", status: int = 200
    ) -> bytes:
        method, path = route.split()
        self.send("GET", "/longest")
        got, data = self.send(method, path, body, token)
        if got != status:
            raise RuntimeError(f"{name} gave {got}: {data[:300]!r}")
        self.worst[name] = float(self.send("GET", "/longest")[1]) * 1000, got, len(data)
        return data

    def player(self, name: str = "Player") -> Any:
        return self.call("POST", "/v1/players", {"name": name})


async def measure() -> list[Row]:
    with (
        tempfile.TemporaryDirectory(prefix="quince-") as folder,
        Stack(folder, NO_LIMITS) as stack,
        rig.baseline("watched", stack) as (port, _),
    ):
        lobby = Lobby(port)
        for part in (_refusals, _setups, _games, _crowd):
            part(lobby, lobby.player()["token"])
    return [
        Row(f"Stall: {name}", f"{ms:.0f} ms, {size / 1000:,.0f} KB", f"{MOST_MS} ms", ms <= MOST_MS)
        for name, (ms, _, size) in lobby.worst.items()
    ]


def _junk(seed: int, count: int = 500) -> dict[str, list[str]]:
    """Words of the most letters that can have a path, which are the slowest to judge."""
    dice = random.Random(seed)
    return {"words": ["".join(dice.sample(BOARD_R, 36)) for _ in range(count)]}


def _refusals(lobby: Lobby, token: str) -> None:
    marks = "a" + "\u0301\u0316" * 60_000
    bodies: dict[str, dict[str, Any]] = {
        "80,000 empty boards": {"boards": [[]] * 80_000},
        "80,000 empty objects": {"boards": [{}] * 80_000},
        "3,600 wrong tiles": {"boards": [[0] * 36] * 100},
        "a tile of 120,000 accents": {"boards": [[marks] + ["a"] * 8]},
        "a name of 120,000 accents": {"name": marks},
        "25,000 unknown fields": dict.fromkeys(map(str, range(25_000)), 0),
    }
    for name, body in bodies.items():
        lobby.time(name, "POST /v1/channels", {"name": "A"} | body, token, 422)
    account = {"username": marks[:256], "password": marks[:256]}
    lobby.time("a wrong sign-in", "POST /v1/sessions", account, status=401)


def _setups(lobby: Lobby, token: str) -> None:
    for _ in range(full_or_tiny(19, 1)):
        game = lobby.call("POST", "/v1/games", {"board": ["e"] * 35 + ["s"]}, token)
    words = {"words": ["e" * n + "s" + "e" * (35 - n) for n in range(35)] * 14}
    route = f"POST /v1/games/{game['id']}/words"
    lobby.time("words on a board of one letter", route, words, token, 422)
    body = {
        "name": "A",
        "boards": [["e"] * 17 + ["x"] * 19] * 100,
        "focus_words": _junk(0, 200)["words"],
        "teams": [f"Team of a long name, number {n}" for n in range(20)],
        "rules": {"family_safe": True},
    }
    lobby.time("the largest channel", "POST /v1/channels", body, token, 201)
    lobby.time("a QR code", "POST /v1/qr-codes", {"text": "x" * 200}, token)
    listed = "\n".join(_junk(0, full_or_tiny(50_000, 5))["words"]).encode()
    lobby.time("a word list of 2 MB", "POST /v1/word-lists/preview", listed, token)
    for _ in range(full_or_tiny(100, 1)):
        lobby.call("POST", "/v1/channels", {"name": "A"}, token)
    for path in (
        "/v1/channels?limit=100",
        "/v1/languages",
        "/v1/words/en/set",
        "/metrics",
    ):
        lobby.time(path, f"GET {path}")


def _games(lobby: Lobby, token: str) -> None:
    body = {"board": BOARD_R, "rules": {"wrap": True, "hints": True, "unknown_words": "reject"}}
    made = lobby.time("a game with hints on 9,000 words", "POST /v1/games", body, token, 201)
    game = f"/v1/games/{json.loads(made)['id']}"
    lobby.time("  its first word", f"POST {game}/words", {"words": ["line"]}, token)
    lobby.time("  a hint", f"POST {game}/hint", token=token)
    lobby.call("POST", f"{game}/give-up", token=token)
    solution = lobby.call("GET", f"{game}/results?wait=10", token=token)["solution"]
    longest = [each["word"] for each in solution[:5000]]
    for _ in range(GAMES):
        made = lobby.call("POST", "/v1/games", {"board": BOARD_R, "rules": LOOSE}, token)
        game = f"/v1/games/{made['id']}"
        lobby.time("500 long words", f"POST {game}/words", _junk(0), token)
        for at in range(0, 4500, 500):
            lobby.call("POST", f"{game}/words", {"words": longest[at : at + 500]}, token)
        lobby.time("a game of 5,000 words", f"POST {game}/give-up", token=token)
    lobby.wait(f"{game}/results", token)
    lobby.time("  its results", f"GET {game}/results", token=token)
    made = lobby.time("  a challenge of it", f"POST {game}/challenge", token=token, status=201)
    challenge = json.loads(made)["id"]
    lobby.time("  reading that", f"GET /v1/challenges/{challenge}")
    lobby.time("  taking it up", "POST /v1/games", {"challenge": challenge}, token, 201)
    lobby.wait("/v1/me/history", token, game[-16:].encode())
    for path in ("games", "me/history", "me/stats", "me/missed-words", "me/export"):
        lobby.time(f"/v1/{path}, after {GAMES} such games", f"GET /v1/{path}", token=token)


def _crowd(lobby: Lobby, host: str) -> None:
    rules = LOOSE | {"max_players": PLAYERS, "start_seconds": None, "review_seconds": None}
    # Private, since a listed channel sets these sheets aside.
    body = {"name": "A", "private": True, "boards": [BOARD_R], "rules": rules | {"rounds": 1}}
    channel = "/v1/channels/" + lobby.call("POST", "/v1/channels", body, host)["id"]
    players = [lobby.player(f"Player with a long name, no. {n}") for n in range(PLAYERS)]
    for each in players:
        lobby.call("PUT", f"{channel}/players/me", token=each["token"])
    lobby.call("POST", f"{channel}/start", token=host)
    lobby.wait(channel, holding=b'"phase":"playing"')
    for seed, each in enumerate(players):
        dice = random.Random(seed)
        words = ["".join(dice.choices("mpco", k=40)) for _ in range(WORDS_EACH)]
        lobby.call("POST", f"{channel}/rounds/1/words", {"words": words}, each["token"])
    lobby.time(f"a channel of {PLAYERS}", f"GET {channel}", token=each["token"])
    lobby.time("  its log", f"GET {channel}/events?after=0")
    lobby.call("POST", f"{channel}/stop", token=host)
    results = f"{channel}/rounds/1/results"
    lobby.wait(results)
    lobby.time(f"  results of {PLAYERS * WORDS_EACH:,} words", f"GET {results}")
    lobby.time(
        "  making it family-safe", f"PATCH {channel}", {"rules": {"family_safe": True}}, host
    )
    lobby.call("PATCH", channel, {"rules": {"family_safe": False}}, host)
    lobby.call("PATCH", f"{channel}/players/{each['id']}", {"name": "Renamed"}, host)
    lobby.time("  those results, edited", f"GET {results}")
    for path in ("standings", "matches", "rounds", "report", "report.csv"):
        lobby.time(f"  its {path}", f"GET {channel}/{path}", token=host)
    lobby.time("  deleting one of its players", "DELETE /v1/me", token=each["token"], status=204)
