"""A player's own record, the part of it that is public, and the export of all of it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from quince.errors import RefusedError
from quince.lexicon.family import is_rude_word
from quince.live import channels, languages
from quince.live.channels import Summary
from quince.live.channels.reading import names as channel_names
from quince.live.core.limits import DAY_MS
from quince.live.games import Game
from quince.live.players import Player, identity
from quince.pages import Page
from quince.people import accounts
from quince.people.audience import Audience
from quince.record import archiving, challenges, games, high_scores, puzzles, statistics
from quince.record.challenges import Challenge
from quince.record.high_scores import HighScore
from quince.record.puzzles import PuzzleDay
from quince.record.statistics import Missed, Played, Stats
from quince.server import Server

PROFILE_LENGTH = 100
EXPORT_PAGE = 100


@dataclass(frozen=True)
class Profile:
    player: Player
    stats: Stats
    history: list[Played]


@dataclass(frozen=True)
class Export:
    """What has no bound is read only as it is gone through."""

    stats: dict[str, Stats]
    """By language."""
    history: Iterable[Played]
    games: Iterable[Game]
    channels: Iterable[Summary]
    challenges: Iterable[Challenge]
    high_scores: list[HighScore]
    puzzles: list[PuzzleDay]


def history(
    server: Server, me: Player, language: str | None, after: str | None, limit: int
) -> Page[Played]:
    archiving.catch_up(server, me.id)
    page = server.query(statistics.history, me.id, language, after, limit)
    names = channel_names(server.store, list({it.channel for it in page.items if it.channel}))
    named = [
        replace(it, name=it.name or me.name, channel_name=names.get(it.channel or ""))
        for it in page.items
    ]
    return Page(named, page.next)


def stats(server: Server, player: str, language: str | None, public: bool = False) -> Stats:
    archiving.catch_up(server, player)
    return server.query(statistics.stats, player, language, server.store.now() // DAY_MS, public)


def missed_words(server: Server, player: str, language: str, still: bool) -> list[Missed]:
    """Without the rude and hidden ones, which an earlier word list may have counted as common."""
    archiving.catch_up(server, player)
    today = languages.or_nearest(server.store, language)
    missed = server.query(statistics.missed_words, player, language, still)
    return [each for each in missed if not is_rude_word(today, each.word)]


def profile(server: Server, username: str, language: str | None) -> Profile:
    """Of public play alone. It says how they did, and not where."""
    account = server.query(accounts.named, username)
    player = account and identity.read(server.store, account.player)
    if not (account and player) or player.profile_hidden or player.barred:
        raise RefusedError.because("no_such_account")
    figures = stats(server, player.id, language, public=True)
    played = server.query(statistics.history, player.id, language, None, PROFILE_LENGTH, True).items
    name = Audience.of_strangers(server).shown(player.id, player.name)
    return Profile(
        replace(player, name=name, username=account.username),
        figures,
        [
            replace(each, channel=None, round=None, game=None, challenge=None, name=None)
            for each in played
        ],
    )


def export(server: Server, me: Player) -> Export:
    def own_games(after: str | None) -> Page[Game]:
        return games.page(server, me.id, int(after) if after else None, EXPORT_PAGE)

    return Export(
        stats={each: stats(server, me.id, each) for each in stats(server, me.id, None).languages},
        history=Page.every(lambda after: history(server, me, None, after, EXPORT_PAGE)),
        games=Page.every(own_games),
        channels=Page.every(lambda at: channels.mine(server.store, me.id, None, at, EXPORT_PAGE)),
        challenges=_challenges(server, me.id),
        high_scores=high_scores.rows_of(server, me.id),
        puzzles=puzzles.days_of(server, me.id),
    )


def _challenges(server: Server, player: str) -> Iterator[Challenge]:
    for each in server.query(challenges.ids_of, player):
        with suppress(RefusedError):  # Whoever set it has just been deleted.
            yield challenges.read(server, each)
