"""Finding, making, joining and leaving channels."""

from typing import Any

from quince.rules.ruleset import PRESETS
from quince.store import capacity, channel_views, channels
from quince.store.channel_views import Channel, Summary
from quince.store.channels import Setup
from quince.store.errors import RefusedError
from quince.store.pages import Page
from quince.store.players import Player
from quince_services.lobby import limits
from quince_services.lobby.auth import Access
from quince_services.lobby.routing import IDEMPOTENCY_KEY, Blueprint, once
from quince_services.lobby.schemas.channels import (
    ChannelQuerySchema,
    ChannelSchema,
    ChannelSummarySchema,
    NewChannelSchema,
)
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.state import lobby, store
from quince_services.lobby.views.choices import channel_rules, chosen_language, written_boards

api = Blueprint("Channels", __name__, description="A channel plays round after round.")

CHANNEL = "/v1/channels/<id:channel_id>"


@api.endpoint(
    "GET /v1/channels",
    Access.OPTIONAL,
    query=ChannelQuerySchema,
    reply=page_of(ChannelSummarySchema),
)
def list_channels(me: Player | None, query: dict[str, Any]) -> Page[Summary]:
    """List channels

    The standing channels come first, then the others, newest first.
    """
    wanted = query.get("language"), query.get("after"), query["limit"]
    if not query["mine"]:
        return channel_views.public(store(), *wanted)
    if me is None:
        raise RefusedError("unauthorized")
    return channel_views.mine(store(), me.id, *wanted)


@api.endpoint(
    "POST /v1/channels",
    Access.PLAYER,
    body=NewChannelSchema,
    reply=ChannelSchema,
    status=201,
    errors="not_found",
    doc={"parameters": [IDEMPOTENCY_KEY]},
)
def create_channel(me: Player, body: dict[str, Any]) -> Channel:
    """Make a channel

    You are its host, and have no seat until you join.
    """
    language = chosen_language(body.get("language", me.language))
    boards = written_boards(language, body.get("boards", []), "boards")
    preset = body.get("preset", "quince")
    rules = channel_rules(PRESETS[preset], body.get("rules", {}), bool(boards))
    setup = Setup(
        body["name"],
        language.id,
        preset,
        rules,
        body["private"],
        boards,
        body.get("house_players", []),
    )
    capacity.require_room(store())
    made = channels.create(store(), me.id, setup, once(), lobby().cap(limits.OPEN_CHANNELS))
    return channel_views.read(store(), made, me.id)


@api.endpoint(f"GET {CHANNEL}", Access.OPTIONAL, reply=ChannelSchema)
def read_channel(me: Player | None, channel_id: str) -> Channel:
    """Read a channel

    This is all that a client needs to draw itself after a reconnect.
    """
    return channel_views.read(store(), channel_id, me.id if me else None)


@api.endpoint(
    f"PUT {CHANNEL}/players/me",
    Access.PLAYER,
    reply=ChannelSchema,
    errors="removed channel_locked bots_not_allowed channel_full",
)
def join_channel(me: Player, channel_id: str) -> Channel:
    """Join a channel

    You play from its next round on. Your seat lapses after two whole rounds in which you sent this
    channel no request with your token. Joining again changes nothing.
    """
    channels.join(store(), channel_id, me.id)
    return channel_views.read(store(), channel_id, me.id)


@api.endpoint(f"DELETE {CHANNEL}/players/me", Access.PLAYER)
def leave_channel(me: Player, channel_id: str) -> None:
    """Leave a channel

    Your words in the round under way still count, and your total waits for you.
    """
    channels.leave(store(), channel_id, me.id)
