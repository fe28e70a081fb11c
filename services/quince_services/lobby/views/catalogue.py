"""What this server offers: languages and presets."""

from collections.abc import Sequence
from typing import Any

from quince.rules.ruleset import PRESETS
from quince.store import languages
from quince.store.pages import Page
from quince_services.lobby.auth import Access
from quince_services.lobby.routing import Blueprint
from quince_services.lobby.schemas.catalogue import (
    CatalogueQuerySchema,
    LanguageSchema,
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


@api.endpoint(
    "GET /v1/presets", Access.PUBLIC, query=CatalogueQuerySchema, reply=page_of(PresetSchema)
)
def list_presets(query: dict[str, Any]) -> Page[Any]:
    """List the presets"""
    presets = [
        {"id": name, "name": name.title(), "rules": rules} for name, rules in PRESETS.items()
    ]
    return _page(presets, query)


def _page(items: Sequence[object], query: dict[str, Any]) -> Page[Any]:
    rows = [(str(place), item) for place, item in enumerate(items, start=1)]
    return Page.of(rows[int(query.get("after", 0)) :], query["limit"])
