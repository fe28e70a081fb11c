"""Running a channel. A host needs no seat."""

from typing import Any

from quince.actions import channels as actions
from quince.store import channels
from quince.store.channels import Channel, hosting
from quince.store.players import Player
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.channels import ChannelChangesSchema, ChannelSchema
from quince_services.lobby.state import store
from quince_services.lobby.views.channels import CHANNEL

api = Blueprint("Hosting", __name__, description="For a channel's host, who needs no seat.")


@api.endpoint(
    f"PATCH {CHANNEL}",
    Access.PLAYER,
    body=ChannelChangesSchema,
    reply=ChannelSchema,
    errors="forbidden",
)
def change_channel(me: Player, channel_id: str, body: dict[str, Any]) -> Channel:
    """Change a channel

    What you leave out stays as it is, and so does each rule that `rules` leaves out. Rules, boards
    and house players apply from the next round on.
    """
    actions.change_channel(store(), channel_id, me, actions.ChannelChanges(**body))
    return channels.read(store(), channel_id, me.id)


@api.endpoint(f"DELETE {CHANNEL}", Access.PLAYER, errors="forbidden")
def close_channel(me: Player, channel_id: str) -> None:
    """Close a channel

    It goes at once, with its rounds and totals. Its listeners get `channel_closed`.
    """
    hosting.close(store(), channel_id, me.id)


@api.endpoint(
    f"POST {CHANNEL}/start", Access.PLAYER, reply=ChannelSchema, errors="forbidden nobody_seated"
)
def start_round(me: Player, channel_id: str) -> Channel:
    """Start the next round now

    This ends the countdown or the review. During a round it changes nothing.
    """
    return actions.start_round(store(), channel_id, me)


@api.endpoint(f"DELETE {CHANNEL}/players/<id:player_id>", Access.PLAYER, errors="forbidden")
def remove_player(me: Player, channel_id: str, player_id: str) -> None:
    """Remove a player

    They lose their seat and their total, and cannot join again. Words that they have entered stay.
    """
    hosting.remove_player(store(), channel_id, me.id, player_id)


@api.endpoint(f"DELETE {CHANNEL}/totals", Access.PLAYER, errors="forbidden")
def reset_totals(me: Player, channel_id: str) -> None:
    """Put everyone back to zero

    A round that is under way still adds its points. The results of past rounds stay as they are.
    """
    hosting.reset_totals(store(), channel_id, me.id)
