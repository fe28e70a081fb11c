"""Making, changing and deleting players."""

from dataclasses import replace

from quince.actions.choices import named_language
from quince.actions.names import check_name, mask_for
from quince.store import players
from quince.store.channels import erasing, seats
from quince.store.core.connection import Store
from quince.store.core.keys import is_id
from quince.store.games import challenges, high_scores, lifecycle
from quince.store.operations import capacity, search, weighing
from quince.store.players import Player, identity, rates
from quince.store.players.addresses import Address


def create_player(
    store: Store,
    name: str,
    language: str,
    bot: bool,
    address: Address | None = None,
    family_safe: bool = False,
) -> tuple[Player, str]:
    """The player and their token. With an `address`, it counts against the rate of new players."""
    check_name(store, name, family_safe)
    named_language(store, language)
    if address:
        rates.spend(store, rates.NEW_PLAYERS, address.household)
    capacity.require_room(store)
    return players.create(store, name, language, bot, address)


def change_player(
    store: Store,
    player: Player,
    name: str | None = None,
    language: str | None = None,
    family_safe: bool = False,
) -> Player:
    check_name(store, name, family_safe)
    if language is not None:
        named_language(store, language)
    changed = replace(player, name=name or player.name, language=language or player.language)
    players.change(store, changed)
    if name is not None:
        seats.show_name(store, player.id, mask_for(player.id, name, family_safe), was=player.name)
    return changed


def delete_player(store: Store, player_id: str, if_unused: bool = False) -> bool:
    """Remove a player and their traces. Returns whether there was such a player."""
    existed = identity.retire(store, player_id, if_unused)
    if existed is None:
        return False
    theirs = weighing.subjects_of(store, player_id)
    seats.leave_all(store, player_id)
    erasing.erase_name(store, player_id)
    lifecycle.delete_all(store, player_id)
    challenges.remove_player(store, player_id)
    high_scores.remove_player(store, player_id, high_scores.tables_of(store, player_id))
    identity.forget(store, player_id)
    weighing.weigh_soon(store, theirs)
    return existed


def purge_player(store: Store, player_id: str) -> bool:
    """For the operator: also the high scores that have outlived a player. It searches all Redis."""
    if not is_id(player_id):
        return False
    existed = delete_player(store, player_id)
    return high_scores.remove_player(store, player_id, search.every_table(store)) > 0 or existed
