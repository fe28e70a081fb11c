"""Managed players, whom an owner makes from a list of names, and the cards that sign them in."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from quince.db.tables import next_version
from quince.errors import InvalidError, RefusedError
from quince.groups import membership, rosters
from quince.groups.tables import members
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import new_id
from quince.live.operations import capacity
from quince.live.players import Player, guesses, rates, sessions
from quince.live.players.copies import PlayerCopy
from quince.live.players.credentials import code_digest, digest, new_token
from quince.live.players.sessions import SignedIn
from quince.pacing import paced
from quince.people import rows
from quince.people.names import check_name
from quince.reasons import Fault
from quince.server import Server

LENGTH = 10
"""Fifty bits. Only a digest is stored, so a card is shown once."""


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    card: str = field(repr=False)


def add_players(
    server: Server, group_id: str, me: Player, names: list[str], key: IdempotencyKey
) -> list[Card]:
    """A repeat of the request gives those of the same players who are still here new cards."""
    store, group = server.store, server.query(rosters.of_owner, group_id, me.id)
    for place, name in paced(enumerate(names)):
        try:
            check_name(server, name, family_safe=True)
        except InvalidError:
            raise InvalidError({"names": {place: Fault("name_offensive")}}) from None
    capacity.require_room(store)
    batch, now = key.id_for(store, me.id), store.now()
    cards = [Card(digest(f"{batch} {at}")[:12], name, _new()) for at, name in enumerate(names)]
    if me.address:
        for _ in cards:
            rates.spend(store, rates.NEW_PLAYERS, me.address.household)

    def write(db: Connection) -> list[Card]:
        known = rosters.of_owner(db, group_id, me.id).members
        made = {it.id: PlayerCopy(it.name, group.language, False, False, now, True) for it in cards}
        alive = rows.save(db, {each: it for each, it in made.items() if each not in known})
        for it in cards:
            if it.id in known:
                _set_card(db, it.id, it.card, now)
            elif it.id in alive and not rosters.ids_of(db, it.id):
                membership.add(db, group_id, it.id, card=code_digest(it.card))
        here = rosters.of_owner(db, group_id, me.id).members
        return [it for it in cards if it.id in here]

    return rosters.change(server, [group_id], write)


def replace_card(server: Server, group_id: str, me: Player, player: str) -> str:
    """The old card, and every session of that player, ends."""
    card, now = _new(), server.store.now()

    def write(db: Connection) -> None:
        if not rosters.of_owner(db, group_id, me.id).member(player).managed:
            raise RefusedError.because("not_managed")
        _set_card(db, player, card, now)

    rosters.change(server, [group_id], write)
    return card


def sign_in(server: Server, card: str, agent: str, address: str | None = None) -> SignedIn:
    holder = select(members).filter_by(card=code_digest(card)).where(members.c.player.is_not(None))
    found = server.query(lambda db: db.execute(holder).first())
    with guesses.counted(server.store, "card", address, None):
        if found is None:
            raise RefusedError.because("wrong_card")
    server.store.run(rosters.card_copy(found.player, found.card_version))
    try:
        return sessions.use_password(
            server.store, new_token(found.player), found.card_version, agent
        )
    except RefusedError:
        raise RefusedError.because("wrong_card") from None


def _new() -> str:
    return new_id(LENGTH).upper()


def _set_card(db: Connection, player: str, card: str, now: int) -> None:
    version = next_version(members.c.card_version, now)
    theirs = members.update().filter_by(player=player)
    db.execute(theirs.values(card=code_digest(card), card_version=version))
