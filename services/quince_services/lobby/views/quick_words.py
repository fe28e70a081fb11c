"""A short way round Flask for the server's busiest request: a few words from a known token.

One script checks the token, counts the request and stores the words. This answers only what goes
well. Anything else has changed and counted nothing, and goes on to the ordinary route, which checks
the token first and words the refusal. The token is not known again until it has passed there.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from typing import Annotated
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec

from quince.store.core.errors import RefusedError, UnavailableError
from quince.store.core.keys import ID_PATTERN, channel_room, game_room
from quince.store.players import Player
from quince_services.lobby.http import body, edge, problems
from quince_services.lobby.http.routing import NumberConverter
from quince_services.lobby.schemas.words import MAX_BATCH, MAX_WORD_LENGTH
from quince_services.lobby.state import Lobby
from quince_services.lobby.views import games, rounds, words

MAX_BYTES = 4096

_match_path = re.compile(
    f"/v1/(?:channels/({ID_PATTERN})/rounds/({NumberConverter.regex})|games/({ID_PATTERN}))/words"
).fullmatch

Word = Annotated[str, msgspec.Meta(max_length=MAX_WORD_LENGTH)]


class Batch(msgspec.Struct, forbid_unknown_fields=True):
    words: Annotated[list[Word], msgspec.Meta(max_length=MAX_BATCH)]


_decode = msgspec.json.Decoder(Batch).decode


def wrap(app: WSGIApplication, lobby: Lobby) -> WSGIApplication:
    def quick(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        header = environ.get("HTTP_AUTHORIZATION", "")
        me, path = lobby.known_tokens.get(header), _match_path(environ["PATH_INFO"])
        if not (me and path and _is_small_json_post(environ)):
            return app(environ, start_response)
        try:
            reply = _enter(lobby, environ, me, *path.groups())
        except (RefusedError, UnavailableError) as error:
            lobby.known_tokens.pop(header, None)
            return problems.of_error(error)(environ, start_response)
        if reply is None:
            lobby.known_tokens.pop(header, None)
            return app(environ, start_response)
        headers = [("Content-Type", "application/json"), ("Content-Length", str(len(reply)))]
        start_response("200 OK", headers)
        return [reply]

    return quick


def _is_small_json_post(environ: WSGIEnvironment) -> bool:
    return bool(
        environ["REQUEST_METHOD"] == "POST"
        and environ.get("CONTENT_TYPE") == "application/json"
        and 0 < int(environ.get("CONTENT_LENGTH") or 0) <= MAX_BYTES
    )


def _enter(
    lobby: Lobby, environ: WSGIEnvironment, me: Player, channel: str, number: str, game: str
) -> bytes | None:
    """None leaves the request to the ordinary route."""
    environ[edge.ROUTE] = (rounds.enter_words if channel else games.enter_game_words).__name__
    data = body.read_bytes(environ)
    if me.address != (address := lobby.counted_address(environ)):
        me = replace(me, address=address)
    room = channel_room(channel) if channel else game_room(game)
    try:
        texts = _decode(data).words
        return words.as_json(lobby.entries.add(room, int(number or 1), me, texts, count=True))
    except UnavailableError:
        raise  # The words may have been stored, and asking again would double the wait.
    except Exception:
        environ["wsgi.input"] = BytesIO(data)
        return None
