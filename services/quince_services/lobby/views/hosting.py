"""Running a channel. A host needs no seat."""

from dataclasses import replace
from typing import Any

from quince.store import channel_views, hosting
from quince.store.channel_views import Channel
from quince.store.channels import Setup
from quince.store.errors import RefusedError
from quince.store.hosting import Handover
from quince.store.players import Player
from quince_services.lobby import waiting
from quince_services.lobby.auth import Access
from quince_services.lobby.problems import InvalidError
from quince_services.lobby.routing import Blueprint
from quince_services.lobby.schemas.channels import ChannelChangesSchema, ChannelSchema
from quince_services.lobby.state import store
from quince_services.lobby.views.channels import CHANNEL
from quince_services.lobby.views.choices import channel_rules, chosen_language, written_boards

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

    def edit(setup: Setup) -> Setup:
        boards = setup.boards
        if "boards" in body:
            boards = written_boards(chosen_language(setup.language), body["boards"], "boards")
        return replace(
            setup,
            name=body.get("name", setup.name),
            rules=channel_rules(setup.rules, body.get("rules", {}), bool(boards)),
            boards=boards,
            house_players=body.get("house_players", setup.house_players),
        )

    try:
        hosting.change(
            store(), channel_id, me.id, edit, Handover(body.get("locked"), body.get("host"))
        )
    except RefusedError as refusal:
        if refusal.code != "no_heir":
            raise
        raise InvalidError({"host": "There is no such player, or they were removed."}) from None
    return channel_views.read(store(), channel_id, me.id)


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
    hosting.start_now(store(), channel_id, me.id)

    def started() -> Channel | None:
        channel = channel_views.read(store(), channel_id, me.id)
        return (
            None if channel.phase in ("waiting", "review") and not channel.remaining_ms else channel
        )

    # Just after a change of rules, the new board may still be on its way.
    return waiting.until(started, 2) or channel_views.read(store(), channel_id, me.id)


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
