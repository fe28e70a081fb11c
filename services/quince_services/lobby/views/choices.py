"""Checking the rules and boards that a request chooses, where one field depends on another."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from quince.lexicon.language import Language
from quince.rules.board import BoardError
from quince.rules.ruleset import Rules
from quince.store import languages
from quince_services.lobby.problems import InvalidError
from quince_services.lobby.state import store


def changed_rules(base: Rules, changes: Mapping[str, Any], written: bool) -> Rules:
    rules = replace(base, **changes)
    if rules.size == 3 and not written:
        raise InvalidError({"rules": {"size": "Dice come in sizes 4, 5 and 6. Write a 3×3 board."}})
    return rules


def channel_rules(base: Rules, changes: Mapping[str, Any], written: bool) -> Rules:
    rules = changed_rules(base, changes, written)
    if rules.round_seconds is None:
        raise InvalidError({"rules": {"round_seconds": "Only a solo game can be untimed."}})
    return rules


def chosen_language(language_id: str) -> Language:
    language = languages.find(store(), language_id)
    if language is None:
        raise InvalidError({"language": f"This server no longer has {language_id}. Name another."})
    return language


def written_boards(language: Language, boards: list[list[str]], field: str) -> list[list[str]]:
    """The boards' tiles as players will see them."""
    shown = []
    for place, tiles in enumerate(boards):
        try:
            shown.append(language.show(language.board(tiles)))
        except BoardError as error:
            raise InvalidError({field: {place: error} if len(boards) > 1 else error}) from None
    return shown
