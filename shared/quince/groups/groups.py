"""Making, changing and deleting groups."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select

from quince.errors import RefusedError
from quince.groups import contests, membership, repeats, rosters
from quince.groups.rosters import Group
from quince.groups.tables import contests as contest_rows
from quince.groups.tables import groups, members
from quince.groups.terms import CLASS, FRIENDS, OWNER
from quince.live import channels, languages
from quince.live.channels import groups as live_groups
from quince.live.channels.groups import GroupCopy
from quince.live.core.idempotency import IdempotencyKey
from quince.live.players import Player
from quince.live.players.credentials import new_code
from quince.people.deleting import delete_player
from quince.people.names import check_name
from quince.play.choices import chosen_language
from quince.record.archiving import catch_up
from quince.server import Server


def create(server: Server, me: Player, wanted: Mapping[str, Any], key: IdempotencyKey) -> Group:
    """Friends get a daily board at once."""
    is_class = wanted["kind"] == CLASS
    if is_class and not me.username:
        raise RefusedError.because("needs_account")
    check_name(server, wanted["name"], is_class)
    language = chosen_language(server.store, wanted.get("language"), me.language).id
    catch_up(server, me.id)
    group_id, now = key.id_for(server.store, me.id), server.store.now()

    def write(db: Connection) -> None:
        if rosters.load(db, group_id):
            return
        row = {**wanted, "id": group_id, "language": language, "version": 0, "copied": False}
        db.execute(groups.insert(), row)
        membership.add(db, group_id, me.id, OWNER)
        if wanted["kind"] == FRIENDS:
            group = rosters.of_member(db, group_id, me.id)
            contests.save(db, repeats.daily_board(group, now, server.family_safe))

    rosters.change(server, [group_id], write)
    return server.query(rosters.of_member, group_id, me.id)


def of_player(db: Connection, player: str) -> list[Group]:
    return [group for each in rosters.ids_of(db, player) if (group := rosters.load(db, each))]


def change(server: Server, group_id: str, me: Player, changes: Mapping[str, Any]) -> Group:
    check_name(
        server, changes.get("name"), server.query(rosters.of_owner, group_id, me.id).family_safe
    )
    if "language" in changes:
        languages.named(server.store, changes["language"])
    now = server.store.now()

    def write(db: Connection) -> Group:
        if changes:
            db.execute(groups.update().filter_by(id=group_id).values(changes))
        group = rosters.of_owner(db, group_id, me.id)
        if "time_zone" in changes:
            repeats.follow_zone(db, group, now)
        if "language" in changes:
            repeats.follow_language(db, group)
        return group

    return server.write(write)


def invite(db: Connection, group_id: str, player: str) -> str:
    """The invitation before stops working."""
    rosters.of_owner(db, group_id, player)
    db.execute(groups.update().filter_by(id=group_id).values(invitation=(code := new_code())))
    return code


def delete(server: Server, group: Group) -> None:
    """With its managed players, its channels and its contests. Its row goes last, so that it can
    be asked for again if this breaks off."""
    store, managed = server.store, [each.id for each in group.members.values() if each.managed]
    for player in managed:
        delete_player(store, player)
    live_groups.copy(store, group.id, GroupCopy(max(store.now(), group.version) + 1))
    for channel_id in live_groups.channels_of(store, group.id):
        channels.close(store, channel_id)

    def write(db: Connection) -> None:
        contests.delete(db, contest_rows.c.group == group.id)
        db.execute(groups.delete().filter_by(id=group.id))

    server.write(write)
    live_groups.forget(store, group.id)


def follow_deletions(server: Server) -> None:
    """For the archivist: take in that members have been deleted, as by the operator or by time.

    A group that has lost its last owner passes to its longest-standing member. A class passes to
    nobody whom its teachers did not choose, and so is deleted.
    """
    bereft = select(members.c.group).where(members.c.player.is_(None)).distinct()
    for group_id in server.query(lambda db: db.scalars(bereft).all()):
        if not (group := server.query(rosters.load, group_id)):
            continue
        heirs = [it.id for it in group.members.values() if not it.managed and group.kind != CLASS]
        if owner := next(iter(group.owners or heirs), None):
            _drop_deleted(server, group_id, owner)
        else:
            delete(server, group)


def _drop_deleted(server: Server, group_id: str, owner: str) -> None:
    def write(db: Connection) -> None:
        db.execute(members.update().filter_by(group=group_id, player=owner).values(role=OWNER))
        membership.drop(db, group_id, None)

    rosters.change(server, [group_id], write)
