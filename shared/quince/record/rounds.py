"""A channel's past rounds, as its audience sees them now.

Redis is always read first, here and in the other readers: SQL commits before Redis lets go.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quince.errors import InvalidError, RefusedError
from quince.lexicon.family import unseen_words
from quince.lexicon.language import Language
from quince.live import languages
from quince.live.channels import history, hosting, lifecycle
from quince.live.core.keys import channel_room
from quince.live.rounds import documents
from quince.live.rounds.results import pack, unpack, with_names
from quince.pacing import PacedContainer, paced
from quince.pages import Page
from quince.people.audience import Audience
from quince.reasons import Fault
from quince.record import matches, results
from quince.record.matches import Winner
from quince.rules.editing import edited
from quince.rules.results import Results, RoundSummary
from quince.server import Server

REPORT_ROUNDS = 500
REPORT_MEGABYTES = 256
"""Unpacked. A report takes several times that in memory."""
NAMING_SPEED = 4
"""Adding names to results is so many times as fast as decoding them."""


@dataclass(frozen=True)
class PastRound:
    number: int
    ended_at: int
    voided: bool
    winners: list[Winner]


@dataclass(frozen=True)
class Edits:
    """What an audience makes of some results. It reads nothing, so a subprocess can apply it."""

    names: tuple[tuple[str, str], ...]
    removed: frozenset[str]
    censors: Language | None
    """Whose rude words are left out."""

    @classmethod
    def of(cls, audience: Audience, players: Sequence[str], language: str) -> "Edits":
        censors = languages.or_nearest(audience.store, language) if audience.family_safe else None
        names = tuple(audience.names(players).items())
        return cls(names, audience.removed.intersection(players), censors)

    def document(self, stored: bytes) -> bytes:
        if self.removed or self.censors:
            stored = documents.rewritten(_cut, stored, self.removed, self.censors)
        return documents.rewritten(with_names, stored, self.names, speed=NAMING_SPEED)

    def results(self, stored: bytes) -> Results:
        return _without(unpack(with_names(stored, self.names)), self.removed, self.censors)


def _cut(stored: bytes, removed: frozenset[str], censors: Language | None) -> bytes:
    return pack(_without(unpack(stored), removed, censors))


def _without(found: Results, removed: frozenset[str], censors: Language | None) -> Results:
    if censors and not found.rules.family_safe:
        unseen = unseen_words(censors, True, {each.word for each in found.solution})
        return edited(found, removed, PacedContainer(unseen))
    return edited(found, removed, PacedContainer(())) if removed else found


def document(server: Server, channel_id: str, number: int) -> bytes:
    """A round's results, as gzipped JSON."""
    last_scored, begun = history.latest(server.store, channel_id)
    if number > last_scored:
        raise RefusedError.because("results_pending" if number == begun else "round_not_started")
    summary, stored = scored(server, channel_room(channel_id), number)
    if stored is None:
        raise RefusedError("round_voided")
    return _edits(server, channel_id, list(summary.points)).document(stored)


def page(server: Server, channel_id: str, before: int | None, limit: int) -> Page[PastRound]:
    """Newest first."""
    numbers = Page.counting_down(history.latest(server.store, channel_id)[0], before, limit)
    found = summaries(server, channel_room(channel_id), numbers.items)
    winners = matches.winners_of(
        Audience.of_channel(server, channel_id), [it.points for it in found]
    )
    return Page(
        [
            PastRound(it.number, it.ended_at, it.voided, won)
            for it, won in zip(found, winners, strict=True)
        ],
        numbers.next,
    )


@dataclass(frozen=True)
class ReportRounds:
    """They are unpacked only as they are gone through, which may be in another process."""

    stored: list[bytes]
    ended_at: list[int]
    """Of each, in the same order."""
    edits: Edits

    @property
    def size(self) -> int:
        return sum(map(documents.unpacked_size, self.stored))

    def __iter__(self) -> Iterator[Results]:
        return paced(map(self.edits.results, self.stored))


def for_report(server: Server, channel_id: str, host: str, match: int | None) -> ReportRounds:
    """The rounds of one match, or else the latest of all, oldest first."""
    hosting.require_host(server.store, channel_id, host)
    room, last = channel_room(channel_id), history.latest(server.store, channel_id)[0]
    first = max(last - REPORT_ROUNDS, 0) + 1
    if match is not None:
        found = matches.find(server, channel_id, match)
        first, last = found.first_round, min(found.last_round, last)
    stored, times, players, size = [], [], list[str](), 0
    for each in summaries(server, room, range(first, last + 1)):
        summary, its = scored(server, room, each.number)
        if its:
            stored.append(its)
            times.append(summary.ended_at)
            players += summary.points
            size += documents.unpacked_size(its)
        if size > REPORT_MEGABYTES * 2**20:
            raise InvalidError({"match": Fault("report_too_large", most=REPORT_MEGABYTES)})
    return ReportRounds(stored, times, _edits(server, channel_id, players))


def scored(server: Server, room: str, number: int) -> tuple[RoundSummary, bytes | None]:
    found = history.scored_round(server.store, room, number)
    if found := found or server.query(results.find, room, number):
        return found
    raise RefusedError.because("round_not_kept")


def summaries(server: Server, room: str, numbers: Sequence[int]) -> list[RoundSummary]:
    found = history.summaries(server.store, room, numbers)
    if missing := [each for each in numbers if each not in found]:
        found |= server.query(results.summaries, room, missing)
    return [found[each] for each in numbers if each in found]


def _edits(server: Server, channel_id: str, players: Sequence[str]) -> Edits:
    language = lifecycle.language_of(server.store, channel_id)
    return Edits.of(Audience.of_channel(server, channel_id), players, language)
