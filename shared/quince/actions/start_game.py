"""Turning a request for a solo game into a running game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from quince.actions import focus_words, solo_boards
from quince.actions.choices import changed_rules, chosen_language, written_boards
from quince.actions.errors import InvalidError
from quince.actions.names import check_name, family_name
from quince.actions.reader import Reader
from quince.lexicon.language import Language
from quince.reasons import Fault
from quince.rules.puzzles import AHEAD_MS, FIRST_DAY
from quince.rules.ranking import gives_away, starts_ranked
from quince.rules.ruleset import BOGGLY, PRESETS, PUZZLE, Rules
from quince.store import games
from quince.store.channels.reading import boards_in_play
from quince.store.core.connection import Store
from quince.store.core.encoding import day_of
from quince.store.core.errors import RefusedError
from quince.store.core.idempotency import IdempotencyKey
from quince.store.games import Start, targets
from quince.store.games.reading import unfinished
from quince.store.operations import capacity
from quince.store.players import Player
from quince.store.rounds.records import Deal, DealRequest


@dataclass(frozen=True)
class NewGame:
    name: str | None = None
    number: int | None = None
    language: str | None = None
    preset: str = "boggly"
    rules: Mapping[str, Any] = field(default_factory=dict)
    """Only those that differ from the preset."""
    board: list[str] | None = None
    daily: bool = False
    challenge: str | None = None
    day: date | None = None
    """Of a puzzle, by the player's own calendar."""
    focus_words: list[str] = field(default_factory=list)


def start_game(
    reader: Reader, player: Player, wanted: NewGame, key: IdempotencyKey, cap: int | None
) -> str:
    """Returns the game's id. `cap` is how many unfinished games one player may have."""
    store, family_safe = reader.store, bool(wanted.rules.get("family_safe"))
    check_name(store, wanted.name, family_safe)
    name = wanted.name or player.name
    if wanted.challenge:
        challenge = reader.challenge(wanted.challenge)
        if store.now() >= challenge.expires_at:
            raise RefusedError.because("challenge_expired")
        deal, rival = challenge.against(player.id)
        if family_safe:
            deal = replace(deal, rules=replace(deal.rules, family_safe=True))
            rival = replace(rival, name=family_name(rival.id, rival.name))
        start = Start(
            player, name, deal.language, challenge.preset, False, key, None, challenge.id, rival
        )
        begun = (game.id for game in unfinished(store, player.id) if game.challenge == challenge.id)
        if earlier := games.find(store, start) or next(begun, None):
            return earlier
        capacity.require_room(store)
        return games.create(store, start, deal, cap)

    language = chosen_language(store, wanted.language, player.language)
    request = _deal_request(language, wanted)
    ranked = starts_ranked(request.rules, server_picked=request.numbered, bot=player.bot)
    day = day_of(store.now()) if wanted.daily else None
    puzzle_day = _begun(store, wanted.day) if wanted.day else None
    start = Start(player, name, language.id, wanted.preset, ranked, key, day, puzzle_day=puzzle_day)
    if earlier := games.find(store, start):
        return earlier
    if request.tiles and request.rules.hints:
        _refuse_if_in_play(store, player, request.tiles)
    capacity.require_room(store)
    deal = _deal(store, language, request, start)
    if deal.rules.goal == "common" and not targets.of_deal(deal, language):
        raise InvalidError({"rules": {"goal": Fault("nothing_to_find")}})
    return games.create(store, start, deal, cap)


def _deal_request(language: Language, wanted: NewGame) -> DealRequest:
    tiles = written_boards(language, [wanted.board], "board")[0] if wanted.board else None
    preset = PRESETS[wanted.preset]
    rules = changed_rules(preset, wanted.rules, written=tiles is not None, solo=True)
    if wanted.daily:
        _require_plain(BOGGLY, preset, rules, "daily_has_fixed_rules")
    if wanted.day:
        _require_plain(PUZZLE, preset, rules, "puzzle_has_fixed_rules")
    number = wanted.number or None
    if rules.made_to_order and (tiles or number):
        rule = "long_word" if rules.density == "normal" else "density"
        fault = Fault("board_made_to_order", rule=rule)
        raise InvalidError({"board" if tiles else "number": fault})
    focus = tuple(focus_words.checked(language, rules, wanted.focus_words, written=False))
    numbered = not (tiles or number or focus or rules.made_to_order or rules.deals_puzzles)
    return DealRequest(language.id, rules, tiles, number, numbered, focus)


def _require_plain(plain: Rules, preset: Rules, rules: Rules, reason: str) -> None:
    if replace(rules, family_safe=False) != plain:
        raise InvalidError({"rules" if preset == plain else "preset": Fault(reason)})


def _begun(store: Store, day: date) -> str:
    last = day_of(store.now() + AHEAD_MS)
    if not FIRST_DAY <= day.isoformat() <= last:
        raise InvalidError({"day": Fault("no_such_day", first=FIRST_DAY, last=last)})
    return day.isoformat()


def _refuse_if_in_play(store: Store, player: Player, tiles: list[str]) -> None:
    """A solo game that this gives away is unranked, but a channel's round has no such way out."""
    if any(gives_away(tiles, it.tiles, written=True) for it in boards_in_play(store, player.id)):
        raise InvalidError({"board": Fault("board_in_play")})


def _deal(store: Store, language: Language, request: DealRequest, start: Start) -> Deal:
    if start.day:
        return solo_boards.daily_board(store, language, request, start.player, start.day)
    if start.puzzle_day:
        return solo_boards.daily_puzzle(store, language, request, start.player, start.puzzle_day)
    return solo_boards.any_board(store, language, request, start.player)
