"""The results of rounds and games in SQL, and what each adds to its players' records."""

from collections.abc import Collection, Container, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

import msgspec
from sqlalchemy import Connection, select

from quince.db.tables import gone_among
from quince.live.core.limits import DAY_MS
from quince.live.rounds import documents
from quince.record.figures import Figures
from quince.record.tables import days, results, sheets, totals
from quince.rules.results import Results, RoundSummary

SUMMARY = (results.c.number, results.c.ended_at, results.c.voided, results.c.points)


@dataclass(frozen=True)
class FinalResult:
    """Ready to be written. The work on it is done first, so that no other writer waits for that."""

    room: str
    summary: RoundSummary
    digest: str
    document: bytes | None = None
    """None for a void round, which has none of the rest either."""
    results: Results | None = None
    figures: dict[str, Figures] = field(default_factory=dict)
    common: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        room: str,
        summary: RoundSummary,
        stored: bytes,
        found: Results,
        solo: bool,
        rude: Container[str],
    ) -> Self:
        figures = {each.id: Figures.of(found, each, solo, rude) for each in found.players}
        common = {
            each.word: "" if each.display == each.word else each.display
            for each in found.asked_for(solo)
            if each.word not in rude
        }
        return cls(room, summary, documents.digest(stored), stored, found, figures, common)


def is_known(db: Connection, final: FinalResult) -> bool:
    """Whether SQL has this very result. Another under its number is kept, but gives that up."""
    in_room = results.c.room == final.room
    numbered = results.c.number == final.summary.number
    same = select(results.c.id).where(in_room, results.c.digest == final.digest)
    if db.scalar(same.where(numbered)) or db.scalar(same.where(results.c.number.is_(None))):
        return True
    db.execute(results.update().where(in_room, numbered).values(number=None))
    return False


def add(
    db: Connection,
    final: FinalResult,
    players: Collection[str],
    name: str | None = None,
    daily: bool = False,
    **game: Any,
) -> None:
    """`players` are those whose record it joins. A game brings its `name`, and more columns.

    Others have yet to play a `daily` board, so its best words stay out of the public figures.
    """
    summary, public = final.summary, not final.summary.private
    points = {each.id: each.points for each in (final.results.players if final.results else [])}
    row = {
        "room": final.room,
        "number": summary.number,
        "digest": final.digest,
        "ended_at": summary.ended_at,
        "voided": summary.voided,
        "public": public,
        "points": points,
        "document": None if gone_among(db, [final.room]) else final.document,
        "common": final.common,
        "group": summary.group,
    }
    added = db.execute(results.insert().returning(results.c.id), row | game).scalar_one()
    played = {each: figures for each, figures in final.figures.items() if each in players}
    if not (final.results and played):
        return
    both = {"language": final.results.language, "public": public}
    lines = [
        {
            "result": added,
            "player": each.id,
            "name": name,
            "ended_at": summary.ended_at,
            "language": final.results.language,
            "rank": each.rank,
            "points": each.points,
            "verified_points": each.verified_points,
            "words": " ".join(it.word for it in each.words),
            "common_found": played[each.id].common_found,
            "common_total": played[each.id].common_total,
            "rating": each.rating.after if each.rating else None,
        }
        for each in final.results.players
        if each.id in played
    ]
    db.execute(sheets.insert(), lines)
    if daily:
        words = {each: Figures(best_words=it.best_words) for each, it in played.items()}
        _add_figures(db, words, both | {"public": False})
        played = {each: replace(it, best_words=[]) for each, it in played.items()}
    _add_figures(db, played, both)
    day = both | {"day": summary.ended_at // DAY_MS}
    seen = db.scalars(select(days.c.player).filter_by(**day).where(days.c.player.in_(played)))
    if first_today := played.keys() - set(seen):
        db.execute(days.insert(), [day | {"player": each} for each in first_today])


def _add_figures(db: Connection, more: Mapping[str, Figures], kind: dict[str, Any]) -> None:
    theirs = totals.delete().filter_by(**kind).where(totals.c.player.in_(more))
    stored = db.execute(theirs.returning(totals.c.player, totals.c.figures))
    before = {row.player: msgspec.convert(row.figures, Figures) for row in stored}
    after = {player: before.get(player, Figures()) + it for player, it in more.items()}
    db.execute(
        totals.insert(), [kind | {"player": p, "figures": asdict(it)} for p, it in after.items()]
    )


def focus_of(final: FinalResult, hinted: Container[str] = ()) -> dict[str, Any] | None:
    """For the column `focus`."""
    if not (final.summary.group and final.results):
        return None
    words = [each for each in final.results.solution if each.focus]
    people = [each.id for each in final.results.players if not each.bot]
    was_open = final.results.was_open
    found = {
        p: {it.display: (p in it.found_by, it.word in hinted) for it in words if was_open(it, p)}
        for p in people
    }
    return found if words else None


def drop_documents(db: Connection, room: str) -> None:
    """A closed channel's rounds can no longer be read, but stay in their players' histories."""
    db.execute(results.update().where(results.c.room == room).values(document=None))


def find(db: Connection, room: str, number: int) -> tuple[RoundSummary, bytes | None] | None:
    query = select(*SUMMARY, results.c.document).filter_by(room=room, number=number)
    row = db.execute(query).first()
    return (_summary(row), row.document) if row and (row.voided or row.document) else None


def summaries(db: Connection, room: str, numbers: Collection[int]) -> dict[int, RoundSummary]:
    rows = db.execute(select(*SUMMARY).where(results.c.room == room, results.c.number.in_(numbers)))
    return {row.number: _summary(row) for row in rows}


def _summary(row: Any) -> RoundSummary:
    return RoundSummary(row.number, row.ended_at, row.voided, row.points)
