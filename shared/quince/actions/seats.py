"""Taking a seat, and changing one."""

from quince.actions.errors import InvalidError
from quince.actions.names import check_name, mask_for
from quince.pacing import paced
from quince.store import channels
from quince.store.channels import seats, standings
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.players import Player


def join(store: Store, channel_id: str, player: Player, family_safe: bool) -> None:
    """`family_safe` is the server's setting, here and below."""
    seats.join(store, channel_id, player.id, mask_for(player.id, player.name, family_safe))


def change_seat(
    store: Store,
    channel_id: str,
    asker: Player,
    target: str,
    family_safe: bool,
    team: str | None = None,
    name: str | None = None,
) -> None:
    if name is not None:
        check_name(store, name, family_safe or channels.read(store, channel_id).rules.family_safe)
    try:
        seats.change(store, channel_id, asker.id, target, team, name)
    except RefusedError as refusal:
        if refusal.code != "invalid":
            raise
        raise InvalidError({"team": refusal.detail}) from None


def mask_rude_names(store: Store, channel_id: str) -> None:
    """In a channel that is family-safe, for those who were there before it was, and its host."""
    channel = channels.read(store, channel_id)
    names = {each.id: each.name for each in standings.read(store, channel_id, None).players}
    names |= {each.id: each.name for each in channel.players}
    if channel.host and channel.host_name:
        names[channel.host] = channel.host_name
    for player, name in paced(names.items()):
        if (mask := mask_for(player, name, always=True)).worn != "never":
            seats.show_name(store, player, mask, channel_id=channel_id)
