"""Short codes for getting into a channel."""

from flask import request

from quince.live.channels import codes, readers
from quince.live.channels.codes import Code
from quince.live.players import Player
from quince_services.lobby.http import scopes
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.state import lobby, store
from quince_services.lobby.views.channels import CHANNEL

api = Blueprint("Codes", __name__, description="Six characters to type, in place of a link.")


class CodeSchema(f.Reply):
    code = f.text("Six letters and digits.", "K7MPQ2")
    ends_at = f.time("When it stops working.")


class OpenedChannelSchema(f.Reply):
    channel = f.text("The channel's id.", "x7v2kd9b3nc4m8q1t6w5hr")


@api.endpoint(
    f"POST {CHANNEL}/code",
    Access.PLAYER,
    Quota.LEAVES_KEY,
    reply=CodeSchema,
    status=201,
    errors="forbidden",
    scopes="host",
)
def create_code(me: Player, channel_id: str) -> Code:
    """Get a code for your channel

    It lasts two hours. Asking again within them gives the same code, for two hours from then.
    Removing a player ends it. On an invited server it is an invitation, which no token with scopes
    gets.
    """
    if lobby().is_invited:
        scopes.require(me, ())
    return codes.offer(store(), channel_id, me.id)


@api.endpoint(
    "GET /v1/codes/<code>",
    Access.OPTIONAL,
    reply=OpenedChannelSchema,
    errors="channel_locked forbidden",
)
def read_code(me: Player | None, code: str) -> dict[str, str]:
    """Find the channel that a code opens

    Letter case, spaces and hyphens do not matter. Wrong guesses are limited for each address.
    A locked channel's code needs the token of someone who has had a seat there. On an invited
    server, this opens the channel to you.
    """
    address = lobby().limited_address(request.environ)
    channel_id = codes.look_up(store(), code, address, me.id if me else None)
    if me and me.visitor:
        scopes.require(me, ["play"])
        readers.let_in(store(), channel_id, me.id)
    return {"channel": channel_id}
