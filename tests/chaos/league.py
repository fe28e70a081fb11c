"""A group of three, who set and play one short contest after another."""

import time

from tests.chaos.clients import enter_words
from tests.chaos.ledger import ContestLedger
from tests.support.api import BOARD_A
from tests.support.groups import iso

SECONDS = 5


class League:
    def __init__(self, members, ledger):
        self.members, self.ledger, self.owner = members, ledger, members[0]
        made = self.owner.ok("POST", "/v1/groups", {"name": "Chaos", "kind": "club"})
        self.path = f"/v1/groups/{made['id']}"
        code = self.owner.ok("POST", f"{self.path}/invitation")["code"]
        for wire in members[1:]:
            wire.ok("PUT", f"{self.path}/members/me", {"invitation": code})

    def play(self, stopping):
        while not stopping.is_set():
            self.play_one()
            time.sleep(1)

    def play_one(self, may_finish=True):
        """Returns its deadline. Some games are given up, and the others run into that."""
        due = time.time() + SECONDS
        body = {"name": "Cup", "due_at": iso(due * 1000), "boards": [BOARD_A]}
        status, made = self.owner.send("POST", f"{self.path}/contests", body)
        if status != 201:
            assert list(made["errors"]) == ["due_at"], made  # A fault outlasted it.
            return due
        self.ledger.contests[made["id"]] = contest = ContestLedger()
        for wire in self.members:
            status, game = wire.send("POST", "/v1/games", {"contest": made["id"]})
            if status >= 400:
                assert game["code"] in ("contest_not_open", "contest_played"), game
                continue
            path = f"/v1/games/{game['id']}"
            enter_words(wire, path, game["board"], contest.sheets[wire.id], may_delete=False)
            if may_finish and wire.random.random() < 0.7:
                wire.ok("POST", f"{path}/give-up")
        return due

    def has_closed_all(self):
        return not self.owner.ok("GET", f"{self.path}/contests?state=open")["items"]

    def read_results(self):
        for its_id, contest in self.ledger.contests.items():
            status, results = self.owner.send("GET", f"/v1/contests/{its_id}/results")
            # A fault may have outlasted it, so that nobody played.
            assert status == 200 or results["reason"] == "no_such_board", results
            contest.results = results if status == 200 else {"players": []}
        self.ledger.standings = self.owner.ok("GET", f"{self.path}/standings")["items"]
