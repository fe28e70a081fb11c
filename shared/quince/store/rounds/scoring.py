"""Closed rounds, as a scorer reads them."""

import json
from dataclasses import dataclass

from quince.rules.scoring import Tally
from quince.rules.words import Find
from quince.store.core.connection import Store
from quince.store.core.keys import key
from quince.store.rounds import scripts
from quince.store.rounds.records import Deal, Seat, load_finds, load_seat

WORDS_A_READ = 20_000
"""A round may hold a million words, and one read of them all would hold Redis up."""


@dataclass(frozen=True)
class ClosedRound:
    number: int
    ended_at: int
    deal: Deal
    roster: list[Seat]
    lists: dict[str, list[Find]]
    votes: dict[str, Tally]
    totals_before: dict[str, int]


@dataclass(frozen=True)
class PendingRound:
    """A revision of a round that has no results yet."""

    room: str
    id: str
    revision: int
    _reading: scripts.ClosedRoundReading
    _words: list[str]

    def round(self) -> ClosedRound:
        """Decoding may fail, like any other part of scoring."""
        fields, totals = self._reading.round, self._reading.totals
        deal = Deal.from_fields(fields)
        roster = sorted(map(load_seat, self._reading.roster), key=lambda seat: seat.since)
        finds = load_finds(self._words) | dict(deal.recordings)
        votes: dict[str, list[bool]] = {}
        for ballot, accept in self._reading.ballots.items():
            votes.setdefault(ballot.partition(" ")[0], []).append(accept)
        # After the first commit, the channel's totals hold this round's points already.
        if "totals_before" in fields:
            totals = json.loads(fields["totals_before"])
        return ClosedRound(
            number=int(fields["number"]),
            ended_at=int(fields["ended_at"]),
            deal=deal,
            roster=roster,
            lists={seat.id: finds.get(seat.id, []) for seat in roster},
            votes={word: Tally(sum(cast), len(cast) - sum(cast)) for word, cast in votes.items()},
            totals_before=totals,
        )


def pending_round(store: Store, room: str) -> PendingRound | None:
    reading = store.run(scripts.read_closed_round(room=room))
    if reading is None:
        return None
    # Should another round begin meanwhile, these words are wrong, but then the commit is refused.
    name, words = key("words", room=room), list[str]()
    while page := store.call("ZRANGE", name, len(words), len(words) + WORDS_A_READ - 1):
        words += page
    return PendingRound(room, reading.round["id"], int(reading.round["revision"]), reading, words)
