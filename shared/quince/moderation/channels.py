"""What an administrator, or the operator, can do about a channel."""

from quince.errors import RefusedError
from quince.live.channels import lifecycle, standing
from quince.live.core.keys import is_id
from quince.moderation import log
from quince.moderation.log import Action
from quince.server import Server


def close(server: Server, admin: str | None, channel_id: str) -> None:
    """To everyone it has closed, but it keeps all that it holds, so that this can be undone."""
    _require_closable(server, channel_id)
    if not lifecycle.is_suspended(server.store, channel_id):
        _log(server, admin, Action.CLOSE_CHANNEL, channel_id)
        lifecycle.suspend(server.store, channel_id, True)


def delete(server: Server, admin: str | None, channel_id: str) -> None:
    _require_closable(server, channel_id)
    _log(server, admin, Action.DELETE_CHANNEL, channel_id)
    lifecycle.close(server.store, channel_id)


def _require_closable(server: Server, channel_id: str) -> None:
    if channel_id in standing.setups():
        raise RefusedError.because("standing_channel")
    if not (is_id(channel_id) and lifecycle.language_of(server.store, channel_id)):
        raise RefusedError("not_found", f"There is no channel {channel_id!r}.")


def _log(server: Server, admin: str | None, action: Action, channel_id: str) -> None:
    host = lifecycle.host_of(server.store, channel_id)
    server.write(log.add, server.store.now(), admin, action, host, channel_id)
