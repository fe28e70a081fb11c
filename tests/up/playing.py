"""Just enough of a client to show that a running Quince plays."""

import requests

from tests.support.processes import wait_for

BOARD = ["QU", *"ITE", *"SARN", *"LOPD", *"MECH"]


class Player:
    def __init__(self, url, name="Ann"):
        self.url = url
        self.headers = {}
        token = self.call("POST", "/players", {"name": name})["token"]
        self.headers = {"Authorization": f"Bearer {token}"}

    def call(self, method, path, body=None):
        url = f"{self.url}/v1{path}"
        response = requests.request(method, url, json=body, headers=self.headers, timeout=60)
        assert response.ok, response.text
        return response.json()

    def create_channel(self, board=BOARD, **rules):
        """Its path. It plays one round at once, and then stays in review."""
        rules = {"start_seconds": 0, "round_seconds": 3, "review_seconds": 600} | rules
        body = {"name": "Test", "rules": rules, "boards": [board]}
        return f"/channels/{self.call('POST', '/channels', body)['id']}"

    def wait_for_phase(self, channel, phase):
        wait_for(lambda: self.call("GET", channel)["phase"] == phase, phase)

    def start_round(self, words, **rules):
        channel = self.create_channel(**rules)
        self.call("PUT", f"{channel}/players/me")
        self.wait_for_phase(channel, "playing")
        self.call("POST", f"{channel}/rounds/1/words", {"words": words})
        return channel

    def play_round(self):
        """Play a whole round for 4 points, and return the channel's path."""
        channel = self.start_round(["quite", "solar"])
        self.wait_for_phase(channel, "review")
        results = self.call("GET", f"{channel}/rounds/1/results")
        assert [player["points"] for player in results["players"]] == [4]
        return channel
