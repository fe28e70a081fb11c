"""A Quince player that needs only Python and the HTTP API. Copy it, and make it cleverer.

    python examples/bot.py --words /usr/share/dict/words

Without a list it starts with a handful of words, and learns each round's solution.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

FIRST_WORDS = """
    ante date dent earn ears east eats lane late lean line near neat nest nets note oats rain rate
    rent rest rise rite rose rote sane seat seen sent site sore star tale tare tear teas teen tees
    tens tern tier ties tile tine tins tire toes tone tons tore tree
"""


class Refused(Exception):
    """The server said no. The message holds its `code` and `detail`."""


class Client:
    def __init__(self, url: str, name: str) -> None:
        self.url = f"{url.rstrip('/')}/v1"
        self.headers = {"Content-Type": "application/json"}
        player = self.call("POST", "/players", {"name": name, "bot": True}, tries=1)
        self.id = player["id"]
        self.headers["Authorization"] = f"Bearer {player['token']}"

    def call(self, method: str, path: str, body: object = None, tries: int = 30) -> Any:
        """It is safe to send a request again, so the bot plays on through a restart."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + path, data, self.headers, method=method)
        while True:
            tries -= 1
            try:
                with urlopen(request, timeout=40) as response:
                    return json.loads(response.read() or "null")
            except HTTPError as error:
                if "Retry-After" not in error.headers or not tries:
                    problem = json.load(error)
                    raise Refused(f"{problem['code']}: {problem['detail']}") from None
                time.sleep(int(error.headers["Retry-After"]))
            except OSError:
                if not tries:
                    raise
                time.sleep(1)

    def events(self, channel: str, cursor: str) -> Iterator[tuple[str, Any]]:
        while True:
            page = self.call("GET", f"{channel}/events?after={cursor}&wait=30")
            yield from ((event["type"], event["data"]) for event in page["events"])
            cursor = page["cursor"]


def find_words(board: dict[str, Any], known: set[str]) -> set[str]:
    size, tiles = board["size"], [tile.lower() for tile in board["tiles"]]
    beginnings = {word[:end] for word in known for end in range(1, len(word) + 1)}

    def touch(a: int, b: int) -> bool:
        steps = (abs(a // size - b // size), abs(a % size - b % size))
        return all(step <= 1 or (board["wrap"] and step == size - 1) for step in steps)

    def walk(text: str, path: list[int]) -> Iterator[str]:
        yield text
        for cell, tile in enumerate(tiles):
            if (
                text + tile in beginnings
                and cell not in path
                and (not path or touch(path[-1], cell))
            ):
                yield from walk(text + tile, [*path, cell])

    return known.intersection(walk("", []))


def play(client: Client, channel: str, known: set[str]) -> Iterator[str]:
    """Take a seat, play every round, and say how each one went."""

    def send_words(round_: dict[str, Any]) -> None:
        found = find_words(round_["board"], known)
        words = sorted(word for word in found if len(word) >= round_["rules"]["min_length"])
        for start in range(0, len(words), 500):
            batch = {"words": words[start : start + 500]}
            try:
                client.call("POST", f"{channel}/rounds/{round_['number']}/words", batch)
            except Refused as refusal:  # too late, most likely; there will be another round
                print(refusal, file=sys.stderr)

    seat = client.call("PUT", f"{channel}/players/me")
    print(f"Joined {seat['name']}. Waiting for a round.", flush=True)
    if seat["phase"] == "playing" and seat["me"]["playing"]:
        send_words(seat["round"])
    for kind, data in client.events(channel, seat["cursor"]):
        if kind == "round_started":
            send_words(data)
        elif kind == "results_ready":
            results = client.call("GET", f"{channel}/rounds/{data['number']}/results")
            known.update(entry["word"] for entry in results["solution"])
            for me in (player for player in results["players"] if player["id"] == client.id):
                yield f"Round {data['number']}: {len(me['words'])} words, {me['points']} points"
        elif kind == "channel_closed":
            return


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Quince.")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--channel", default="bots", help="a channel's id")
    parser.add_argument("--name", default="Example bot")
    parser.add_argument("--words", type=Path, help="a file with one word a line")
    parser.add_argument("--rounds", type=int, help="leave after this many")
    options = parser.parse_args()
    channel = f"/channels/{options.channel}"
    try:
        text = options.words.read_text("utf-8-sig", "replace") if options.words else FIRST_WORDS
        client = Client(options.url, options.name)
        with suppress(KeyboardInterrupt):
            for count, report in enumerate(play(client, channel, set(text.lower().split())), 1):
                print(report, flush=True)
                if count == options.rounds:
                    break
        client.call("DELETE", f"{channel}/players/me", tries=1)
    except (Refused, OSError, ValueError) as error:
        sys.exit(f"Cannot play at {options.url}: {error}")


if __name__ == "__main__":
    main()
