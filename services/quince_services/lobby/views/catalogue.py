"""What this server offers: languages, their words, and presets."""

from collections.abc import Sequence
from typing import Any

from quince.lexicon.definitions import define, definitions_licence
from quince.lexicon.language import Language
from quince.lexicon.shipped import is_shipped, shipped_licence
from quince.lexicon.wordlist import look_up
from quince.rules.ruleset import PRESETS
from quince.store import languages
from quince.store.core.errors import RefusedError
from quince.store.core.pages import Page
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.catalogue import (
    CatalogueQuerySchema,
    DefinedWordSchema,
    LanguageSchema,
    LanguageWithLicenceSchema,
    PresetSchema,
)
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.state import store

api = Blueprint("Catalogue", __name__, description="What this server offers.")


@api.endpoint(
    "GET /v1/languages", Access.PUBLIC, query=CatalogueQuerySchema, reply=page_of(LanguageSchema)
)
def list_languages(query: dict[str, Any]) -> Page[Any]:
    """List the languages"""
    return _page(languages.every(store()), query)


@api.endpoint("GET /v1/languages/<id:language>", Access.PUBLIC, reply=LanguageWithLicenceSchema)
def read_language(language: str) -> dict[str, Any]:
    """Read a language, with its licence"""
    found = _offered(language)
    notices = [shipped_licence(found.id) if is_shipped(found) else "", definitions_licence(found)]
    licence = "\n\n".join(filter(None, notices)) or None
    return vars(found) | {"knows_common": found.knows_common, "licence": licence}


@api.endpoint("GET /v1/words/<id:language>/<word>", Access.PUBLIC, reply=DefinedWordSchema)
def read_word(language: str, word: str) -> dict[str, Any]:
    """Look a word up

    Any spelling that folds to the word will do. A word that is not in the language's list is 404.
    """
    found = _offered(language)
    folded = found.fold(word)
    if folded and folded not in found.hidden:
        with languages.open_words(store(), found) as stored:
            display = look_up(folded, stored)
        if display:
            return {"word": folded, "display": display, "definitions": define(found, folded)}
    raise RefusedError.because("no_such_word")


@api.endpoint(
    "GET /v1/presets", Access.PUBLIC, query=CatalogueQuerySchema, reply=page_of(PresetSchema)
)
def list_presets(query: dict[str, Any]) -> Page[Any]:
    """List the presets"""
    presets = [
        {"id": name, "name": name.title(), "rules": rules} for name, rules in PRESETS.items()
    ]
    return _page(presets, query)


def _offered(language_id: str) -> Language:
    language = languages.find(store(), language_id)
    if language is None:
        raise RefusedError.because("no_such_language")
    return language


def _page(items: Sequence[object], query: dict[str, Any]) -> Page[Any]:
    rows = [(str(place), item) for place, item in enumerate(items, start=1)]
    return Page.of(rows[int(query.get("after", 0)) :], query["limit"])
