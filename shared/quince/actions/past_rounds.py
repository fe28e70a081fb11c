"""A channel's past as it is shown now: under the host's names, without those who were removed, and
with nothing rude if the channel or the server has become family-safe since."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from quince.actions.errors import InvalidError
from quince.actions.names import family_name
from quince.actions.reader import Reader
from quince.lexicon.family import unseen_words
from quince.lexicon.language import Language
from quince.lexicon.shipped import known_as, shipped_languages
from quince.pacing import PacedContainer, paced
from quince.reasons import Fault
from quince.rules.editing import edited
from quince.rules.results import PastRound, Results
from quince.store import languages
from quince.store.channels import history, hosting, lifecycle, standings
from quince.store.channels.standings import Match, Standings
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.core.pages import Page
from quince.store.rounds import documents
from quince.store.rounds.records import load_rules
from quince.store.rounds.results import is_current, pack, unpack

REPORT_ROUNDS = 500
REPORT_MEGABYTES = 256
"""Unpacked. A report takes several times that in memory."""


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


Person = TypeVar("Person", bound=Named)


@dataclass(frozen=True)
class Edits:
    names: frozenset[tuple[str, str]] = frozenset()
    removed: frozenset[str] = frozenset()
    family_safe: bool = False

    @classmethod
    def of(cls, store: Store, channel_id: str, family_safe: bool) -> "Edits":
        """`family_safe` is the server's setting."""
        stored = history.edits(store, channel_id)
        family_safe = family_safe or load_rules(stored.rules).family_safe
        return cls(frozenset(stored.names.items()), frozenset(stored.removed), family_safe)

    def people(self, people: list[Person]) -> list[Person]:
        names = dict(self.names)

        def shown(person: Named) -> str:
            name = names.get(person.id, person.name)
            return family_name(person.id, name) if self.family_safe else name

        kept = (each for each in paced(people) if each.id not in self.removed)
        return [replace(each, name=shown(each)) for each in kept]  # type: ignore[type-var]

    def results(self, store: Store, results: Results) -> Results:
        if self == Edits():
            return results
        return self.applied(results, _language(store, results.language))

    def applied(self, results: Results, language: Language) -> Results:
        known = {each.word for each in results.solution}
        censors = self.family_safe and not results.rules.family_safe
        unseen = unseen_words(language, True, known) if censors else ()
        names = {each.id: each.name for each in self.people(results.players)}
        return edited(results, names, self.removed, PacedContainer(unseen))


def document(reader: Reader, channel_id: str, number: int, family_safe: bool) -> bytes:
    """A round's results, as gzipped JSON."""
    store = reader.store
    edits = Edits.of(store, channel_id, family_safe)
    stored = reader.round_document(channel_id, number)
    if edits == Edits() and is_current(stored):
        return stored
    return documents.rewritten(_edit, stored, edits, _language_of(store, channel_id))


def _edit(stored: bytes, edits: Edits, language: Language) -> bytes:
    return pack(edits.applied(unpack(stored), language))


def rounds(
    reader: Reader, channel_id: str, before: int | None, limit: int, family_safe: bool
) -> Page[PastRound]:
    page = reader.rounds(channel_id, before, limit)
    edits = Edits.of(reader.store, channel_id, family_safe)
    return Page(
        [replace(each, winners=edits.people(each.winners)) for each in page.items], page.next
    )


def read_standings(
    store: Store, channel_id: str, match: int | None, family_safe: bool
) -> Standings:
    table = standings.read(store, channel_id, match)
    return replace(table, players=Edits.of(store, channel_id, family_safe).people(table.players))


def matches(store: Store, channel_id: str, family_safe: bool) -> list[Match]:
    found, edits = standings.matches(store, channel_id), Edits.of(store, channel_id, family_safe)
    return [replace(each, winners=edits.people(each.winners)) for each in found]


@dataclass(frozen=True)
class ReportRounds:
    """They are unpacked only as they are gone through, which may be in another process."""

    stored: list[bytes]
    match: int | None
    edits: Edits
    language: Language

    @property
    def size(self) -> int:
        return sum(map(documents.unpacked_size, self.stored))

    def __iter__(self) -> Iterator[Results]:
        for results in paced(map(unpack, self.stored)):
            if self.match is None or (results.match and results.match.number == self.match):
                plain = self.edits == Edits()
                yield results if plain else self.edits.applied(results, self.language)


def for_report(
    reader: Reader, channel_id: str, host: str, match: int | None, family_safe: bool
) -> ReportRounds:
    """The rounds of one match, or else the latest of all, oldest first."""
    store = reader.store
    hosting.require_host(store, channel_id, host)
    before, count = None, REPORT_ROUNDS
    if match is not None:
        found = [each for each in standings.matches(store, channel_id) if each.number == match]
        if not found:
            raise RefusedError.because("no_such_match")
        before, count = found[0].last_round + 1, found[0].last_round - found[0].first_round + 1
    stored, size = [], 0
    for past in reversed(reader.rounds(channel_id, before, count).items):
        if not past.voided:
            stored.append(reader.round_document(channel_id, past.number))
            size += documents.unpacked_size(stored[-1])
        if size > REPORT_MEGABYTES * 2**20:
            raise InvalidError({"match": Fault("report_too_large", most=REPORT_MEGABYTES)})
    edits = Edits.of(store, channel_id, family_safe)
    return ReportRounds(stored, match, edits, _language_of(store, channel_id))


def _language_of(store: Store, channel_id: str) -> Language:
    return _language(store, lifecycle.language_of(store, channel_id))


def _language(store: Store, language_id: str) -> Language:
    return languages.find(store, language_id) or known_as(language_id) or shipped_languages()["en"]
