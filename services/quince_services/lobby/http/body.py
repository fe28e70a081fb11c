"""Reading a request's JSON body, within limits of size and time."""

import json
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

import gevent
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError
from werkzeug import Request
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_input_stream

from quince.errors import InvalidError, RefusedError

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
    if environ.get("CONTENT_TYPE") != "application/json" and not Request(environ, False).is_json:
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


def refuse_any_body(environ: WSGIEnvironment) -> None:
    """For a route that takes none. Many HTTP libraries send `{}` or `null` when they have none."""
    if not (int(environ.get("CONTENT_LENGTH") or 0) or "HTTP_TRANSFER_ENCODING" in environ):
        return
    try:
        value = _DECODER.decode(read_bytes(environ).decode("utf-8-sig").strip() or "null")
    except (ValueError, RecursionError, RefusedError):
        value = "not JSON"
    if value not in (None, {}):
        names = [*value] if isinstance(value, dict) else ["body"]
        shown = (name.encode(errors="replace").decode() for name in names)
        raise InvalidError(dict.fromkeys(shown, "This route takes no body."))


def read_query(environ: WSGIEnvironment) -> dict[str, str]:
    args = Request(environ, populate_request=False).args
    found = with_few_fields(args.to_dict(), "query")
    if repeated := [name for name in found if len(args.getlist(name)) > 1]:
        raise InvalidError(dict.fromkeys(repeated, "Must be given only once."))
    return found


def refuse_any_query(environ: WSGIEnvironment) -> None:
    """For a route that takes none."""
    if environ.get("QUERY_STRING"):
        load(Schema(), read_query(environ))


def load(schema: Schema, found: dict[str, Any]) -> Any:
    try:
        return schema.load(found)
    except ValidationError as error:
        raise InvalidError(error.messages_dict) from None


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
