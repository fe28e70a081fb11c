"""Histories, statistics and leaderboards. Each reads a few rows of one index, however big it is."""

from collections import Counter
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, select, tuple_

from quince.archive.figures import Figures
from quince.archive.tables import days, ratings, results, sheets, totals
from quince.rules.puzzles import Streak
from quince.rules.ratings import Rating
from quince.store.core.keys import room_id, room_kind
from quince.store.core.pages import Page

RECENT_BOARDS = 100
"""How far back missed words are counted."""


@dataclass(frozen=True)
class Played:
    """One round or game of a player's history."""

    kind: str
    channel: str | None
    round: int | None
    game: str | None
    name: str | None
    language: str
    ended_at: int
    points: int
    rank: int
    words: list[str]
    common_found: int
    common_total: int
    rating: int | None

    @property
    def word_count(self) -> int:
        return len(self.words)


@dataclass(frozen=True)
class Stats:
    figures: Figures
    streak: int
    longest_streak: int
    ratings: dict[str, Rating]
    """By language."""
    languages: list[str]


@dataclass(frozen=True)
class Leader:
    player: str
    rank: int
    rating: Rating


@dataclass(frozen=True)
class Missed:
    word: str
    display: str
    missed: int


def history(
    db: Connection, player: str, language: str | None, after: str | None, limit: int
) -> Page[Played]:
    """Newest first. A cursor is TIME.RESULT."""
    query = (
        select(sheets, results.c.room, results.c.number)
        .join(results, results.c.id == sheets.c.result)
        .where(sheets.c.player == player, sheets.c.played == True)  # noqa: E712
        .order_by(sheets.c.ended_at.desc(), sheets.c.result.desc())
    )
    if language:
        query = query.where(sheets.c.language == language)
    if after:
        place = tuple(map(int, after.split(".")))
        query = query.where(tuple_(sheets.c.ended_at, sheets.c.result) < place)
    rows = []
    for row in db.execute(query.limit(limit + 1)):
        solo, its_id = room_kind(row.room) == "game", room_id(row.room)
        played = Played(
            kind="game" if solo else "round",
            channel=None if solo else its_id,
            round=None if solo else row.number,
            game=its_id if solo else None,
            name=row.name,
            language=row.language,
            ended_at=row.ended_at,
            points=row.points,
            rank=row.rank,
            words=row.words.split(),
            common_found=row.common_found,
            common_total=row.common_total,
            rating=row.rating,
        )
        rows.append((f"{row.ended_at}.{row.result}", played))
    return Page.of(rows, limit)


def stats(db: Connection, player: str, language: str | None, today: int) -> Stats:
    """In one language or in all."""
    stored = db.execute(select(totals).where(totals.c.player == player).order_by(totals.c.language))
    by_language = {row.language: msgspec.convert(row.figures, Figures) for row in stored}
    figures = [each for its, each in by_language.items() if language in (None, its)]
    rows = db.execute(select(days).where(days.c.player == player))
    streak = Streak.of({row.day for row in rows if language in (None, row.language)}, today)
    rated = db.execute(select(ratings).where(ratings.c.player == player))
    return Stats(
        figures=sum(figures, Figures()),
        streak=streak.current,
        longest_streak=streak.longest,
        ratings={row.language: Rating(row.mu, row.sigma, row.rounds) for row in rated},
        languages=list(by_language),
    )


def missed_words(db: Connection, player: str, language: str, still: bool) -> list[Missed]:
    """Most often missed first, then the longer. With `still`, only those missed the last time."""
    boards = db.execute(
        select(results.c.common, sheets.c.words)
        .join(results, results.c.id == sheets.c.result)
        .where(sheets.c.player == player, sheets.c.played == True, sheets.c.language == language)  # noqa: E712
        .order_by(sheets.c.ended_at.desc(), sheets.c.result.desc())
        .limit(RECENT_BOARDS)
    )
    spellings: dict[str, str] = {}
    misses: Counter[str] = Counter()
    learned: set[str] = set()
    for common, words in boards:
        found = set(words.split())
        if still:
            learned |= found - misses.keys()
        misses.update(common.keys() - found - learned)
        spellings |= common
    ranked = sorted(misses, key=lambda word: (-misses[word], -len(word), word))
    return [Missed(word, spellings[word] or word, misses[word]) for word in ranked]


def leaderboard(db: Connection, language: str, after: int, limit: int) -> Page[Leader]:
    """Best first. A cursor is a rank."""
    query = (
        select(ratings)
        .where(ratings.c.language == language, ratings.c.listed == True)  # noqa: E712
        .order_by(ratings.c.value.desc(), ratings.c.player.desc())
    )
    rows = enumerate(db.execute(query.offset(after).limit(limit + 1)), start=after + 1)
    leaders = [
        Leader(row.player, rank, Rating(row.mu, row.sigma, row.rounds)) for rank, row in rows
    ]
    return Page.of([(str(each.rank), each) for each in leaders], limit)
