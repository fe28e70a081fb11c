"""Looking at a word list before using it."""

from typing import Any

from flask import Response
from gevent.lock import BoundedSemaphore

from quince.actions.choices import chosen_language
from quince.actions.errors import InvalidError
from quince.lexicon.reader import ColumnError, FileError, preview_as_json
from quince.store.core.errors import RefusedError
from quince.store.players import Player
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import Upload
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
    body=Upload("Pasted text or a file: a list, a table, a spreadsheet or JSON.", max_kib=2048),
    query=PreviewQuerySchema,
    reply=WordListPreviewSchema,
    costly=True,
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
        preview = preview_as_json(body, language, query.get("column") or None)
    except FileError as error:
        field = "column" if isinstance(error, ColumnError) else "body"
        raise InvalidError({field: str(error)}) from None
    finally:
        _readers.release()
    return Response(preview, content_type="application/json")
