"""Looking at a word list before using it."""

from typing import Any

from flask import Response
from gevent.lock import BoundedSemaphore

from quince.errors import InvalidError, RefusedError
from quince.lexicon.language import Language
from quince.lexicon.reader import FileError, Options, preview_as_json, shipped_list
from quince.live import languages
from quince.live.players import Player
from quince.play.choices import chosen_language
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import Upload
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.word_lists import PreviewQuerySchema, WordListPreviewSchema
from quince_services.lobby.state import store

api = Blueprint("Word lists", __name__, description="Reading a list as a teacher has it.")

AT_ONCE = 2
WAIT_SECONDS = 5
_readers = BoundedSemaphore(AT_ONCE)


@api.endpoint(
    "POST /v1/word-lists/preview",
    Access.PLAYER,
    Quota.NONE,
    body=Upload("Pasted text, or a list, table, spreadsheet, .docx, PDF or JSON.", max_kib=2048),
    query=PreviewQuerySchema,
    reply=WordListPreviewSchema,
    costly=True,
    scopes="play host",
)
def preview_word_list(me: Player, body: bytes, query: dict[str, Any]) -> Response:
    """Preview a word list

    Nothing is kept. A file that holds no words is a 200, so that another column can be chosen. One
    that cannot be read, or that unpacks to over 8 MiB, is a 422.
    """
    language = chosen_language(store(), query.get("language"), me.language)
    if not _readers.acquire(timeout=WAIT_SECONDS):
        raise RefusedError("rate_limited", "Other lists are being read. Try again.", WAIT_SECONDS)
    try:
        options = Options(*(query.get(name) or None for name in Options._fields))
        preview = preview_as_json(body, language, _dictionary(language), options)
    except FileError as error:
        raise InvalidError({error.field: error.args[0]}) from None
    finally:
        _readers.release()
    return Response(preview, content_type="application/json")


def _dictionary(language: Language) -> bytes:
    """A class's own `en-year5` is too short to judge spelling, so English does it."""
    if words := shipped_list(language.id):
        return words
    with languages.open_words(store(), language) as stored:
        return stored.read()
