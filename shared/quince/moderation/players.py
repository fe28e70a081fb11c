"""What an administrator, or the operator, can do about a player."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, select

from quince.errors import RefusedError
from quince.live.channels import seats
from quince.live.core.keys import is_id
from quince.live.operations import outbox
from quince.live.players import Player, identity
from quince.live.players.credentials import code_digest, new_code
from quince.moderation import invitations, log, reports
from quince.moderation.log import Action
from quince.people import accounts, rows, tables
from quince.people.accounts import Account
from quince.people.deleting import delete_player
from quince.people.names import check_name
from quince.record import archiving, high_scores
from quince.server import Server


def find(server: Server, text: str, limit: int | None = None) -> list[tuple[Player, str]]:
    """Those with that id, or with a name, a username or a high score's name that holds the text.

    Each comes with the name that they were found by. With no text, they are the administrators and
    the barred. It reads whole tables. A guest who has expired has only an id and a name.
    """
    for entry in outbox.oldest(server.store, outbox.backlog(server.store).entries):
        if entry.kind is not outbox.Kind.CLOSED:  # The archivist first saves what reports need.
            archiving.carry_out(server, entry)
    names = server.query(_names_matching, text.strip())
    # An exact match first, so that it is not cut off.
    order = sorted(names, key=lambda it: (names[it].casefold() != text.casefold(), names[it], it))
    return [
        (identity.read(server.store, it) or Player(it, names[it], "", False), names[it])
        for it in order[:limit]
    ]


def read(server: Server, player_id: str) -> Player:
    """They are in SQL by the time it returns, so a row may refer to them."""
    player = identity.read(server.store, player_id) if is_id(player_id) else None
    if player is None:
        raise RefusedError.because("no_such_player")
    archiving.catch_up(server, player_id)
    return player


def change(server: Server, admin: str | None, player_id: str, changes: Mapping[str, Any]) -> Player:
    """`changes` has some of `name`, `username`, `barred` and `invited`. Barring closes reports."""
    player, now = read(server, player_id), server.store.now()
    if changes.get("barred") or changes.get("invited") is False:
        spare_admins(admin, player)
    after = {name: value for name, value in changes.items() if value != getattr(player, name)}
    before = {name: getattr(player, name) for name in after}
    check_name(server, after.get("name"), player.managed)
    if "username" in after:
        check_name(server, after["username"], public=True, field="username")
        _account(server, player_id)
        holder = server.query(accounts.named, after["username"])
        if holder and holder.player != player_id:
            raise RefusedError("username_taken")
    # A game's own name would outrank the new one in the high scores.
    if "name" in changes and (own := server.query(high_scores.own_names, player_id)):
        before["scores"], after["scores"] = own, dict.fromkeys(own)

    def write(db: Connection) -> None:
        entry = log.add(db, now, admin, Action.CHANGE_PLAYER, player_id, values=(before, after))
        if after.get("barred"):
            reports.close_by(db, entry, player_id)
        if after.get("invited") is False:
            invitations.withdraw(db, player_id)

    if after:
        server.write(write)
    apply(server, player, after)
    return read(server, player_id)


def apply(server: Server, player: Player, values: Mapping[str, Any]) -> None:
    """Make a change that has been checked, or take one back."""
    store = server.store
    if "username" in values:
        change_account(server, player.id, username=values["username"])
    if "scores" in values:
        server.write(high_scores.set_names, values["scores"])
    own = {name: values[name] for name in ("name", "barred", "invited", "admin") if name in values}
    if "invited" in own:
        own["uninvited"] = not own["invited"]
    if own:
        try:
            identity.change(store, player.id, own)
        except RefusedError:
            # They have just been deleted, and that 401 would sign the administrator out.
            raise RefusedError.because("no_such_player") from None
    if "name" in own:
        seats.announce_name(store, player)
    # Always, so that a request that broke off just before here is finished by its repeat.
    seats.follow_bar(store, player.id)
    archiving.catch_up(server, player.id)


def change_role(server: Server, player_id: str, is_admin: bool) -> None:
    """For the operator alone."""
    player = read(server, player_id)
    if player.admin != is_admin:
        values = {"admin": player.admin}, {"admin": is_admin}
        now = server.store.now()
        server.write(log.add, now, None, Action.CHANGE_ROLE, player_id, values=values)
        apply(server, player, values[1])


def new_recovery_code(server: Server, admin: str | None, player_id: str) -> str:
    """The code before it stops working. The password and the sessions stay."""
    spare_admins(admin, read(server, player_id))
    account, code = _account(server, player_id), new_code()
    values = {"recovery_hash": account.recovery_hash}, {"recovery_hash": code_digest(code)}
    server.write(log.add, server.store.now(), admin, Action.RECOVERY_CODE, player_id, values=values)
    change_account(server, player_id, replaced_hash=None, **values[1])
    return code


def change_account(server: Server, player_id: str, **changes: Any) -> None:
    before = _account(server, player_id)
    version = accounts.next_version(server.store, before)
    accounts.save(server, replace(before, version=version, **changes), before)


def delete(server: Server, admin: str | None, player_id: str) -> None:
    """With the high scores that have outlived them."""
    player = identity.read(server.store, player_id) if is_id(player_id) else None
    if player:
        spare_admins(admin, player)
    elif not server.query(high_scores.best_game, player_id):
        raise RefusedError.because("no_such_player")
    server.write(log.add, server.store.now(), admin, Action.DELETE_PLAYER, player_id)
    delete_player(server.store, player_id)
    archiving.catch_up(server, player_id)
    server.write(high_scores.delete_all, player_id)


def spare_admins(admin: str | None, player: Player) -> None:
    """Or one administrator could take another's account, or leave the server with none."""
    if admin and player.admin:
        raise RefusedError.because("is_an_admin")


def _account(server: Server, player_id: str) -> Account:
    if account := server.query(accounts.of_player, player_id):
        return account
    raise RefusedError.because("has_no_account")


def _names_matching(db: Connection, text: str) -> dict[str, str]:
    """By id."""
    players, holders = tables.players, tables.accounts
    everyone = select(players.c.id, players.c.name)
    if not text:
        marked = db.execute(everyone.where(players.c.admin | players.c.barred))
        return {it.id: it.name for it in marked}
    found = dict(high_scores.search(db, text)) | dict(rows.search(db, text))
    found |= {it.id: it.name for it in db.execute(everyone.filter_by(id=text))}
    with_accounts = db.execute(everyone.add_columns(holders.c.username).join(holders))
    return found | {
        it.id: it.name for it in with_accounts if text.casefold() in it.username.casefold()
    }
