"""Checking the language, rules and boards that a request chooses."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from quince.actions.errors import InvalidError
from quince.lexicon.language import Language
from quince.reasons import Fault
from quince.rules.board import BoardError
from quince.rules.ruleset import RuleError, Rules
from quince.store import languages
from quince.store.core.connection import Store


def changed_rules(base: Rules, changes: Mapping[str, Any], *, written: bool, solo: bool) -> Rules:
    rules = replace(base, **changes)
    try:
        rules.check(written=written, solo=solo)
    except RuleError as error:
        raise InvalidError({"rules": {error.rule: error.fault}}) from None
    return rules


def named_language(store: Store, language_id: str) -> Language:
    if language := languages.find(store, language_id):
        return language
    known = ", ".join(language.id for language in languages.every(store))
    raise InvalidError({"language": Fault("unknown_language", known=known)})


def chosen_language(store: Store, named: str | None, default: str) -> Language:
    """The one that a request names, or else the one that its player or channel has."""
    if named is not None:
        return named_language(store, named)
    if language := languages.find(store, default):
        return language
    raise InvalidError({"language": Fault("language_removed", language=default)})


def written_boards(language: Language, boards: list[list[str]], field: str) -> list[list[str]]:
    """The boards' tiles as players will see them."""
    shown = []
    for number, tiles in enumerate(boards, start=1):
        try:
            shown.append(language.show(language.board(tiles)))
        except BoardError:
            raise InvalidError({field: _fault_in(language, number, tiles)}) from None
    return shown


def _fault_in(language: Language, board: int, tiles: list[str]) -> Fault:
    for tile, text in enumerate(tiles, start=1):
        try:
            language.board([text] * 9)
        except BoardError:
            return Fault("bad_tile", board=board, tile=tile, text=text[:20], language=language.name)
    return Fault("bad_board_size", board=board, tiles=len(tiles))
