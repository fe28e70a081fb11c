"""A player's record, which only a server with an archive has."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from quince.actions.reader import Reader
from quince.archive import reading, statistics
from quince.archive.statistics import Leader, Missed, Played, Stats
from quince.store import channels
from quince.store.channels import Summary
from quince.store.core.errors import RefusedError
from quince.store.core.limits import DAY_MS
from quince.store.core.pages import Page
from quince.store.games import Game, challenges, high_scores, puzzles
from quince.store.games.challenges import Challenge
from quince.store.games.high_scores import HighScore
from quince.store.games.puzzles import PuzzleDay
from quince.store.operations import outbox
from quince.store.players import Player, accounts, identity
from quince.store.players.accounts import PlayerExport

PROFILE_LENGTH = 100
EXPORT_PAGE = 100

Found = TypeVar("Found")


@dataclass(frozen=True)
class Export:
    """What has no bound is read only as it is gone through."""

    player: PlayerExport
    stats: dict[str, Stats]
    """By language."""
    history: Iterable[Played]
    games: Iterable[Game]
    channels: Iterable[Summary]
    challenges: Iterable[Challenge]
    high_scores: list[tuple[str, HighScore]]
    puzzles: list[PuzzleDay]


def history(
    reader: Reader, player: str, language: str | None, after: str | None, limit: int
) -> Page[Played]:
    return _needed(reader.consult(statistics.history, player, language, after, limit))


def stats(reader: Reader, player: str, language: str | None) -> Stats:
    return _needed(reader.consult(statistics.stats, player, language, reader.store.now() // DAY_MS))


def missed_words(reader: Reader, player: str, language: str, still: bool) -> list[Missed]:
    return _needed(reader.consult(statistics.missed_words, player, language, still))


def account(reader: Reader, username: str) -> Player:
    _needed(outbox.archive_id(reader.store))
    if found := accounts.find(reader.store, username):
        return found
    raise RefusedError.because("no_such_account")


def public_history(reader: Reader, player: str, language: str | None) -> list[Played]:
    """A private channel's id is its invitation, so this says only how they did, not where."""
    played = history(reader, player, language, None, PROFILE_LENGTH).items
    return [replace(each, channel=None, round=None, game=None, name=None) for each in played]


def leaderboard(
    reader: Reader, language: str, after: int, limit: int
) -> Page[tuple[Player, Leader]]:
    page = _needed(reader.consult(statistics.leaderboard, language, after, limit))
    players = ((identity.read(reader.store, each.player), each) for each in page.items)
    return Page([(player, leader) for player, leader in players if player], page.next)


def export(reader: Reader, player: Player) -> Export:
    store, me = reader.store, player.id
    languages = stats(reader, me, None).languages
    ids = challenges.ids_of(store, me) | _needed(reader.consult(reading.challenges_of, me))
    return Export(
        player=accounts.export(store, player),
        stats={each: stats(reader, me, each) for each in languages},
        history=Page.every(lambda after: history(reader, me, None, after, EXPORT_PAGE)),
        games=Page.every(
            lambda after: reader.games(me, int(after) if after else None, EXPORT_PAGE)
        ),
        channels=Page.every(lambda after: channels.mine(store, me, None, after, EXPORT_PAGE)),
        challenges=(found for each in sorted(ids) if (found := _challenge(reader, each))),
        high_scores=high_scores.rows_of(store, me),
        puzzles=puzzles.days_of(store, me),
    )


def _challenge(reader: Reader, challenge_id: str) -> Challenge | None:
    """One goes when whoever set it is deleted."""
    try:
        return reader.challenge(challenge_id)
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
        return None


def _needed(found: Found | None) -> Found:
    if found is None:
        raise RefusedError("no_archive")
    return found
