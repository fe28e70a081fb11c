"""A client that follows the guide for client authors: it sends again until it is answered."""

import json
import threading
import time
import uuid

import requests

PATIENCE_SECONDS = 120


class Wire:
    def __init__(self, urls, random, token=None, outage=None):
        self.urls, self.random, self.token = urls, random, token
        self.outage = outage or threading.Event()
        """Set while the database is kept away."""
        self.session = requests.Session()
        self.session.trust_env = False
        self.tries = 0
        """How many the last request took. After more than one, an earlier copy may still arrive."""
        self.was_ever_resent = False

    def send(self, method, path, body=None, can_wait=True):
        """Returns the status and the JSON. What `can_wait` does so for as long as an outage lasts.

        Anything else then has one try, and gives 503.
        """
        headers = {"Idempotency-Key": uuid.uuid4().hex}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        deadline, self.tries = time.monotonic() + PATIENCE_SECONDS, 0
        while time.monotonic() < deadline:
            self.tries += 1
            url = self.random.choice(self.urls) + path
            try:
                reply = self.session.request(
                    method, url, json=body, headers=headers, timeout=(1, 3)
                )
            except requests.RequestException:
                reply = None
            if reply is not None and _is_too_soon(reply):
                time.sleep(int(reply.headers["Retry-After"]))
                continue
            if reply is not None and reply.status_code != 503:
                assert reply.status_code < 500, f"{method} {path} gave {reply.text}"
                return reply.status_code, reply.json() if reply.content else None
            self.was_ever_resent = True
            if self.outage.is_set():
                if not can_wait:
                    return 503, None
                deadline = time.monotonic() + PATIENCE_SECONDS
            time.sleep(0.1)
        raise TimeoutError(f"{method} {path} got no answer in {PATIENCE_SECONDS} s")

    def ok(self, method, path, body=None):
        status, document = self.send(method, path, body)
        assert status < 300, f"{method} {path} gave {document}"
        return document

    def player(self, name):
        made = self.ok("POST", "/v1/players", {"name": name})
        wire = Wire(self.urls, self.random, made["token"], self.outage)
        wire.id = made["id"]
        return wire

    def on_another_device(self):
        wire = Wire(self.urls, self.random, self.token, self.outage)
        wire.id = self.id
        return wire

    def poll(self, channel, after):
        return self.ok("GET", f"{channel}/events?after={after}&wait=1")["events"]

    def stream(self, channel, after):
        """Yield events until the connection fails or falls silent."""
        headers = {"Accept": "text/event-stream", "Last-Event-ID": str(after)}
        url = f"{self.random.choice(self.urls)}{channel}/events"
        try:
            with self.session.get(url, headers=headers, stream=True, timeout=(1, 3)) as reply:
                for frame in _frames(reply.iter_content(None) if reply.ok else []):
                    fields = dict(line.partition(": ")[::2] for line in frame.split("\n"))
                    if "data" in fields:
                        data = json.loads(fields["data"])
                        yield {"id": fields["id"], "type": fields["event"], "data": data}
        except requests.RequestException:
            pass
        time.sleep(0.1)


def _is_too_soon(reply):
    """A rate is waited for. A quota or a cap that honest play meets is a failure."""
    return reply.status_code == 429 and reply.json()["reason"] == "rate_limited"


def _frames(chunks):
    pending = b""
    for chunk in chunks:
        *whole, pending = (pending + chunk).split(b"\n\n")
        yield from (frame.decode() for frame in whole)
