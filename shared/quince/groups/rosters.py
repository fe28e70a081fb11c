"""A group with its members, as one value. Every action reads it first, to know who is asking.

A change is written to SQL, and then Redis takes in what live play must know of it. Should a lobby
die between the two, the archivist finishes the work.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select

from quince.db.tables import next_version
from quince.errors import RefusedError
from quince.groups.tables import groups, members
from quince.groups.terms import CLASS, OWNER
from quince.live.channels import groups as live_groups
from quince.live.channels.groups import GroupCopy
from quince.live.core.scripts import Call
from quince.live.players import copies, scripts
from quince.live.players.copies import PlayerCopy
from quince.people.audience import Audience
from quince.people.tables import players
from quince.server import Server

Found = TypeVar("Found")


@dataclass(frozen=True)
class Member:
    id: str
    role: str
    name: str | None
    """In this group alone. A managed player has none but their own."""
    calendar: str = field(repr=False)
    """The secret in the address of their calendar."""
    card_version: int
    player: PlayerCopy

    @property
    def managed(self) -> bool:
        return self.player.managed


@dataclass(frozen=True)
class Group:
    id: str
    name: str
    kind: str
    language: str
    time_zone: str
    invitation: str | None = field(repr=False)
    version: int
    """The time of the last change to its members. It always rises."""
    members: dict[str, Member]
    """In the order in which they came."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def family_safe(self) -> bool:
        return self.kind == CLASS or any(each.managed for each in self.members.values())

    @property
    def owners(self) -> list[str]:
        return [each.id for each in self.members.values() if each.role == OWNER]

    @property
    def contestants(self) -> list[str]:
        """Those whom a contest waits for: all but a class's teachers."""
        return [it.id for it in self.members.values() if self.kind != CLASS or it.role != OWNER]

    def audience(self, server: Server) -> Audience:
        given = {each.id: each.name for each in self.members.values()}
        return replace(Audience.of(server, self.family_safe), given=given)

    def require_owner(self, player: str) -> None:
        if player not in self.owners:
            raise RefusedError.because("not_an_owner")

    def member(self, player: str) -> Member:
        if player not in self.members:
            raise RefusedError.because("no_such_member")
        return self.members[player]


def load(db: Connection, group_id: str) -> Group | None:
    row = db.execute(select(groups).filter_by(id=group_id)).first()
    if row is None:
        return None
    own: list[Any] = [members.c.role, members.c.name, members.c.calendar, members.c.card_version]
    query = (
        select(*own, players)
        .join(players)
        .where(members.c.group == group_id)
        .order_by(members.c.id)
    )
    found = {
        player: Member(player, role, name, calendar, card_version, PlayerCopy(*copy))
        for role, name, calendar, card_version, player, *copy in db.execute(query)
    }
    return Group(*row[:-1], members=found)  # type: ignore[misc]


def of_member(db: Connection, group_id: str, player: str) -> Group:
    """To anyone else, there is no such group."""
    group = load(db, group_id)
    if group is None or player not in group.members:
        raise RefusedError("not_found")
    return group


def of_owner(db: Connection, group_id: str, player: str) -> Group:
    group = of_member(db, group_id, player)
    group.require_owner(player)
    return group


def ids_of(db: Connection, player: str) -> list[str]:
    """Of a player's groups, in the order in which they joined."""
    return list(db.scalars(select(members.c.group).filter_by(player=player).order_by(members.c.id)))


def ids_owned_by(db: Connection, player: str) -> list[str]:
    return list(db.scalars(select(members.c.group).filter_by(player=player, role=OWNER)))


def change(server: Server, group_ids: list[str], edit: Callable[[Connection], Found]) -> Found:
    """Run a transaction that changes who is in these groups, or their roles, names or cards."""
    now = server.store.now()

    def write(db: Connection) -> tuple[Found, list[Group | None]]:
        outcome = edit(db)
        version = next_version(groups.c.version, now)
        changed = groups.update().where(groups.c.id.in_(group_ids))
        db.execute(changed.values(version=version, copied=False))
        return outcome, [load(db, each) for each in group_ids]

    outcome, found = server.write(write)
    for group in filter(None, found):
        copy_to_redis(server, group)
    return outcome


def copy_to_redis(server: Server, group: Group) -> None:
    everyone = group.members.values()
    managed = [each for each in everyone if each.managed]
    copies.restore(server.store, {each.id: each.player for each in managed})
    server.store.run_all([card_copy(each.id, each.card_version) for each in managed])
    server.store.run_all([scripts.note_group(player=each.id) for each in everyone])
    roles = {each.id: each.role for each in everyone}
    names = {each.id: each.name for each in everyone if each.name}
    live_groups.copy(
        server.store, group.id, GroupCopy(group.version, group.family_safe, roles, names)
    )


def card_copy(player: str, version: int) -> Call[None]:
    """To Redis a card is a password with no username, so a new one ends the player's sessions."""
    return scripts.copy_account(
        player=player, username="", version=version, password_version=version, kept=""
    )


def finish_copying(server: Server, everything: bool = False) -> None:
    """For the archivist: make sure that Redis has the latest change of each group."""
    query = select(groups.c.id) if everything else select(groups.c.id).filter_by(copied=False)
    for group_id in server.query(lambda db: db.scalars(query).all()):
        if group := server.query(load, group_id):
            copy_to_redis(server, group)
            server.write(_mark_copied, group)


def _mark_copied(db: Connection, group: Group) -> None:
    db.execute(groups.update().filter_by(id=group.id, version=group.version).values(copied=True))
