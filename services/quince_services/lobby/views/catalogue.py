"""What this server offers: languages, their words, and presets."""

from typing import Any

from quince.errors import RefusedError
from quince.lexicon.definitions import define, definitions_licence
from quince.lexicon.family import unseen_words
from quince.lexicon.language import Language
from quince.lexicon.shipped import is_shipped, shipped_licence
from quince.lexicon.wordlist import look_up
from quince.live import languages
from quince.pages import Page
from quince.rules.ruleset import PRESETS
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.catalogue import (
    CatalogueQuerySchema,
    DefinedWordSchema,
    LanguageSchema,
    LanguageWithLicenceSchema,
    PresetSchema,
    WordQuerySchema,
)
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.state import server, store

api = Blueprint("Catalogue", __name__, description="What this server offers.")


@api.endpoint(
    "GET /v1/languages",
    Access.PUBLIC,
    query=CatalogueQuerySchema,
    reply=page_of(LanguageSchema),
    for_strangers=True,
)
def list_languages(query: dict[str, Any]) -> Page[Any]:
    """List the languages"""
    return Page.from_all(languages.every(store()), query.get("after"), query["limit"])


@api.endpoint("GET /v1/languages/<id:language>", Access.PUBLIC, reply=LanguageWithLicenceSchema)
def read_language(language: str) -> dict[str, Any]:
    """Read a language, with its licence"""
    found = _offered(language)
    notices = [shipped_licence(found.id) if is_shipped(found) else "", definitions_licence(found)]
    licence = "\n\n".join(filter(None, notices)) or None
    return vars(found) | {"knows_common": found.knows_common, "licence": licence}


@api.endpoint(
    "GET /v1/words/<id:language>/<word>",
    Access.PUBLIC,
    query=WordQuerySchema,
    reply=DefinedWordSchema,
)
def read_word(language: str, word: str, query: dict[str, Any]) -> dict[str, Any]:
    """Look a word up

    Any spelling that folds to the word will do. A word that is not in the language's list is 404.
    """
    found = _offered(language)
    folded = found.fold(word)
    is_safe = query["family_safe"] or server().family_safe
    if folded and folded not in unseen_words(found, is_safe, [folded]):
        with languages.open_words(store(), found) as stored:
            display = look_up(folded, stored, typed=word)
        if display:
            senses = [
                each
                for each in define(found, folded)
                if not (is_safe and (each.obscene or each.base in found.rude))
            ]
            return {"word": folded, "display": display, "definitions": senses}
    raise RefusedError.because("no_such_word")


@api.endpoint(
    "GET /v1/presets", Access.PUBLIC, query=CatalogueQuerySchema, reply=page_of(PresetSchema)
)
def list_presets(query: dict[str, Any]) -> Page[Any]:
    """List the presets"""
    presets = [
        {"id": name, "name": name.title(), "rules": rules} for name, rules in PRESETS.items()
    ]
    return Page.from_all(presets, query.get("after"), query["limit"])


def _offered(language_id: str) -> Language:
    language = languages.find(store(), language_id)
    if language is None:
        raise RefusedError.because("no_such_language")
    return language
