"""A client for tests. Every response that it gets is checked against the contract."""

import gzip
import json
from contextlib import contextmanager
from dataclasses import dataclass

import requests

from tests.support import contract

BOARD_A = ["QU", "I", "T", "E", "S", "A", "R", "N", "L", "O", "P", "D", "M", "E", "C", "H"]

LONG_ROUND = {"start_seconds": 0, "round_seconds": 3600}


def padded(*rows):
    """A 4×4 board of these rows, filled out with X."""
    tiles = " ".join(rows).split()
    return tiles + ["X"] * (16 - len(tiles))


@dataclass
class Reply:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body) if self.body else None

    @property
    def problem(self):
        return self.status, self.json.get("code") if self.body else None


class Client:
    """`send` takes a method, a path, headers and a body, and returns a `Reply`."""

    def __init__(self, send, token=None, id=None):
        self.send, self.token, self.id = send, token, id

    @classmethod
    def of_app(cls, app):
        def send(method, path, headers, data):
            client = app.test_client(use_cookies=False)  # Or it would drop a Cookie header.
            response = client.open(path, method=method, headers=headers, data=data)
            body = response.data
            unpacked = gzip.decompress(body) if response.content_encoding == "gzip" else body
            return Reply(response.status_code, response.headers, unpacked)

        return cls(send)

    @classmethod
    def of_url(cls, url, **options):
        def send(method, path, headers, data):
            response = requests.request(
                method, url + path, headers=headers, data=data, timeout=45, **options
            )
            return Reply(response.status_code, response.headers, response.content)

        return cls(send)

    def at(self, address):
        """The same client at another address, for a lobby that trusts it as a proxy."""

        def send(method, path, headers, data):
            return self.send(method, path, headers | {"X-Forwarded-For": address}, data)

        return Client(send, self.token, self.id)

    def request(self, method, path, body=None, headers=None, data=None):
        sent = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None:
            sent["Content-Type"], data = "application/json", json.dumps(body)
        reply = self.send(method, path, sent | (headers or {}), data)
        contract.check_response(method, path, reply.status, reply.headers, reply.body)
        return reply

    def ok(self, method, path, body=None, headers=None):
        reply = self.request(method, path, body, headers)
        assert reply.status < 300, reply.json
        return reply.json

    def problem(self, method, path, body=None, headers=None):
        return self.request(method, path, body, headers).problem

    def get(self, path):
        return self.ok("GET", path)

    def player(self, name, **more):
        made = self.ok("POST", "/v1/players", {"name": name, **more})
        return Client(self.send, made["token"], made["id"])

    def channel(self, boards=(BOARD_A,), rules=None, **more):
        """Make a channel, and return its path."""
        body = {"name": "Test", "boards": list(boards), "rules": rules or {}, **more}
        return "/v1/channels/" + self.ok("POST", "/v1/channels", body)["id"]

    def playing(self, **rules):
        """On a live server: a new channel in which this player's long round has begun."""
        channel = self.channel(rules=LONG_ROUND | rules)
        self.join(channel)
        self.wait_for_event(channel, "round_started")
        return channel

    def game(self, **body):
        """Start a solo game, and return its path."""
        return "/v1/games/" + self.ok("POST", "/v1/games", body)["id"]

    def finish(self, game):
        """Give a game up, and return its results."""
        self.ok("POST", f"{game}/give-up")
        return self.get(f"{game}/results?wait=10")

    def join(self, channel):
        return self.ok("PUT", f"{channel}/players/me")

    def leave(self, channel):
        return self.ok("DELETE", f"{channel}/players/me")

    def enter(self, channel, *words, number=1):
        """Send words to a channel's round or a game, and return their verdicts."""
        round_ = channel if channel.startswith("/v1/games") else f"{channel}/rounds/{number}"
        reply = self.ok("POST", f"{round_}/words", {"words": words})
        return [each["verdict"] for each in reply["verdicts"]]

    def words(self, channel):
        return [each["word"] for each in self.get(channel)["me"]["words"]]

    def results(self, channel, number=1):
        return self.get(f"{channel}/rounds/{number}/results")

    def events(self, channel, after=0):
        return self.get(f"{channel}/events?after={after}")["events"]

    def wait_for_event(self, channel, kind, after=0, **data):
        """Long-poll a live server until such an event comes, and return it."""
        for _ in range(200):
            batch = self.get(f"{channel}/events?after={after}&wait=5")
            for event in batch["events"]:
                if event["type"] == kind and data.items() <= event["data"].items():
                    return event
            after = batch["cursor"]
        raise AssertionError(f"No {kind} came.")


def by_name(results, field="points"):
    return {player["name"]: player[field] for player in results["players"]}


def id_of(path):
    return path.rpartition("/")[2]


def kinds(events):
    return [event["type"] for event in events]


@contextmanager
def stream(url, headers=None, **options):
    headers = {"Accept": "text/event-stream", **(headers or {})}
    with requests.get(url, headers=headers, stream=True, timeout=45, **options) as response:
        assert response.headers["Content-Type"].startswith("text/event-stream")
        yield read_stream(response.iter_lines(chunk_size=None))


def until(events, kind):
    seen = []
    for event in events:
        seen.append(event)
        if event["type"] == kind:
            return seen
    raise AssertionError(f"The stream ended with no {kind}.")


def read_stream(lines):
    """Yield the events of a server-sent stream, each checked against the contract."""
    fields = {}
    for line in lines:
        name, _, value = line.decode().partition(": ")
        if name:
            fields[name] = value
        elif not line and "data" in fields:
            event = {
                "id": fields["id"],
                "type": fields["event"],
                "data": json.loads(fields["data"]),
            }
            contract.check_schema("Event", event | {"time": "2027-01-01T00:00:00.000Z"})
            fields = {}
            yield event
