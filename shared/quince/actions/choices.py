"""Checking the language, rules and boards that a request chooses."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from quince.actions.errors import InvalidError
from quince.lexicon.language import Language
from quince.rules.board import BoardError
from quince.rules.ruleset import RuleError, Rules
from quince.store import languages
from quince.store.core.connection import Store


def changed_rules(base: Rules, changes: Mapping[str, Any], *, written: bool, solo: bool) -> Rules:
    rules = replace(base, **changes)
    try:
        rules.check(written=written, solo=solo)
    except RuleError as error:
        raise InvalidError({"rules": {error.rule: error}}) from None
    return rules


def named_language(store: Store, language_id: str) -> Language:
    if language := languages.find(store, language_id):
        return language
    known = ", ".join(language.id for language in languages.every(store))
    raise InvalidError({"language": f"This server has no such language. It has: {known}."})


def chosen_language(store: Store, named: str | None, default: str) -> Language:
    """The one that a request names, or else the one that its player or channel has."""
    if named is not None:
        return named_language(store, named)
    if language := languages.find(store, default):
        return language
    raise InvalidError({"language": f"This server no longer has {default}. Name another."})


def written_boards(language: Language, boards: list[list[str]], field: str) -> list[list[str]]:
    """The boards' tiles as players will see them."""
    shown = []
    for place, tiles in enumerate(boards):
        try:
            shown.append(language.show(language.board(tiles)))
        except BoardError as error:
            raise InvalidError({field: {place: error} if len(boards) > 1 else error}) from None
    return shown
