"""Finding, making, joining and leaving channels."""

from typing import Any

from quince.errors import RefusedError
from quince.groups import rosters
from quince.groups.playing import refuse_boards_in_play
from quince.lexicon.language import Language
from quince.live import channels, languages
from quince.live.channels import Channel, Summary, seats
from quince.live.players import Player
from quince.pages import Page
from quince.play import channels as actions
from quince_services.lobby.http import limits
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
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
from quince_services.lobby.state import lobby, server, store, with_policy

api = Blueprint("Channels", __name__, description="A channel plays round after round.")

CHANNEL = "/v1/channels/<id:channel_id>"


@api.endpoint(
    "GET /v1/channels",
    Access.OPTIONAL,
    query=ChannelQuerySchema,
    reply=page_of(ChannelSummarySchema),
    errors="not_found",
)
def list_channels(me: Player | None, query: dict[str, Any]) -> Page[Summary]:
    """List channels

    The standing channels come first, then the others, newest first. A managed player gets only
    their own, and so does one whom the operator of an invited server did not invite.
    """
    if "language" in query:
        languages.named(store(), query["language"])
    wanted = query.get("language"), query.get("after"), query["limit"]
    if not (query["mine"] or "group" in query or (me and (me.managed or me.visitor))):
        return channels.public(store(), me.id if me else None, *wanted)
    if me is None:
        raise RefusedError("unauthorized")
    if "group" in query:
        server().query(rosters.of_member, query["group"], me.id)
    return channels.mine(store(), me.id, *wanted, query.get("group"))


@api.endpoint(
    "POST /v1/channels",
    Access.PLAYER,
    Quota.NEW_CHANNEL,
    body=NewChannelSchema,
    reply=ChannelSchema,
    status=201,
    errors="not_found",
    doc={"parameters": [IDEMPOTENCY_KEY]},
    for_managed=False,
    scopes="host",
)
def create_channel(me: Player, body: dict[str, Any]) -> Channel:
    """Make a channel

    You are its host, and have no seat until you join.
    """
    if "group" not in body and me.visitor:
        raise RefusedError.because("not_invited")
    if "group" not in body and me.barred and not body.get("private"):
        raise RefusedError.because("barred")
    refuse_boards_in_play(server(), me, body.get("boards", []), "boards")
    wanted, cap = with_policy(body), lobby().cap(limits.OPEN_CHANNELS)
    if "group" in body:
        group = server().query(rosters.of_owner, body["group"], me.id)
        wanted = with_policy(
            {"language": group.language, **body, "private": True}, group.family_safe
        )
    made = actions.create_channel(server(), me, wanted, idempotency_key(), cap)
    return actions.read(server(), made, me)


@api.endpoint(f"GET {CHANNEL}", Access.OPTIONAL, reply=ChannelSchema)
def read_channel(me: Player | None, channel_id: str) -> Channel:
    """Read a channel

    This is all that a client needs to draw itself after a reconnect.
    """
    return actions.read(server(), channel_id, me)


@api.endpoint(
    f"PUT {CHANNEL}/players/me",
    Access.PLAYER,
    Quota.CHANGES,
    reply=ChannelSchema,
    errors="removed channel_locked bots_not_allowed channel_full",
    scopes="play",
)
def join_channel(me: Player, channel_id: str) -> Channel:
    """Join a channel

    You play from its next round on. Your seat lapses after two whole rounds in which you sent this
    channel no request with your token. Joining again changes nothing.
    """
    # Where everyone was invited, an address that many share is a school's.
    address = me.address if lobby().settings.access == "open" else None
    channels.join(store(), channel_id, me.id, address.site if address else None)
    return actions.read(server(), channel_id, me)


@api.endpoint(f"GET {CHANNEL}/language", Access.PUBLIC, reply=LanguageSchema)
def read_channel_language(channel_id: str) -> Language:
    """Read a channel's language

    As the current round was dealt with it, even if its list has been replaced or removed since.
    """
    return actions.language_of(store(), channel_id)


@api.endpoint(
    f"DELETE {CHANNEL}/players/me",
    Access.PLAYER,
    Quota.FREES,
    query=LeavingQuerySchema,
    scopes="play",
)
def leave_channel(me: Player, channel_id: str, query: dict[str, Any]) -> None:
    """Leave a channel

    Your words in the round under way still count, and your total waits for you.
    """
    if "grace_seconds" in query:
        seats.leave_soon(store(), channel_id, me.id, query["grace_seconds"])
    else:
        channels.leave(store(), channel_id, me.id)
