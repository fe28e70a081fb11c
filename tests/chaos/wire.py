"""A client that follows the guide for client authors: it sends again until it is answered."""

import json
import time
import uuid

import requests

PATIENCE_SECONDS = 120


class Wire:
    def __init__(self, urls, random, token=None):
        self.urls, self.random, self.token = urls, random, token
        self.session = requests.Session()
        self.session.trust_env = False
        self.tries = 0
        """How many the last request took. After more than one, an earlier copy may still arrive."""
        self.was_ever_resent = False

    def send(self, method, path, body=None):
        """Returns the status and the JSON."""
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
            if reply is not None and reply.status_code != 503:
                assert reply.status_code < 500, f"{method} {path} gave {reply.text}"
                return reply.status_code, reply.json() if reply.content else None
            self.was_ever_resent = True
            time.sleep(0.1)
        raise TimeoutError(f"{method} {path} got no answer in {PATIENCE_SECONDS} s")

    def ok(self, method, path, body=None):
        status, document = self.send(method, path, body)
        assert status < 300, f"{method} {path} gave {document}"
        return document

    def player(self, name):
        made = self.ok("POST", "/v1/players", {"name": name})
        wire = Wire(self.urls, self.random, made["token"])
        wire.id = made["id"]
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


def _frames(chunks):
    pending = b""
    for chunk in chunks:
        *whole, pending = (pending + chunk).split(b"\n\n")
        yield from (frame.decode() for frame in whole)
