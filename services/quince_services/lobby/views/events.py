"""A channel's log, as a stream or a long poll."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Any

import msgspec
from flask import Response, g, request

from quince.errors import InvalidError, RefusedError, UnavailableError
from quince.live.channels import events, readers
from quince.live.channels.events import Event
from quince.live.players import Player, identity
from quince.pacing import paced
from quince.play import channels
from quince_services.lobby.feeds import Notice
from quince_services.lobby.http import admission
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.hangups import Hangup, HungUpError
from quince_services.lobby.http.replies import encode
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.channels import ChannelSchema
from quince_services.lobby.schemas.events import (
    CURSOR_PATTERN,
    EventBatchSchema,
    EventQuerySchema,
)
from quince_services.lobby.state import Lobby, lobby, server, store

api = Blueprint("Events", __name__, description="Everything that happens in a channel, in order.")

HEARTBEAT_SECONDS = 10
SSE = "text/event-stream"
SSE_DOC = {
    "parameters": [
        {
            "name": "Last-Event-ID",
            "in": "header",
            "description": "As `after`, which it overrides. `EventSource` sends it by itself.",
            "schema": {"type": "string", "pattern": f"^({CURSOR_PATTERN})?$"},
        }
    ],
    "responses": {
        200: {
            "content": {
                SSE: {
                    "schema": {"type": "string"},
                    "example": 'id: 119\nevent: round_ended\ndata: {"number":7}\n\n',
                }
            }
        }
    },
}

_channel_schema = ChannelSchema()


@api.endpoint(
    "GET /v1/channels/<id:channel_id>/events",
    Access.OPTIONAL,
    query=EventQuerySchema,
    reply=EventBatchSchema,
    doc=SSE_DOC,
)
def follow_events(
    me: Player | None, channel_id: str, query: dict[str, Any]
) -> Response | dict[str, Any]:
    """Follow a channel

    With `Accept: text/event-stream` this is a stream of server-sent events, whose `id`, `event` and
    `data` are those of `Event`. A comment comes every ten quiet seconds. Otherwise it is a long
    poll. With no cursor, or one that the log no longer reaches, the first event is a `snapshot`.
    If you lose the right to read a private channel, a stream ends and a long poll is refused.
    """
    after = request.headers.get("Last-Event-ID") or query.get("after")
    if after is not None and not re.fullmatch(CURSOR_PATTERN, after):
        raise InvalidError({"Last-Event-ID": "Not the id of an event."})
    backlog, cursor = _backlog(channel_id, None if after is None else int(after), me)

    if SSE in request.headers.get("Accept", ""):
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        stream = _stream(lobby(), channel_id, backlog, cursor, me)
        next(stream)  # Now it is counted, or refused. However it ends, it is then counted out.
        # Each wrapper round it would cost every waiting stream some hundreds of bytes of stack.
        return Response(stream, mimetype=SSE, headers=headers, direct_passthrough=True)
    if not backlog and query["wait"]:
        admission.leave(request.environ)
        with suppress(HungUpError), ExitStack() as waiting, Hangup(request.environ) as hangup:
            waiting.callback(_count_stream(me))
            stamp = g.access_stamp
            listening = lobby().hub.listening(channel_id, cursor, stamp, me.id if me else None)
            feed = waiting.enter_context(listening)
            settled, deadline = feed.doubts_settled_by(stamp), time.monotonic() + query["wait"]
            news: list[Notice] | None = []
            while True:
                if settled != feed.doubts:
                    settled = feed.doubts
                    _admit_again(lobby(), channel_id, me)
                elif news == [] and (left := deadline - time.monotonic()) > 0:
                    news = hangup.unless(feed.wait, cursor, left)
                else:
                    break
            backlog = news or []
    return {
        "events": [notice.document() for notice in backlog],
        "cursor": backlog[-1].event.id if backlog else cursor,
    }


def _admit_again(state: Lobby, channel_id: str, me: Player | None) -> None:
    """An invitation may have been withdrawn since the request came."""
    if state.is_invited and me and me.invited and not me.managed:
        now = identity.read(state.store, me.id)
        me = replace(me, visitor=not (now and now.invited))
    readers.admit(state.store, channel_id, me)


def _count_stream(me: Player | None) -> Callable[[], None]:
    """Returns what to call when it has ended."""
    return lobby().streams.open(lobby().address(request.environ), me.id if me else None)


def _backlog(channel_id: str, after: int | None, me: Player | None) -> tuple[list[Notice], int]:
    """What a listener has missed, and the cursor after it."""
    if after is not None:
        reading = channels.with_names(server(), channel_id, events.read(store(), channel_id, after))
        if reading.events and reading.events[0].id == after + 1:
            return [Notice(it, reading.now) for it in paced(reading.events)], reading.events[-1].id
        if reading.latest is None:
            raise RefusedError("not_found")
        if reading.latest == after:
            return [], after
    channel = channels.read(server(), channel_id, me)
    now, cursor = channel.server_time, int(channel.cursor)
    data = msgspec.json.decode(encode(_channel_schema, channel))
    return [Notice(Event(cursor, "snapshot", now, data), now)], cursor


def _stream(
    state: Lobby, channel_id: str, backlog: list[Notice], cursor: int, me: Player | None
) -> Iterator[bytes]:
    """Its first piece is empty, and must be taken while the request is being handled."""
    hangup, ended = Hangup(request.environ), _count_stream(me)
    stamp = g.access_stamp
    try:
        yield b""
        with hangup, state.hub.listening(channel_id, cursor, stamp, me.id if me else None) as feed:
            settled = feed.doubts_settled_by(stamp)
            yield b": open\nretry: 1000\n\n" + b"".join(notice.frame() for notice in backlog)
            del backlog
            yield b""  # Nothing is sent. gunicorn keeps the last piece, which can be large.
            while True:
                seconds = HEARTBEAT_SECONDS if settled == feed.doubts else 0
                if (notices := hangup.unless(feed.wait, cursor, seconds)) is None:
                    break
                if settled != feed.doubts:
                    settled = feed.doubts
                    _admit_again(state, channel_id, me)
                if notices:
                    cursor = notices[-1].event.id
                yield b"".join([notice.frame() for notice in notices]) or b": alive\n\n"
    except (HungUpError, RefusedError, UnavailableError):
        pass  # A client that connects again is told why.
    finally:
        ended()
