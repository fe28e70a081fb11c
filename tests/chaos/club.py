"""One channel's people: three regulars, of whom the first is the host, and a guest now and then."""

import time

from tests.chaos.clients import enter_words, read_results
from tests.support.api import BOARD_A, padded

RULES = {"size": 4, "start_seconds": 0, "round_seconds": 1, "review_seconds": 1, "late_join": True}
TEAMS = ["Red", "Blue"]
FOCUS_WORDS = ["lopd", "solar", "mech"]
"""All are on board A, and the dictionary lacks the first."""

KINDS = [
    {"boards": [BOARD_A], "house_players": ["expert"], "rules": {"table_size": 3, "rounds": 2}},
    {"teams": TEAMS, "rules": {"unknown_words": "trust", "rounds": 3}},
    {"boards": [BOARD_A], "teams": TEAMS, "focus_words": FOCUS_WORDS, "rules": {"rounds": 2}},
    {"house_players": ["expert"], "rules": {"size": 5, "rated": True, "table_size": 3}},
    {"preset": "race", "boards": [BOARD_A], "house_players": ["expert"], "rules": {"rounds": 3}},
    {"house_players": ["expert"], "focus_words": FOCUS_WORDS, "rules": {"table_size": 2}},
    {"boards": [BOARD_A], "rules": {}},
    {"teams": TEAMS, "house_players": ["casual"], "rules": {"rounds": 5}},
    {"preset": "race", "boards": [padded("T R A P")], "teams": TEAMS, "rules": {"goal": "common"}},
]
"""On a written board the clients know real words. On dice they enter rows and columns."""


def channel_body(place):
    kind = KINDS[place % len(KINDS)]
    return kind | {"name": "Chaos", "rules": RULES | kind["rules"]}


class Club:
    def __init__(self, regulars, ledger):
        self.regulars, self.ledger, self.path = regulars, ledger, ledger.path
        self.host, self.guest = regulars[0], None
        self.random = self.host.random

    @property
    def players(self):
        return [*self.regulars, self.guest] if self.guest else self.regulars

    def play(self, stopping):
        while not stopping.is_set():
            for wire in self.players:
                channel = self._take_turn(wire)
            self._preside(channel)
            self._come_or_go(channel)
            time.sleep(0.3)

    def _take_turn(self, wire):
        channel = wire.ok("PUT", f"{self.path}/players/me")
        if channel["phase"] == "playing" and channel["me"]["playing"]:
            number, board = channel["round"]["number"], channel["round"]["board"]
            sheet, path = self.ledger.sheets[number, wire.id], f"{self.path}/rounds/{number}"
            may_delete = channel["round"]["rules"]["deletable"]
            enter_words(wire, path, board, sheet, may_delete, more=self.ledger.focus_words)
        elif channel["phase"] == "review":
            self._judge(wire, channel["round"]["number"])
        return channel

    def _judge(self, wire, number):
        """One ballot on each word, since a late copy of an earlier one would rightly undo a change.

        Some votes are on a teammate's word or another table's. Those must not count.
        """
        path = f"{self.path}/rounds/{number}"
        if not (results := read_results(wire, path)):
            return
        accept = self.random.random() < 0.7
        if wire is self.host and self.random.random() < 0.4:
            words = [each["word"] for player in results["players"] for each in player["words"]]
            if words and (word := self.random.choice(words)) not in self.ledger.rulings[number]:
                status, _ = wire.send("PUT", f"{path}/rulings/{word}", {"accept": not accept})
                self.ledger.rulings[number][word] = not accept, status == 200
                self.ledger.deeds["rulings"] += status == 200
        elif words := [it["word"] for it in results["questionable"] if it["player"] != wire.id]:
            cast = self.ledger.votes[number, word := self.random.choice(words)]
            if wire.id not in cast:
                status, _ = wire.send("PUT", f"{path}/votes/{word}", {"accept": accept})
                cast[wire.id] = accept, status == 200
                self.ledger.deeds["votes"] += status == 200

    def _preside(self, channel):
        """Begin each match. Now and then, throw the next board away or cut a phase short."""
        draw = self.random.random()
        if channel["phase"] == "finished":
            self.ledger.deeds["podiums"] += self._start()
        elif draw < 0.05:
            self.host.ok("PATCH", self.path, {"rules": {"wrap": self.random.random() < 0.5}})
        elif draw < 0.1:
            self._start()
        elif draw < 0.2 and channel["phase"] == "playing":
            self.host.ok("POST", f"{self.path}/stop")
            self.ledger.deeds["early stops"] += 1
        elif draw < 0.25 and channel["teams"]:
            seat = f"{self.path}/players/{self.random.choice(self.regulars).id}"
            self.host.ok("PATCH", seat, {"team": self.random.choice(TEAMS)})

    def _start(self):
        """Returns whether it did. Every seat may have lapsed while a request waited."""
        status, reply = self.host.send("POST", f"{self.path}/start")
        assert status < 300 or reply["code"] == "nobody_seated", reply
        return status < 300

    def _come_or_go(self, channel):
        """A guest comes in mid-round. In any phase, they leave for good or are removed."""
        draw = self.random.random()
        if not self.guest:
            if channel["phase"] == "playing":
                self.guest = self.host.player("Guest")
                self.ledger.deeds["late joiners"] += (
                    self._take_turn(self.guest)["phase"] == "playing"
                )
        elif draw < 0.15:
            self.host.ok("DELETE", f"{self.path}/players/{self.guest.id}")
            self.ledger.removed.add(self.guest.id)
            self.ledger.deeds["removals"] += 1
            self.guest = None
        elif draw < 0.2 and not self.guest.was_ever_resent:
            # A late copy of their joining would rightly seat them again.
            self.guest.ok("DELETE", f"{self.path}/players/me")
            self.guest = None
