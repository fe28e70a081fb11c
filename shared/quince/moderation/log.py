"""The log of what administrators and the operator have done.

An action that changes Redis is logged first, so a crash can leave an entry with no effect, but
never an effect with no entry. `admin` is an administrator's id, or None for the operator.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import ColumnElement, Connection, select, true

from quince.moderation.tables import admin_changes, admin_log
from quince.pages import Page
from quince.people import rows
from quince.people.audience import Audience
from quince.server import Server

SHOWN = ("name", "username", "barred", "invited", "admin", "notice")
"""Of the values before and after an action. Any others are kept only for undoing it."""
REPEAT_MS = 10_000


class Action(StrEnum):
    CHANGE_PLAYER = auto()
    CHANGE_ROLE = auto()
    DELETE_PLAYER = auto()
    RECOVERY_CODE = auto()
    CLOSE_REPORTS = auto()
    CLOSE_CHANNEL = auto()
    DELETE_CHANNEL = auto()
    INVITE = auto()
    CHANGE_SITE = auto()
    UNDO = auto()


@dataclass(frozen=True)
class Entry:
    id: int
    at: int
    admin: str | None
    action: str
    player: str | None
    """Whom it was done to. For a channel, its host."""
    channel: str | None
    undone: bool
    before: Mapping[str, Any] | None
    """None if it kept no values, or its player has been deleted."""
    after: Mapping[str, Any] | None
    admin_name: str | None = None
    player_name: str | None = None

    @property
    def can_undo(self) -> bool:
        """A role is the operator's to give and to take."""
        lasting = (Action.CHANGE_ROLE, Action.UNDO)
        has_values = self.before is not None or self.action == Action.CLOSE_CHANNEL
        return has_values and not self.undone and self.action not in lasting


def add(
    db: Connection,
    now: int,
    admin: str | None,
    action: Action,
    player: str | None = None,
    channel: str | None = None,
    values: tuple[Mapping[str, Any], Mapping[str, Any]] | None = None,
) -> int:
    """Returns the entry's id. `values` are those before the action, and after it."""
    if values and player:
        rows.require(db, player)
    # Only Redis says whether these have been done, so both requests of a double tap get here. With
    # an entry for each, undoing the later would leave what the earlier did.
    if action in (Action.CHANGE_PLAYER, Action.CLOSE_CHANNEL):
        wanted = (admin, action, *(values or (None, None)))
        for it in where(db, (admin_log.c.player == player) & (admin_log.c.channel == channel), 1):
            if (it.admin, it.action, it.before, it.after) == wanted and now - it.at < REPEAT_MS:
                return it.id
    row = {"at": now, "admin": admin, "action": action.value, "player": player, "channel": channel}
    added = admin_log.insert().values(**row, undone=False).returning(admin_log.c.id)
    entry: int = db.execute(added).scalar_one()
    if values:
        before, after = values
        db.execute(
            admin_changes.insert().values(entry=entry, player=player, before=before, after=after)
        )
    return entry


def where(db: Connection, condition: ColumnElement[bool], limit: int | None = None) -> list[Entry]:
    """Newest first."""
    query = select(admin_log, admin_changes.c.before, admin_changes.c.after).where(condition)
    query = query.outerjoin(admin_changes).order_by(admin_log.c.id.desc()).limit(limit)
    return [Entry(**row) for row in db.execute(query).mappings()]


def page(server: Server, after: str | None, limit: int) -> Page[Entry]:
    found = server.query(where, admin_log.c.id < int(after) if after else true(), limit + 1)
    names = Audience.of(server).names(who for it in found for who in (it.admin, it.player) if who)
    named = [
        replace(it, admin_name=names.get(it.admin or ""), player_name=names.get(it.player or ""))
        for it in map(_shown, found)
    ]
    return Page.of([(str(each.id), each) for each in named], limit)


def about(db: Connection, player: str) -> list[Entry]:
    return list(map(_shown, where(db, admin_log.c.player == player)))


def _shown(entry: Entry) -> Entry:
    before, after = (
        values and {name: values[name] for name in SHOWN if name in values}
        for values in (entry.before, entry.after)
    )
    return replace(entry, before=before, after=after)
