"""A contest: one entry on a group's calendar, and its row."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

import msgspec
from sqlalchemy import ColumnElement, Connection, select

from quince.db.tables import mark_gone, put
from quince.errors import RefusedError
from quince.groups import rosters
from quince.groups.rosters import Group
from quince.groups.tables import attempts, contests
from quince.live.core.keys import contest_room
from quince.record import results
from quince.record.tables import games
from quince.rules.ruleset import Rules
from quince.rules.schedules import Schedule

NO_CHANNEL_YET = 0
"""As the `match` of a live contest whose channel has an id, and has yet to be made."""
UNCLOSED = contests.c.closed_at.is_(None)


class Sequel(StrEnum):
    """What there is of a repeat's next occurrence."""

    PENDING = "pending"
    """It is made as this one opens."""
    MADE = "made"
    RESTING = "resting"
    """Nobody has played for a month. It is made when a member comes back."""


@dataclass(frozen=True)
class Play:
    """What is played."""

    language: str
    preset: str
    rules: Rules
    boards: list[list[str]] = field(default_factory=list)
    focus_words: list[str] = field(default_factory=list)

    @property
    def is_homework(self) -> bool:
        return self.rules.goal == "focus"


@dataclass(frozen=True)
class Contest:
    id: str
    group: str
    series: str
    """The id of the first occurrence."""
    name: str
    kind: str
    opens_at: int
    due_at: int
    play: Play
    repeat: str | None
    schedule: Schedule
    idle_since: int
    """When the last occurrence that anybody played was due."""
    sequel: Sequel = Sequel.PENDING
    board_count: int = 1
    """While homework's boards are being dealt, one more than there are."""
    channel: str | None = None
    match: int | None = None
    """Of a live contest, once its channel is set to start: the number of its match there."""
    closed_at: int | None = None
    check_at: int | None = 0
    """When the contests' clock is to look at it next."""
    version: int = 0
    """Rises with whatever bears on closing it, so that the clock acts on nothing stale."""

    def state(self, now: int) -> str:
        if self.closed_at is not None:
            return "closed"
        return "upcoming" if now < self.opens_at else "open"

    def require_not_over(self, now: int) -> None:
        if self.closed_at is not None or now >= self.due_at:
            raise RefusedError.because("contest_closed")

    def closed(self, now: int) -> Self:
        """A board that is due at midnight belongs to the day before."""
        return replace(self, closed_at=min(now, self.due_at - 1), check_at=None)


@dataclass(frozen=True)
class Attempt:
    contest: str
    player: str
    board: int
    game: str
    finished: bool
    """Whether SQL has its game."""


def where(
    db: Connection, *conditions: ColumnElement[bool], limit: int | None = None
) -> list[Contest]:
    """The one that opens last comes first."""
    query = select(contests).where(*conditions)
    rows = db.execute(query.order_by(contests.c.opens_at.desc(), contests.c.id.desc()).limit(limit))
    found = msgspec.convert(rows.all(), list[Contest], from_attributes=True)
    # msgspec leaves the default of a rule that is newer than the row on the class.
    return [replace(it, play=replace(it.play, rules=replace(it.play.rules))) for it in found]


def find(db: Connection, contest_id: str) -> Contest | None:
    return next(iter(where(db, contests.c.id == contest_id)), None)


def of_member(db: Connection, contest_id: str, player: str) -> tuple[Contest, Group]:
    if (contest := find(db, contest_id)) is None:
        raise RefusedError("not_found")
    return contest, rosters.of_member(db, contest.group, player)


def save(db: Connection, contest: Contest) -> None:
    put(db, contests, msgspec.to_builtins(replace(contest, version=contest.version + 1)))


def save_unless_changed(db: Connection, contest: Contest) -> bool:
    """For one that was read outside this transaction. Returns whether it was saved."""
    same = select(contests.c.id).filter_by(id=contest.id, version=contest.version)
    is_same = db.scalar(same) is not None
    if is_same:
        save(db, contest)
    return is_same


def update(db: Connection, *conditions: ColumnElement[bool], **values: object) -> None:
    """Their versions rise, so that `save_unless_changed` cannot undo this."""
    changed = contests.update().where(*conditions)
    db.execute(changed.values(**values, version=contests.c.version + 1))


def note_play(db: Connection, contest: Contest) -> None:
    """Somebody has played it, so its series is not idle."""
    update(db, contests.c.series == contest.series, UNCLOSED, idle_since=contest.due_at)


def look_again(db: Connection, condition: ColumnElement[bool]) -> None:
    """Have the clock look at these contests now."""
    update(db, condition, UNCLOSED, check_at=0)


def delete(db: Connection, condition: ColumnElement[bool]) -> None:
    """Their results go, but stay in their players' histories. Their games are sealed no more."""
    deleted = contests.delete().where(condition).returning(contests.c.id, contests.c.closed_at)
    for contest_id, closed_at in db.execute(deleted).all():
        results.drop_documents(db, room := contest_room(contest_id))
        if closed_at is None:
            mark_gone(db, room)


def attempts_at(db: Connection, ids: list[str], player: str | None = None) -> list[Attempt]:
    """Of one player or of all, board by board."""
    query = select(attempts, games.c.id).outerjoin(games, games.c.id == attempts.c.game)
    order = attempts.c.board, games.c.listed_at.nulls_last(), attempts.c.game
    query = query.where(attempts.c.contest.in_(ids)).order_by(*order)
    rows = db.execute(query.where(attempts.c.player == player) if player else query)
    return [Attempt(it.contest, it.player, it.board, it.game, it.id is not None) for it in rows]


def finishers(contest: Contest, tried: list[Attempt]) -> list[str]:
    """Those who have finished its last board."""
    last = (
        each for each in tried if each.contest == contest.id and each.board == contest.board_count
    )
    return [each.player for each in last if each.finished]
