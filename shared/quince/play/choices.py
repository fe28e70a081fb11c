"""Checking the language, rules, boards and times that a request chooses."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from quince.errors import InvalidError
from quince.lexicon.language import Language
from quince.live import languages
from quince.live.core.connection import Store
from quince.live.core.limits import DAY_MS
from quince.pacing import paced
from quince.reasons import Fault
from quince.rules.board import BoardError, ShownBoard
from quince.rules.ranking import gives_away
from quince.rules.ruleset import RuleError, Rules

MOST_DAYS_AHEAD = 366


def changed_rules(base: Rules, changes: Mapping[str, Any], *, written: bool, solo: bool) -> Rules:
    rules = replace(base, **changes)
    try:
        rules.check(written=written, solo=solo)
    except RuleError as error:
        raise InvalidError({"rules": {error.rule: error.fault}}) from None
    return rules


def chosen_language(store: Store, named: str | None, default: str) -> Language:
    """The one that a request names, or else the one that its player or channel has."""
    if named is not None:
        return languages.named(store, named)
    if language := languages.find(store, default):
        return language
    raise InvalidError({"language": Fault("language_removed", language=default)})


def check_future(store: Store, time: int, field: str) -> None:
    """Refuse a time that has passed, or is more than a year away."""
    ahead = time - store.now()
    if ahead < 0:
        raise InvalidError({field: Fault("time_in_past")})
    if ahead > MOST_DAYS_AHEAD * DAY_MS:
        raise InvalidError({field: Fault("time_too_far", days=MOST_DAYS_AHEAD)})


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


def refuse_copies(written: list[list[str]], in_play: list[ShownBoard], field: str) -> None:
    """A board of one's own can be ended at once, for its solution."""
    pairs = ((tiles, board.tiles) for board in in_play for tiles in written)
    if any(gives_away(*pair, written=True) for pair in paced(pairs)):
        raise InvalidError({field: Fault("board_in_play")})
