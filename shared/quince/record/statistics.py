"""Histories and statistics. Each reads a few rows of one index, however big it is."""

from collections import Counter
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, select, tuple_

from quince.live.core.keys import room_id, room_kind
from quince.pages import Page
from quince.record import ratings
from quince.record.figures import Figures
from quince.record.tables import days, results, sheets, totals
from quince.rules.puzzles import Streak
from quince.rules.ratings import Rating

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
    players: int
    verified_points: int | None
    challenge: str | None
    contest: str | None
    channel_name: str | None = None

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
class Missed:
    word: str
    display: str
    missed: int


def history(
    db: Connection,
    player: str,
    language: str | None,
    after: str | None,
    limit: int,
    public: bool = False,
) -> Page[Played]:
    """Newest first, with no names but games' own. A cursor is TIME.RESULT."""
    everyone = results.c.points.label("everyone")
    query = (
        select(
            sheets,
            results.c.room,
            results.c.number,
            results.c.challenge,
            results.c.contest,
            everyone,
        )
        .join(results, results.c.id == sheets.c.result)
        .where(sheets.c.player == player)
        .order_by(sheets.c.ended_at.desc(), sheets.c.result.desc())
    )
    if public:
        query = query.where(results.c.public)
    if language:
        query = query.where(sheets.c.language == language)
    if after:
        place = tuple(map(int, after.split(".")))
        query = query.where(tuple_(sheets.c.ended_at, sheets.c.result) < place)
    rows = []
    for row in db.execute(query.limit(limit + 1)):
        kind, its_id = room_kind(row.room), room_id(row.room)
        played = Played(
            kind="round" if kind == "channel" else kind,
            channel=its_id if kind == "channel" else None,
            round=None if kind == "game" else row.number,
            game=its_id if kind == "game" else None,
            name=row.name,
            language=row.language,
            ended_at=row.ended_at,
            points=row.points,
            rank=row.rank,
            words=row.words.split(),
            common_found=row.common_found,
            common_total=row.common_total,
            rating=row.rating,
            players=len(row.everyone),
            verified_points=row.verified_points,
            challenge=row.challenge,
            contest=row.contest,
        )
        rows.append((f"{row.ended_at}.{row.result}", played))
    return Page.of(rows, limit)


def stats(
    db: Connection, player: str, language: str | None, today: int, public: bool = False
) -> Stats:
    """In one language or in all. With `public`, of public play alone."""
    theirs = {"player": player, **({"public": True} if public else {})}
    stored = db.execute(select(totals).filter_by(**theirs)).all()
    figures = [it.figures for it in stored if language in (None, it.language)]
    rows = db.execute(select(days).filter_by(**theirs))
    streak = Streak.of({row.day for row in rows if language in (None, row.language)}, today)
    return Stats(
        figures=sum(msgspec.convert(figures, list[Figures]), Figures()),
        streak=streak.current,
        longest_streak=streak.longest,
        ratings={its: rating for _, its, rating in ratings.of_players(db, [player])},
        languages=sorted({row.language for row in stored}),
    )


def missed_words(db: Connection, player: str, language: str, still: bool) -> list[Missed]:
    """Most often missed first, then the longer. With `still`, only those missed the last time."""
    boards = db.execute(
        select(results.c.common, sheets.c.words)
        .join(results, results.c.id == sheets.c.result)
        .where(sheets.c.player == player, sheets.c.language == language)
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
