"""One reader for what is finished: from Redis or, failing that, from the archive."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from quince.archive import reading as archived
from quince.archive.database import Archive, WrongArchiveError
from quince.pacing import PacedContainer, give_way
from quince.rules.editing import edited
from quince.rules.results import DELETED_NAME, PastRound
from quince.store.channels import history
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError, UnavailableError
from quince.store.core.keys import channel_room, game_room
from quince.store.core.limits import KEPT_ROUNDS
from quince.store.core.pages import Page
from quince.store.games import Game, GameResults, challenges, reading
from quince.store.games.challenges import Challenge
from quince.store.operations import outbox
from quince.store.rounds import documents
from quince.store.rounds.results import pack, read_packed, unpack

if TYPE_CHECKING:
    from sqlalchemy import Connection

log = logging.getLogger(__name__)

GAMES_A_READ = 5
WORDS_A_PAGE = 20_000

Inputs = ParamSpec("Inputs")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Reader:
    """Redis is always read first: the archivist commits before Redis drops its copy."""

    store: Store
    archive: Archive | None = None
    offload: Callable[[Callable[[], Any]], Any] = lambda work: work()
    """Runs a query where it holds up nobody else."""

    def consult(
        self,
        query: Callable[Concatenate["Connection", Inputs], Found],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> Found | None:
        """None if the server has no archive. One that is out of reach is never taken for empty."""
        archive, archive_id = self.archive, outbox.archive_id(self.store)
        if archive_id is None:
            return None
        try:
            if archive is None:
                raise WrongArchiveError
            found: Found = self.offload(
                lambda: archive.read(archive_id, lambda db: query(db, *args, **kwargs))
            )
        except UnavailableError as error:
            log.warning("the archive cannot be read", extra={"cause": str(error)})
            wrong = isinstance(error, WrongArchiveError)
            raise RefusedError.because("wrong_archive" if wrong else "archive_away") from error
        return found

    def round_document(self, channel_id: str, number: int) -> bytes:
        """A round's results, as gzipped JSON."""
        stored = history.document(self.store, channel_id, number)
        if stored := stored or self._document(channel_room(channel_id), number):
            return stored
        raise RefusedError.because("round_not_kept", most=KEPT_ROUNDS)

    def rounds(self, channel_id: str, before: int | None, limit: int) -> Page[PastRound]:
        """Newest first."""
        found = {each.number: each for each in history.rounds(self.store, channel_id)}
        older = self.consult(archived.rounds, channel_room(channel_id), before, limit + 1) or []
        gone = outbox.deleted_among(self.store, {it.id for each in older for it in each.winners})
        for each in older:
            winners = [
                replace(it, name=DELETED_NAME) if it.id in gone else it for it in each.winners
            ]
            found[each.number] = replace(each, winners=winners)
        numbers = sorted((n for n in found if before is None or n < before), reverse=True)
        return Page.of([(str(number), found[number]) for number in numbers], limit)

    def game(self, game_id: str, player: str) -> Game:
        """Another player's game is not found."""
        if found := self._games(player, [game_id]):
            return found[0]
        raise RefusedError("not_found")

    def games(self, player: str, before: int | None, limit: int) -> Page[Game]:
        """Newest first. A page ends early once it holds many words."""
        listed = reading.listed(self.store, player, before, limit + 1)
        listed |= self.consult(archived.listed_games, player, before, limit + 1) or {}
        newest_first = sorted(listed, key=lambda each: -listed[each])
        page = Page.of([(str(listed[each]), each) for each in newest_first], limit)
        games: list[Game] = []
        for start in range(0, len(page.items), GAMES_A_READ):
            if sum(len(game.words) for game in games) >= WORDS_A_PAGE:
                return Page(games, str(listed[page.items[start - 1]]))
            games += self._games(player, page.items[start : start + GAMES_A_READ])
        return Page(games, page.next)

    def game_results(self, game_id: str, player: str) -> GameResults | None:
        """None while they are pending."""
        game, room = self.game(game_id, player), game_room(game_id)
        if game.voided:
            raise RefusedError("round_voided")
        if game.points is None:
            return None
        if stored := read_packed(self.store, room, 1) or self._document(room, 1):
            give_way()
            return reading.with_results(self.store, game, unpack(stored))
        raise RefusedError("not_found")

    @contextmanager
    def playing(self, game_id: str, player: str) -> Iterator[None]:
        """For a move in a game. One that has gone to the archive is over, not missing."""
        try:
            yield
        except RefusedError as refusal:
            if refusal.code != "not_found":
                raise
            self.game(game_id, player)
            raise RefusedError("game_over") from None

    def challenge(self, challenge_id: str) -> Challenge:
        if found := challenges.read(self.store, challenge_id):
            return found
        if fields := self.consult(archived.challenge_fields, challenge_id):
            found = challenges.from_fields(challenge_id, fields)
            people = [found.player.id, *(each.id for each in found.takers)]
            gone = outbox.deleted_among(self.store, people)
            if found.player.id not in gone:
                return replace(found, takers=[it for it in found.takers if it.id not in gone])
        raise RefusedError.because("no_such_challenge")

    def _games(self, player: str, ids: Sequence[str]) -> list[Game]:
        found = reading.readings(self.store, player, ids)
        if missing := [each for each in ids if each not in found]:
            older, now = self.consult(archived.game_readings, player, missing), self.store.now()
            found |= {each: replace(it, now=now) for each, it in (older or {}).items()}
        give_way()
        games = reading.games_of(self.store, player, found)
        gone = outbox.deleted_among(self.store, {it.rival.id for it in games.values() if it.rival})
        return [
            replace(game, rival=replace(game.rival, name=DELETED_NAME))
            if game.rival and game.rival.id in gone
            else game
            for game in (games[each] for each in ids if each in games)
        ]

    def _document(self, room: str, number: int) -> bytes | None:
        found = self.consult(archived.result, room, number)
        if found is None:
            return None
        if found.document is None:
            raise RefusedError("round_voided")
        gone = dict.fromkeys(outbox.deleted_among(self.store, found.names), DELETED_NAME)
        return documents.rewritten(_named, found.document, tuple((found.names | gone).items()))


def _named(document: bytes, names: tuple[tuple[str, str], ...]) -> bytes:
    return pack(edited(unpack(document), dict(names), (), PacedContainer(())))
