"""Players' reports of one another."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from quince.errors import InvalidError, RefusedError
from quince.live.channels import history, readers
from quince.live.core.keys import channel_room, game_room, room_id
from quince.live.players import Player, identity
from quince.live.rounds.results import unpack
from quince.moderation import log
from quince.moderation.log import Action
from quince.moderation.tables import reports
from quince.pages import Page
from quince.people import rows
from quince.reasons import Fault
from quince.record import high_scores, rounds
from quince.record.archiving import catch_up
from quince.server import Server

MOST_OPEN = 20
"""From one player."""
MOST_SHOWN = 10
"""Of the reports about one player."""
MOST_WORDS = 500
"""Of a sheet."""

_OPEN = reports.c.closed_by.is_(None)
_NO_SHEET = reports.c.sheet.is_(None)


@dataclass(frozen=True)
class Report:
    id: int
    player: str
    reporter: str
    reason: str
    text: str
    channel: str | None
    round: int | None
    sheet: dict[str, Any] | None
    created_at: int
    closed_by: int | None
    reporter_name: str | None = None

    @property
    def open(self) -> bool:
        return self.closed_by is None


@dataclass(frozen=True)
class Reported:
    player: Player
    count: int
    reports: list[Report]
    """The latest, newest first."""


def add(
    server: Server,
    me: Player,
    player: str,
    reason: str,
    text: str = "",
    channel: str | None = None,
    round: int | None = None,
) -> Report:
    """While it is open, the same report again replaces its text, and fills in a missing sheet."""
    store = server.store
    if player == me.id:
        raise InvalidError({"player": Fault("own_report")})
    if identity.read(store, player) is None:
        raise RefusedError.because("no_such_player")
    if channel:
        readers.admit(store, channel, me)
        if history.latest(store, channel)[1] < (round or 0):
            raise RefusedError.because("round_not_started")
    for each in (me.id, player):
        catch_up(server, each)
    sheet = None
    if channel and round:
        sheet = _sheet(server, channel_room(channel), round, player)
    elif reason == "cheating" and (game := server.query(high_scores.best_game, player)):
        sheet = _sheet(server, game_room(game), 1, player)
    same = {"player": player, "reporter": me.id, "reason": reason}
    return server.write(_add, same | {"channel": channel, "round": round}, text, sheet, store.now())


def page(server: Server, after: str | None, limit: int) -> Page[Reported]:
    """The players who have open reports, and first those who have waited longest."""
    first = func.min(reports.c.id)
    query = select(reports.c.player, first, func.count()).where(_OPEN).group_by(reports.c.player)
    query = query.having(first > int(after or 0)).order_by(first).limit(limit + 1)
    found = server.query(lambda db: db.execute(query).all())
    listed = Page.of([(str(place), (player, count)) for player, place, count in found], limit)
    reported = [
        Reported(player, count, _open_about(server, player.id))
        for player_id, count in listed.items
        if (player := identity.read(server.store, player_id))
    ]
    return Page(reported, listed.next)


def keep_sheets(server: Server, room: str) -> None:
    """Before SQL drops a closed channel's results, for reports that were made during a round."""
    for each in server.query(where, (reports.c.channel == room_id(room)) & _NO_SHEET):
        if sheet := _with_sheet(server, each).sheet:
            server.write(_fill_in, each.id, sheet)


def count_open(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(reports).where(_OPEN)) or 0


def close(server: Server, admin: str | None, player: str) -> None:
    now = server.store.now()

    def write(db: Connection) -> None:
        if where(db, (reports.c.player == player) & _OPEN, 1):
            entry = log.add(db, now, admin, Action.CLOSE_REPORTS, player, values=({}, {}))
            close_by(db, entry, player)

    server.write(write)


def close_by(db: Connection, entry: int, player: str) -> None:
    db.execute(reports.update().filter_by(player=player).where(_OPEN).values(closed_by=entry))


def reopen(db: Connection, entry: int) -> None:
    db.execute(reports.update().filter_by(closed_by=entry).values(closed_by=None))


def made_by(db: Connection, player: str) -> list[Report]:
    return where(db, reports.c.reporter == player)


def about(db: Connection, player: str) -> list[Report]:
    return where(db, reports.c.player == player)


def where(db: Connection, condition: ColumnElement[bool], limit: int | None = None) -> list[Report]:
    """Newest first."""
    query = select(reports).where(condition).order_by(reports.c.id.desc()).limit(limit)
    return [Report(**row) for row in db.execute(query).mappings()]


def _add(
    db: Connection, same: dict[str, Any], text: str, sheet: dict[str, Any] | None, now: int
) -> Report:
    for player in (same["player"], same["reporter"]):
        rows.require(db, player)
    known = db.scalar(select(reports.c.id).filter_by(**same).where(_OPEN))
    if known:
        db.execute(reports.update().filter_by(id=known).values(text=text))
        _fill_in(db, known, sheet)
    elif len(where(db, (reports.c.reporter == same["reporter"]) & _OPEN)) >= MOST_OPEN:
        raise RefusedError.because("too_many_reports", most=MOST_OPEN)
    else:
        row = reports.insert().values(**same, text=text, sheet=sheet, created_at=now)
        known = db.execute(row.returning(reports.c.id)).scalar_one()
    return where(db, reports.c.id == known)[0]


def _fill_in(db: Connection, report: int, sheet: dict[str, Any] | None) -> None:
    db.execute(reports.update().filter_by(id=report).where(_NO_SHEET).values(sheet=sheet))


def _open_about(server: Server, player: str) -> list[Report]:
    found = server.query(where, (reports.c.player == player) & _OPEN, MOST_SHOWN)
    names = identity.names(server.store, [each.reporter for each in found])
    return [
        replace(_with_sheet(server, each), reporter_name=name)
        for each, name in zip(found, names, strict=True)
    ]


def _with_sheet(server: Server, report: Report) -> Report:
    """One that was made during its round had no sheet to copy."""
    if report.sheet or not (report.channel and report.round):
        return report
    room = channel_room(report.channel)
    return replace(report, sheet=_sheet(server, room, report.round, report.player))


def _sheet(server: Server, room: str, number: int, player: str) -> dict[str, Any] | None:
    """None if the round has no results, or they had no part in it."""
    try:
        stored = rounds.scored(server, room, number)[1]
    except RefusedError:
        return None
    if stored is None:
        return None
    results = server.off_thread(lambda: unpack(stored))
    sheet = next((each for each in results.players if each.id == player), None)
    if sheet is None:
        return None
    common = [each for each in results.solution if each.common]
    return {
        "language": results.language,
        "board": asdict(results.board),
        "round_seconds": results.rules.round_seconds,
        "points": sheet.points,
        "set_aside": sheet.set_aside,
        "common_found": len({it.word for it in common} & {it.word for it in sheet.words}),
        "common_total": len(common),
        "word_count": len(sheet.words),
        "words": [{"word": it.word, "verified": it.verified} for it in sheet.words[:MOST_WORDS]],
    }
