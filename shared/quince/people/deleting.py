"""Deleting a player. It needs only Redis, so the scheduler does it without loading SQLAlchemy."""

from quince.live.channels import seats
from quince.live.core.connection import Store
from quince.live.games import lifecycle, reading
from quince.live.operations import measuring
from quince.live.players import identity


def delete_player(store: Store, player_id: str, if_unused: bool = False) -> bool:
    """Take a player out of Redis, and tell SQL. Returns whether there was such a player."""
    retired = identity.retire(store, player_id, if_unused)
    if retired is None:
        return False
    theirs = measuring.subjects_of(store, player_id)
    seats.leave_all(store, player_id, retired.name)
    for game_id in reading.ids_of(store, player_id):
        lifecycle.delete(store, player_id, game_id)
    identity.forget(store, player_id)
    measuring.measure_next(store, theirs)
    return retired.name is not None
