"""Short codes for getting into a channel."""

from flask import request

from quince.store.channels import codes
from quince.store.channels.codes import Code
from quince.store.players import Player
from quince_services.lobby.http.auth import Access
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
    f"POST {CHANNEL}/code", Access.PLAYER, reply=CodeSchema, status=201, errors="forbidden"
)
def create_code(me: Player, channel_id: str) -> Code:
    """Get a code for your channel

    It lasts two hours. Asking again within them gives the same code, for two hours from then.
    """
    return codes.offer(store(), channel_id, me.id)


@api.endpoint(
    "GET /v1/codes/<code>", Access.PUBLIC, reply=OpenedChannelSchema, errors="channel_locked"
)
def read_code(code: str) -> dict[str, str]:
    """Find the channel that a code opens

    Letter case, spaces and hyphens do not matter. Wrong guesses are limited for each address.
    """
    address = lobby().limited_address(request.environ)
    return {"channel": codes.look_up(store(), code, address)}
