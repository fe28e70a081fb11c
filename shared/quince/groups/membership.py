"""Joining and leaving a group, and what its owners may change of a member."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from hmac import compare_digest
from typing import Any

from sqlalchemy import Connection, func, select

from quince.errors import InvalidError, RefusedError
from quince.groups import contests, rosters
from quince.groups.rosters import Group
from quince.groups.tables import contests as contest_rows
from quince.groups.tables import groups, members
from quince.groups.terms import CLASS, MEMBER, MOST_MEMBERS
from quince.live.channels import seats
from quince.live.players import Player, identity
from quince.live.players.credentials import code_digest
from quince.people import accounts
from quince.people.deleting import delete_player
from quince.people.names import check_name
from quince.reasons import Fault
from quince.record.archiving import catch_up
from quince.server import Server

MOST_GROUPS = 50
"""Of one player."""


@dataclass(frozen=True)
class ShownMember:
    id: str
    name: str
    role: str
    managed: bool


def shown(server: Server, group: Group) -> list[ShownMember]:
    names = group.audience(server).names(group.members)
    return [ShownMember(it.id, names[it.id], it.role, it.managed) for it in group.members.values()]


def add(db: Connection, group_id: str, player: str, role: str = MEMBER, **more: Any) -> None:
    require_room(db, group_id)
    if len(rosters.ids_of(db, player)) >= MOST_GROUPS:
        raise RefusedError.because("too_many_groups", most=MOST_GROUPS)
    row = {"group": group_id, "player": player, "role": role, "calendar": secrets.token_hex(16)}
    db.execute(members.insert(), row | more)


def drop(db: Connection, group_id: str, player: str | None) -> None:
    """A contest may have been waiting for nobody else."""
    db.execute(members.delete().filter_by(group=group_id, player=player))
    contests.look_again(db, contest_rows.c.group == group_id)


def require_room(db: Connection, group_id: str) -> None:
    count = select(func.count(members.c.player)).filter_by(group=group_id)
    if (db.scalar(count) or 0) >= MOST_MEMBERS:
        raise RefusedError.because("group_full", most=MOST_MEMBERS)


def join(server: Server, group_id: str, me: Player, invitation: str) -> Group:
    """Joining again changes nothing, whatever the invitation."""
    catch_up(server, me.id)

    def write(db: Connection) -> None:
        group = rosters.load(db, group_id)
        if group and me.id in group.members:
            return
        offered = group and group.invitation
        if not (offered and compare_digest(code_digest(offered), code_digest(invitation))):
            raise RefusedError.because("wrong_invitation")
        add(db, group_id, me.id)

    rosters.change(server, [group_id], write)
    return server.query(rosters.of_member, group_id, me.id)


def change(
    server: Server, group_id: str, me: Player, player: str, changes: Mapping[str, Any]
) -> ShownMember:
    """An owner may change a member's `name`, `role` and `group`, and a member their own name."""
    is_own_name = player == me.id and changes.keys() == {"name"}
    if is_own_name and me.managed:
        raise RefusedError.because("managed_player")
    read = rosters.of_member if is_own_name else rosters.of_owner
    group, target = server.query(read, group_id, me.id), changes.get("group", group_id)
    member = group.member(player)
    check_name(server, changes.get("name"), group.family_safe)

    def write(db: Connection) -> None:
        group, values = read(db, group_id, me.id), dict(changes)
        group.member(player)
        if member.managed:
            values.pop("name", None)
        if changes.get("role") == MEMBER:
            _require_another_owner(group, player)
        elif "role" in changes and not _may_own(db, group, player):
            raise InvalidError({"role": Fault("cannot_own")})
        if target != group_id:
            _check_move(db, member.managed, target, me.id)
        if target != group_id or "role" in changes:  # A contest may wait for nobody else.
            contests.look_again(db, contest_rows.c.group == group_id)
        if values:
            db.execute(members.update().filter_by(group=group_id, player=player).values(values))

    rosters.change(server, list({group_id, target}), write)
    if member.managed and "name" in changes:
        identity.change(server.store, player, {"name": changes["name"]})
        seats.announce_name(server.store, Player(player, changes["name"], group.language, False))
    everyone = shown(server, server.query(rosters.of_member, target, me.id))
    return next(each for each in everyone if each.id == player)


def remove(server: Server, group_id: str, me: Player, player: str) -> None:
    """A managed player is deleted, with all that they have played. Removing anyone else ends the
    invitation, by which they could come back as a new guest."""
    if player == me.id and me.managed:
        raise RefusedError.because("managed_player")
    read = rosters.of_member if player == me.id else rosters.of_owner
    if is_managed := server.query(read, group_id, me.id).member(player).managed:
        delete_player(server.store, player)

    def write(db: Connection) -> None:
        _require_another_owner(read(db, group_id, me.id), player)
        drop(db, group_id, player)
        if player != me.id and not is_managed:
            db.execute(groups.update().filter_by(id=group_id).values(invitation=None))

    rosters.change(server, [group_id], write)
    catch_up(server, player)


def require_no_last_owner(db: Connection, player: str) -> None:
    """Before a player deletes themselves."""
    for group_id in rosters.ids_owned_by(db, player):
        _require_another_owner(rosters.of_member(db, group_id, player), player)


def _require_another_owner(group: Group, player: str) -> None:
    if group.owners == [player]:
        raise RefusedError.because("last_owner", group=group.name)


def _may_own(db: Connection, group: Group, player: str) -> bool:
    has_account = accounts.of_player(db, player) is not None
    return not group.member(player).managed and (has_account or group.kind != CLASS)


def _check_move(db: Connection, is_managed: bool, target: str, mover: str) -> None:
    if not is_managed:
        raise RefusedError.because("not_managed")
    group = rosters.load(db, target)
    if not group or mover not in group.owners:
        raise InvalidError({"group": Fault("no_such_group")})
    require_room(db, target)
