"""Invitations to an invited server: the operator's, a group's, and a channel's code."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from quince.errors import RefusedError
from quince.groups import membership
from quince.groups.tables import groups
from quince.live.channels import codes, readers
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import channel_room, key
from quince.live.core.limits import DAY_MS
from quince.live.players import Player, identity, rates, sessions
from quince.live.players.credentials import as_issued, code_digest, new_code
from quince.moderation import log
from quince.moderation.log import Action
from quince.moderation.tables import invitations
from quince.people import deleting, players
from quince.server import Server

LIFE_MS = 14 * DAY_MS

Grant = Callable[[Player], object]
"""Gives a player what an invitation is for."""


@dataclass(frozen=True)
class Invitation:
    code: str = field(repr=False)
    ends_at: int


def create(server: Server, admin: str | None) -> Invitation:
    now = server.store.now()
    made = Invitation(new_code(), now + LIFE_MS)

    def write(db: Connection) -> None:
        db.execute(invitations.delete().where(invitations.c.ends_at < now))
        row = {"digest": code_digest(made.code), "ends_at": made.ends_at}
        db.execute(invitations.insert(), row)
        log.add(db, now, admin, Action.INVITE, values=({}, row))

    server.write(write)
    return made


def revoke(db: Connection, digest: str) -> bool:
    """Returns whether it was still there, and unused."""
    return db.execute(invitations.delete().filter_by(digest=digest, used_by=None)).rowcount > 0


def withdraw(db: Connection, player: str) -> None:
    """Whoever has used an invitation may use it again, so it must go with what it gave them."""
    db.execute(invitations.delete().filter_by(used_by=player))


def admit(
    server: Server, typed: str, address: str | None, request: IdempotencyKey, **new_player: Any
) -> tuple[Player, str]:
    """A new player and their token. A name that is refused does not use the invitation up.

    A repeat of the request gives the same player another token, if they have not used the first.
    """
    if not typed.strip():
        raise RefusedError("invitation_needed")
    store, made = server.store, key("admitted", **vars(request))
    earlier = store.call("GET", made)
    grant = _grant_of(server, typed, address, earlier)
    if earlier and (again := sessions.replace_unused(store, earlier, new_player["agent"])):
        player, token = again.player, again.token
    else:
        player, token = players.create_player(server, **new_player)
        if request.fingerprint:
            store.call("SET", made, player.id, "PX", DAY_MS)
    try:
        grant(player)
    except RefusedError:  # After any other error, SQL may have given them the invitation.
        deleting.delete_player(store, player.id)
        raise
    return identity.read(store, player.id) or player, token


def accept(server: Server, me: Player, typed: str, address: str | None) -> None:
    """For one who has a player already."""
    _grant_of(server, typed, address, me.id)(me)


def keep_uninvited(server: Server, me: Player) -> None:
    """Before a visitor makes an account, which would count as invited on an open server."""
    if me.visitor and not me.username:
        identity.change(server.store, me.id, {"uninvited": True})


def _grant_of(server: Server, typed: str, address: str | None, player: str | None) -> Grant:
    """Wrong invitations count as wrong codes. A channel's code needs no SQL."""
    if len(as_issued(typed).replace("-", "")) <= codes.LENGTH:
        return _channel_grant(server, typed, address, player)
    now, digest = server.store.now(), code_digest(typed)
    operators = select(invitations).filter_by(digest=digest).where(invitations.c.ends_at > now)
    of_group = select(groups.c.id).filter_by(invitation=as_issued(typed))
    row, group = server.query(lambda db: (db.execute(operators).first(), db.scalar(of_group)))
    # Once the allowance is spent a right one is refused too, or guessing could go on.
    if address:
        rates.spend(server.store, codes.WRONG_GUESSES, address)
    if not (group or (row and row.used_by in (None, player))):
        raise RefusedError.because("bad_invitation")
    if address:
        rates.refund(server.store, codes.WRONG_GUESSES, address)
    if group:
        return lambda me: membership.join(server, group, me, typed)
    return partial(_use, server, digest)


def _channel_grant(server: Server, typed: str, address: str | None, player: str | None) -> Grant:
    try:
        channel_id = codes.look_up(server.store, typed, address, player)
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
        raise RefusedError.because("bad_invitation") from None
    # Only members can use the code that is on a class's wall, so it lets no stranger in.
    if server.store.call("HGET", key("room", room=channel_room(channel_id)), "group"):
        raise RefusedError.because("bad_invitation")
    return lambda me: readers.let_in(server.store, channel_id, me.id)


def _use(server: Server, digest: str, me: Player) -> None:
    if me.invited:
        return
    free = invitations.c.used_by.is_(None) | (invitations.c.used_by == me.id)
    taking = invitations.update().filter_by(digest=digest).where(free).values(used_by=me.id)
    if not server.write(lambda db: db.execute(taking).rowcount):
        raise RefusedError.because("bad_invitation")
    identity.change(server.store, me.id, {"invited": True})
