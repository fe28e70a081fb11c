"""Closed rounds, as a scorer reads them."""

from dataclasses import dataclass, field
from functools import partial

import msgspec

from quince.live.core.connection import Store
from quince.live.core.keys import key, room_kind
from quince.live.rounds import scripts
from quince.live.rounds.records import Deal, Seat, load_finds, load_seat
from quince.live.rounds.results import read_packed
from quince.rules.results import MatchPlace, RatingChange
from quince.rules.tables import draw_tables
from quince.rules.words import Find

WORDS_A_READ = 5000
"""A round may hold a million words, and one read of them all would hold Redis up."""


HOST = "!"
"""Who cast a ballot that is a ruling."""


@dataclass(frozen=True)
class Sums:
    """The points of some rounds together."""

    players: dict[str, int] = field(default_factory=dict)
    teams: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Basis:
    """What a round's first scoring settles, and each later one starts from again.

    By then the channel's sums hold this round's points, and a player may have been removed.
    """

    season: Sums = field(default_factory=Sums)
    match: Sums = field(default_factory=Sums)
    tables: dict[str, int] = field(default_factory=dict)
    ratings: dict[str, RatingChange] | None = None
    """None until the round has been rated, which happens once."""


@dataclass(frozen=True)
class Removed:
    """Someone who was removed or barred from a rated round before it was first scored."""

    seat: Seat
    finds: list[Find]
    cut_short: bool
    """Whether the round was still being played."""


@dataclass(frozen=True)
class ClosedRound:
    number: int
    ended_at: int
    deal: Deal
    roster: list[Seat]
    lists: dict[str, list[Find]]
    ballots: dict[str, dict[str, bool]]
    """By word, then by voter."""
    rulings: dict[str, bool]
    teams: list[str]
    match: MatchPlace | None
    basis: Basis
    private: bool = False
    group: str | None = None
    listed: bool = False
    """Whether it is a round of a channel that anyone can find."""
    standing: bool = False
    written: bool = False
    """Whether its channel plays boards that the host wrote."""
    played_ms: int = 0
    """Not counting pauses."""
    stopped: bool = False
    addresses: dict[str, str] = field(default_factory=dict)
    """Each player's, hashed, where it is known. No result may hold them."""
    removed: list[Removed] = field(default_factory=list)


@dataclass(frozen=True)
class PendingRound:
    """A revision of a round that has no results yet."""

    room: str
    id: str
    revision: int
    _reading: scripts.ClosedRoundReading
    _words: list[str]
    _ballots: dict[str, bool]
    earlier: bytes | None = None
    """Results that lack only some ballots. If so, the lists hold only the words of those."""

    def round(self) -> ClosedRound:
        """Decoding may fail, like any other part of scoring."""
        fields = self._reading.round
        deal = Deal.from_fields(fields)
        roster = sorted(map(load_seat, self._reading.roster), key=lambda seat: seat.since)
        finds = load_finds(self._words)
        until = float(fields.get("stopped_ms", "inf"))
        voted_on = set(self._reading.voted_on)
        for player, recording in deal.recordings.items():
            finds[player] = [find for find in recording if find.at_ms <= until]
            if self.earlier:
                finds[player] = [find for find in finds[player] if find.word in voted_on]
        ballots: dict[str, dict[str, bool]] = {}
        for ballot, accept in self._ballots.items():
            word, _, voter = ballot.partition(" ")
            ballots.setdefault(word, {})[voter] = accept
        rulings = {word: cast.pop(HOST) for word, cast in ballots.items() if HOST in cast}
        removed = [
            Removed(seat, finds.get(seat.id, []), f"cut_short:{seat.id}" in fields)
            for seat in (load_seat(fields[it]) for it in fields if it.startswith("removed:"))
            if deal.rules.rated
        ]
        return ClosedRound(
            number=int(fields["number"]),
            ended_at=int(fields["ended_at"]),
            deal=deal,
            roster=roster,
            lists={seat.id: finds.get(seat.id, []) for seat in roster},
            ballots=ballots,
            rulings=rulings,
            teams=msgspec.json.decode(fields.get("teams", "[]"), type=list[str]),
            match=msgspec.json.decode(fields["match"], type=MatchPlace)
            if "match" in fields
            else None,
            basis=self._basis(deal.rules.table_size, removed),
            private=self._reading.private,
            group=self._reading.group,
            listed=room_kind(self.room) == "channel" and not self._reading.private,
            standing=self._reading.standing,
            written=self._reading.written,
            played_ms=int(fields.get("paused_at", fields["ended_at"])) - int(fields["started_at"]),
            stopped="stopped_ms" in fields,
            addresses=self._reading.addresses,
            removed=removed,
        )

    def _basis(self, table_size: int | None, removed: list[Removed]) -> Basis:
        reading, fields = self._reading, self._reading.round
        if "basis" in fields:
            return msgspec.json.decode(fields["basis"], type=Basis)
        totals = reading.totals
        drawn = [*totals, *(each.seat.id for each in removed)]
        addresses = reading.addresses if reading.standing else {}
        tables = draw_tables(drawn, table_size, self.id, addresses) if table_size else {}
        return Basis(
            Sums(totals, load_sums(reading.season).teams), load_sums(reading.match), tables
        )


def load_sums(text: str | None) -> Sums:
    return msgspec.json.decode(text or "{}", type=Sums)


def size(store: Store, room: str) -> int:
    """About how many words' worth of work the round is to score."""
    return store.run(scripts.measure_round(room=room))


def pending_round(store: Store, room: str, whole: bool = True) -> PendingRound | None:
    """Unless it is wanted `whole`, it comes with its `earlier` results where those will do."""
    reading = store.run(scripts.read_closed_round(room=room))
    if reading is None:
        return None
    # Should another round begin meanwhile, what follows is wrong, but then the commit is refused.
    # A ballot that is cast meanwhile does no harm: it raises the revision, and is read again.
    fields, revision = reading.round, int(reading.round["revision"])
    pending = partial(PendingRound, room, fields["id"], revision, reading)
    if (
        reading.voted_on
        and not whole
        and (earlier := read_packed(store, room, int(fields["number"])))
    ):
        read = [store.run(scripts.read_word(room=room, word=it)) for it in {*reading.voted_on}]
        ballots = {ballot: accept for each in read for ballot, accept in each.ballots.items()}
        return pending([find for each in read for find in each.finds], ballots, earlier)
    return pending(_all_words(store, room), _all_ballots(store, room) if revision > 1 else {})


def _all_words(store: Store, room: str) -> list[str]:
    name, words = key("words", room=room), list[str]()
    while len(words) % WORDS_A_READ == 0 and (
        page := store.call("ZRANGE", name, len(words), len(words) + WORDS_A_READ - 1)
    ):
        words += page
    return words


def _all_ballots(store: Store, room: str) -> dict[str, bool]:
    cursor, ballots = 0, dict[str, bool]()
    while True:
        cursor, page = store.call("HSCAN", key("votes", room=room), cursor, "COUNT", WORDS_A_READ)
        ballots |= {ballot: bool(accept) for ballot, accept in page.items()}
        if not cursor:
            return ballots
