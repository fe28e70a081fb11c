"""Running a channel. A host needs no seat."""

from typing import Any

from quince.actions import channels as actions
from quince.actions import seats
from quince.store import channels
from quince.store.channels import Channel, hosting
from quince.store.players import Player
from quince_services.lobby.http import limits
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.channels import (
    ChannelChangesSchema,
    ChannelSchema,
    SeatChangesSchema,
)
from quince_services.lobby.state import family_safe, lobby, store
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

    What you leave out stays as it is, and so does each rule that `rules` leaves out. Boards, house
    players and the rules of play apply from the next round on. A change to `start_seconds` or
    `review_seconds` also restarts that wait if it is under way. `max_players` and `allow_bots`
    apply to the next who joins, and take nobody's seat.
    """
    changes = actions.ChannelChanges(**lobby().with_policy(body))
    return actions.change_channel(
        store(), channel_id, me, changes, lobby().cap(limits.OPEN_CHANNELS)
    )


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

    This ends the countdown or the review. After a match's last review the channel is `finished`,
    and from there this begins the next match. During a round it changes nothing.
    """
    return actions.start_round(store(), channel_id, me)


@api.endpoint(f"POST {CHANNEL}/stop", Access.PLAYER, reply=ChannelSchema, errors="forbidden")
def stop_round(me: Player, channel_id: str) -> Channel:
    """End the round now

    Words that are on their way still have 500 ms. Between rounds it changes nothing.
    """
    return actions.stop_round(store(), channel_id, me)


@api.endpoint(
    f"PATCH {CHANNEL}/players/<id:player_id>",
    Access.PLAYER,
    body=SeatChangesSchema,
    reply=ChannelSchema,
    errors="forbidden not_joined round_under_way",
)
def change_seat(me: Player, channel_id: str, player_id: str, body: dict[str, Any]) -> Channel:
    """Move a player to a team, or rename them here

    The host may do both, for anyone and at any time. A player may change their own team between
    rounds, with `me` as the id.
    """
    target = me.id if player_id == "me" else player_id
    seats.change_seat(store(), channel_id, me, target, family_safe(), **body)
    return channels.read(store(), channel_id, me.id)


@api.endpoint(f"DELETE {CHANNEL}/players/<id:player_id>", Access.PLAYER, errors="forbidden")
def remove_player(me: Player, channel_id: str, player_id: str) -> None:
    """Remove a player

    They lose their seat and their total, and cannot join again. The round in hand is scored without
    them. Earlier results no longer show them, but nobody's points there change.
    """
    hosting.remove_player(store(), channel_id, me.id, player_id)


@api.endpoint(f"DELETE {CHANNEL}/totals", Access.PLAYER, errors="forbidden")
def reset_totals(me: Player, channel_id: str) -> None:
    """Put everyone back to zero

    A round that is under way still adds its points. The results of past rounds stay as they are.
    """
    hosting.reset_totals(store(), channel_id, me.id)
