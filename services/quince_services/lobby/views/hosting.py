"""Running a channel. A host needs no seat."""

from typing import Any

from quince.groups import live_contests
from quince.groups.playing import refuse_boards_in_play
from quince.live.channels import Channel, hosting
from quince.live.players import Player
from quince.play import channels as actions
from quince_services.lobby.http import limits, scopes
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.channels import (
    ChannelChangesSchema,
    ChannelSchema,
    SeatChangesSchema,
)
from quince_services.lobby.state import lobby, server, store, with_policy
from quince_services.lobby.views.channels import CHANNEL

api = Blueprint("Hosting", __name__, description="For a channel's host, who needs no seat.")


@api.endpoint(
    f"PATCH {CHANNEL}",
    Access.PLAYER,
    Quota.CHANGES,
    body=ChannelChangesSchema,
    reply=ChannelSchema,
    errors="forbidden",
    scopes="host",
)
def change_channel(me: Player, channel_id: str, body: dict[str, Any]) -> Channel:
    """Change a channel

    What you leave out stays as it is, and so does each rule that `rules` leaves out. Boards, house
    players and the rules of play apply from the next round on. A change to `start_seconds` or
    `review_seconds` also restarts that wait if it is under way. `max_players` and `allow_bots`
    apply to the next who joins, and take nobody's seat.

    A new name in the place of a team that is gone renames that team. Where over a quarter of
    `focus_words` are new, none counts as shown, and the next round begins a new match.
    """
    if "host" in body:
        scopes.require(me, ())
    refuse_boards_in_play(server(), me, body.get("boards", []), "boards")
    changes, cap = with_policy(body), lobby().cap(limits.OPEN_CHANNELS)
    return actions.change_channel(server(), channel_id, me, changes, cap)


@api.endpoint(f"DELETE {CHANNEL}", Access.PLAYER, Quota.FREES, errors="forbidden", scopes="host")
def close_channel(me: Player, channel_id: str) -> None:
    """Close a channel

    It goes at once, with its rounds and totals. Its listeners get `channel_closed`.
    """
    live_contests.close_channel(server(), channel_id, me.id)


@api.endpoint(
    f"POST {CHANNEL}/start",
    Access.PLAYER,
    Quota.CHANGES,
    reply=ChannelSchema,
    errors="forbidden nobody_seated",
    scopes="host",
)
def start_round(me: Player, channel_id: str) -> Channel:
    """Start the next round now

    This ends the countdown or the review. After a match's last review the channel is `finished`,
    and from there this begins the next match. During a round it changes nothing.
    """
    return actions.start_round(server(), channel_id, me)


@api.endpoint(
    f"POST {CHANNEL}/stop",
    Access.PLAYER,
    Quota.FREES,
    reply=ChannelSchema,
    errors="forbidden",
    scopes="host",
)
def stop_round(me: Player, channel_id: str) -> Channel:
    """End the round now

    Words that are on their way still have 500 ms. Between rounds it changes nothing.
    """
    return actions.stop_round(server(), channel_id, me)


@api.endpoint(
    f"POST {CHANNEL}/finish",
    Access.PLAYER,
    Quota.FREES,
    reply=ChannelSchema,
    errors="forbidden",
    scopes="host",
)
def finish_match(me: Player, channel_id: str) -> Channel:
    """End the match now

    A round under way is stopped, and counts. The channel is `finished` as soon as that is scored,
    with no review. With no match under way it changes nothing, so it is safe to repeat.
    """
    return actions.finish_match(server(), channel_id, me)


@api.endpoint(
    f"PATCH {CHANNEL}/players/<id:player_id>",
    Access.PLAYER,
    Quota.CHANGES,
    body=SeatChangesSchema,
    reply=ChannelSchema,
    errors="forbidden not_joined round_under_way",
    scopes="play host",
)
def change_seat(me: Player, channel_id: str, player_id: str, body: dict[str, Any]) -> Channel:
    """Move a player to a team, or rename them here

    The host may do both, for anyone and at any time. A player may change their own team between
    rounds, with `me` as the id.
    """
    target = me.id if player_id == "me" else player_id
    if target != me.id:
        scopes.require(me, ["host"])
    actions.change_seat(server(), channel_id, me, target, **body)
    return actions.read(server(), channel_id, me)


@api.endpoint(
    f"DELETE {CHANNEL}/players/<id:player_id>",
    Access.PLAYER,
    Quota.FREES,
    errors="forbidden",
    scopes="host",
)
def remove_player(me: Player, channel_id: str, player_id: str) -> None:
    """Remove a player

    They lose their seat and their total, and cannot join again. The current round is scored without
    them. Earlier results no longer show them, but nobody's points there change. The channel's code
    stops working: ask for a new one.
    """
    hosting.remove_player(store(), channel_id, me.id, player_id)


@api.endpoint(
    f"DELETE {CHANNEL}/totals", Access.PLAYER, Quota.FREES, errors="forbidden", scopes="host"
)
def reset_totals(me: Player, channel_id: str) -> None:
    """Put everyone back to zero

    A round that is under way still adds its points. The results of past rounds stay as they are.
    """
    hosting.reset_totals(store(), channel_id, me.id)
