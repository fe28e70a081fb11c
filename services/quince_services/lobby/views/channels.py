"""Finding, making, joining and leaving channels."""

from typing import Any

from quince.actions import channels as actions
from quince.actions.choices import named_language
from quince.actions.seats import join
from quince.lexicon.language import Language
from quince.store import channels
from quince.store.channels import Channel, Summary, seats
from quince.store.core.errors import RefusedError
from quince.store.core.pages import Page
from quince.store.players import Player
from quince_services.lobby.http import limits
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.catalogue import LanguageSchema
from quince_services.lobby.schemas.channels import (
    ChannelQuerySchema,
    ChannelSchema,
    ChannelSummarySchema,
    LeavingQuerySchema,
    NewChannelSchema,
)
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.state import family_safe, lobby, store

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
    if "language" in query:
        named_language(store(), query["language"])
    wanted = query.get("language"), query.get("after"), query["limit"]
    if not query["mine"]:
        return channels.public(store(), *wanted)
    if me is None:
        raise RefusedError("unauthorized")
    return channels.mine(store(), me.id, *wanted)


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
    wanted, cap = actions.NewChannel(**lobby().with_policy(body)), lobby().cap(limits.OPEN_CHANNELS)
    made = actions.create_channel(store(), me, wanted, idempotency_key(), cap)
    return channels.read(store(), made, me.id)


@api.endpoint(f"GET {CHANNEL}", Access.OPTIONAL, reply=ChannelSchema)
def read_channel(me: Player | None, channel_id: str) -> Channel:
    """Read a channel

    This is all that a client needs to draw itself after a reconnect.
    """
    return channels.read(store(), channel_id, me.id if me else None)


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
    join(store(), channel_id, me, family_safe())
    return channels.read(store(), channel_id, me.id)


@api.endpoint(f"GET {CHANNEL}/language", Access.PUBLIC, reply=LanguageSchema)
def read_channel_language(channel_id: str) -> Language:
    """Read a channel's language

    As the round in hand was dealt with it, even if its list has been replaced or removed since.
    """
    return actions.language_of(store(), channel_id)


@api.endpoint(f"DELETE {CHANNEL}/players/me", Access.PLAYER, query=LeavingQuerySchema)
def leave_channel(me: Player, channel_id: str, query: dict[str, Any]) -> None:
    """Leave a channel

    Your words in the round under way still count, and your total waits for you.
    """
    if "grace_seconds" in query:
        seats.leave_soon(store(), channel_id, me.id, query["grace_seconds"])
    else:
        channels.leave(store(), channel_id, me.id)
