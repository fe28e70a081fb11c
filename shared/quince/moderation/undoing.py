"""Undoing an entry of the log. What has changed again since is left as it is, and refused."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection

from quince.errors import RefusedError
from quince.live.channels import lifecycle
from quince.moderation import invitations, log, players, reports, site
from quince.moderation.log import Action, Entry
from quince.moderation.tables import admin_log
from quince.people import accounts
from quince.server import Server


def undo(server: Server, admin: str, entry_id: int) -> None:
    """Undoing it again changes nothing."""
    entry = next(iter(server.query(log.where, admin_log.c.id == entry_id)), None)
    if entry is None:
        raise RefusedError("not_found")
    if entry.undone:
        return
    _require(entry.can_undo)
    now, before, after = server.store.now(), entry.before or {}, entry.after or {}
    # First, so that if this breaks off, the entry is still there to be undone.
    _undo_in_redis(server, admin, entry, before, after)

    def write(db: Connection) -> None:
        marking = admin_log.update().filter_by(id=entry_id, undone=False).values(undone=True)
        if not db.execute(marking).rowcount:
            return
        if entry.action == Action.INVITE:
            _require(invitations.revoke(db, after["digest"]))
        elif entry.action == Action.CHANGE_SITE:
            _require_unchanged(asdict(site.load(db)), before, after)
            site.save(db, now, before)
        reports.reopen(db, entry_id)
        values = (after, before) if entry.before else None
        log.add(db, now, admin, Action.UNDO, entry.player, entry.channel, values)

    server.write(write)
    site.copy_to_redis(server)


def _undo_in_redis(
    server: Server, admin: str, entry: Entry, before: Mapping[str, Any], after: Mapping[str, Any]
) -> None:
    if entry.action == Action.CLOSE_CHANNEL and entry.channel:
        _require(bool(lifecycle.language_of(server.store, entry.channel)))
        lifecycle.suspend(server.store, entry.channel, False)
    elif entry.action == Action.CHANGE_PLAYER and entry.player:
        player = players.read(server, entry.player)
        if before.get("barred"):
            players.spare_admins(admin, player)
        _require_unchanged(vars(player), before, after)
        players.apply(server, player, before)
    elif entry.action == Action.RECOVERY_CODE and entry.player:
        players.spare_admins(admin, players.read(server, entry.player))
        account = server.query(accounts.of_player, entry.player)
        _require_unchanged(vars(account) if account else {}, before, after)
        players.change_account(server, entry.player, **before)


def _require_unchanged(
    now: Mapping[str, Any], before: Mapping[str, Any], after: Mapping[str, Any]
) -> None:
    _require(all(now[name] in (before[name], after[name]) for name in after.keys() & now.keys()))


def _require(is_possible: bool) -> None:
    if not is_possible:
        raise RefusedError("cannot_undo")
