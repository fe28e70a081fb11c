"""Every error that the API gives, as an RFC 9457 problem document."""

import json
import logging
import time
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from typing import Any, NamedTuple

from flask import Response

from quince.errors import DatabaseAwayError, InvalidError, RefusedError, UnavailableError
from quince.reasons import Fault
from quince.rules.paths import TooComplexError

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"


class Problem(NamedTuple):
    status: int
    detail: str
    """Said when the code that refuses has nothing more exact to say."""


PROBLEMS = {
    "malformed_json": Problem(400, "The body is not JSON. Send one JSON object, in UTF-8."),
    "bad_request": Problem(400, "The request is not valid HTTP."),
    "unauthorized": Problem(
        401, "Send `Authorization: Bearer TOKEN`, with a token from POST /v1/players."
    ),
    "forbidden": Problem(403, "Only the channel's host may do this."),
    "invitation_needed": Problem(403, "This server is by invitation. Send yours as `invitation`."),
    "not_joined": Problem(403, "You have no seat in this channel. Join it first."),
    "not_in_round": Problem(403, "You play from the next round on. Wait for round_started."),
    "bots_not_allowed": Problem(403, "This channel is for people. Try the channel `bots`."),
    "removed": Problem(403, "The host has removed you from this channel. Join another."),
    "channel_locked": Problem(403, "The host has locked this channel. Ask them to unlock it."),
    "not_found": Problem(404, "There is nothing at this address. Check the path and its ids."),
    "method_not_allowed": Problem(405, "Use one of the methods in the Allow header."),
    "too_slow": Problem(408, "The body took too long to arrive. Send the request again."),
    "round_closed": Problem(409, "That round is over. Wait for the next round_started."),
    "results_pending": Problem(409, "The results are not ready. Ask again after the end of play."),
    "round_voided": Problem(409, "The server failed to score this round, so it has no results."),
    "not_deletable": Problem(409, "Under these rules a word cannot be taken back."),
    "channel_full": Problem(409, "Every seat is taken. Try again later, or join another channel."),
    "game_paused": Problem(409, "The game is paused. Resume it first."),
    "game_over": Problem(409, "The game is over. Read its results, or start another."),
    "voting_closed": Problem(409, "Votes and rulings are taken only during a round's review."),
    "round_under_way": Problem(409, "This has to wait until the round is over."),
    "nobody_seated": Problem(409, "Nobody has a seat. Start once someone has joined."),
    "day_not_over": Problem(409, "Others are still playing this board. Try after midnight, UTC."),
    "contest_not_open": Problem(409, "This contest has not opened yet."),
    "contest_played": Problem(409, "You have played this contest. Wait for its results."),
    "group_full": Problem(409, "This group has as many members as a group can."),
    "last_owner": Problem(409, "Make another member an owner first, or delete the group."),
    "cannot_undo": Problem(409, "This cannot be undone: it is final, or has been overtaken."),
    "username_taken": Problem(409, "Somebody has that username. Choose another."),
    "too_large": Problem(413, "A body may hold at most 256 KiB. Send less at once."),
    "unsupported_media_type": Problem(415, "Send JSON, with `Content-Type: application/json`."),
    "range_not_satisfiable": Problem(416, "The file has no such bytes. Ask again with no Range."),
    "invalid": Problem(422, "Correct the fields that `errors` names."),
    "too_complex": Problem(
        422, "These words take too long to find on this board. None was kept. Send fewer at once."
    ),
    "rate_limited": Problem(429, "Too many requests. Wait for the seconds in Retry-After."),
    "internal": Problem(500, "This is a bug in Quince. Please report it, with the X-Request-Id."),
    "unavailable": Problem(503, "The server cannot do this now. Try again after Retry-After."),
}


def document(code: str, detail: str | None = None, **more: object) -> dict[str, Any]:
    status, usual_detail = PROBLEMS[code]
    title = HTTPStatus(status).phrase if status not in _TITLES else _TITLES[status]
    return {
        "type": "about:blank",
        "title": title,
        "status": status,
        "code": code,
        "detail": detail or usual_detail,
        "reason": detail.reason if isinstance(detail, Fault) else code,
        "values": detail.values if isinstance(detail, Fault) else {},
        **more,
    }


# Python's names for these changed in 3.13, and the contract must not.
_TITLES = {413: "Content Too Large", 416: "Range Not Satisfiable", 422: "Unprocessable Content"}


def respond(code: str, detail: str | None = None, retry_after: int = 1, **more: object) -> Response:
    body = document(code, detail, **more)
    response = Response(json.dumps(body), body["status"], mimetype=MEDIA_TYPE)
    if response.status_code in (429, 503):
        response.headers["Retry-After"] = str(retry_after)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _refused(error: RefusedError) -> Response:
    if error.reason == "key_reused":
        return _invalid(InvalidError({"Idempotency-Key": error.detail}))
    return respond(error.code, error.detail, error.retry_after)


def _invalid(error: InvalidError) -> Response:
    errors = {field[:64]: messages for field, messages in error.errors.items()}
    reasons = [f"{field}: {messages[0]}" for field, messages in errors.items()]
    detail = " ".join(reasons[:3])
    return respond("invalid", detail, reason=error.reason, values=error.values, errors=errors)


def _unavailable(error: UnavailableError) -> Response:
    _log_outage(str(error), int(time.monotonic()))
    if isinstance(error, DatabaseAwayError):
        return _refused(RefusedError.because(error.reason))
    if "'maxmemory'" in str(error):
        return _refused(RefusedError.because("no_storage_left"))
    return respond("unavailable")


@lru_cache(maxsize=8)
def _log_outage(cause: str, _second: int) -> None:
    """The cache makes it one line a second, however many requests fail."""
    log.warning("unavailable", extra={"cause": cause})


HANDLERS: dict[type[Exception], Callable[[Any], Response]] = {
    RefusedError: _refused,
    InvalidError: _invalid,
    TooComplexError: lambda _: respond("too_complex"),
    UnavailableError: _unavailable,
}
"""The reply to each error that is raised on purpose."""
