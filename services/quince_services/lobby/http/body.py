"""Reading a request's JSON body, within limits of size and time."""

import json
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

import gevent
from flask import request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_input_stream

from quince.actions.errors import InvalidError
from quince.store.core.errors import RefusedError

MAX_BYTES = 256 * 1024
MAX_SECONDS = 10
MAX_FIELDS = 100
"""In one object. Each that is unknown would be named in the reply."""
SIZE = "quince.body_size"
PARSED = "quince.body"
"""Where in the WSGI environment the body and its size are left, once it has been read."""


def refuse_if_too_large(environ: WSGIEnvironment) -> None:
    if int(environ.get("CONTENT_LENGTH") or 0) > MAX_BYTES:
        raise RefusedError("too_large")


def read_json(environ: WSGIEnvironment) -> dict[str, Any]:
    data = read_bytes(environ)
    if not data:
        raise RefusedError("malformed_json", "The body is empty. Send one JSON object.")
    if environ.get("CONTENT_TYPE") != "application/json" and not request.is_json:
        raise RefusedError("unsupported_media_type")
    try:
        value = _DECODER.decode(data.decode("utf-8").removeprefix("\ufeff"))
        if b"\\u" in data:
            json.dumps(value, ensure_ascii=False).encode()
    except UnicodeDecodeError:
        _malformed("it is not UTF-8")
    except UnicodeEncodeError:
        _malformed("it holds half of a surrogate pair")
    except RecursionError:
        _malformed("it is nested too deeply")
    except ValueError as error:
        _malformed(str(error).partition(";")[0])
    if not isinstance(value, dict):
        raise InvalidError({"body": "Must be a JSON object."})
    environ[PARSED], environ[SIZE] = value, len(data)
    return value


def with_few_fields(found: dict[str, Any], where: str = "body") -> dict[str, Any]:
    if len(found) > MAX_FIELDS:
        raise InvalidError({where: f"Holds {len(found)} fields, and no request takes so many."})
    return found


def read_bytes(environ: WSGIEnvironment) -> bytes:
    """A chunked body states no length, so the limit is found by reading one byte past it."""
    try:
        with gevent.Timeout(MAX_SECONDS, RefusedError("too_slow")):
            data = get_input_stream(environ).read(MAX_BYTES + 1)
    except (OSError, ParseException, ClientDisconnected):
        raise RefusedError("bad_request", "The body broke off, or its chunks are wrong.") from None
    if len(data) > MAX_BYTES:
        raise RefusedError("too_large")
    return data


def _malformed(reason: str) -> NoReturn:
    raise RefusedError("malformed_json", f"The body is not valid JSON: {reason}.") from None


_DECODER = json.JSONDecoder(
    object_hook=with_few_fields, parse_constant=lambda name: _malformed(f"{name} is not a number")
)
