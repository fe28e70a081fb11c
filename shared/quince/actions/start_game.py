"""Turning a request for a solo game into a running game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from quince import jobs
from quince.actions import waiting
from quince.actions.choices import changed_rules, chosen_language, written_boards
from quince.actions.errors import InvalidError
from quince.actions.names import check_name, family_name
from quince.actions.reader import Reader
from quince.actions.word_lists import is_being_prepared
from quince.lexicon.language import Language
from quince.reasons import Fault
from quince.rules.ranking import starts_ranked
from quince.rules.ruleset import BOGGLY, PRESETS
from quince.store import games
from quince.store.core.connection import Store
from quince.store.core.encoding import day_of
from quince.store.core.errors import RefusedError
from quince.store.core.idempotency import IdempotencyKey
from quince.store.games import Start, boards
from quince.store.games.reading import unfinished
from quince.store.operations import capacity
from quince.store.players import Player
from quince.store.rounds.records import Deal, DealRequest

FIRST_GAME_SECONDS = 13
"""A language's first game waits for its index. A deal request, and a browser, give up at 15."""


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
    start = Start(player, name, language.id, wanted.preset, ranked, key, day)
    if earlier := games.find(store, start):
        return earlier
    capacity.require_room(store)
    return games.create(store, start, _deal(store, language, request, day), cap)


def _deal_request(language: Language, wanted: NewGame) -> DealRequest:
    tiles = written_boards(language, [wanted.board], "board")[0] if wanted.board else None
    preset = PRESETS[wanted.preset]
    rules = changed_rules(preset, wanted.rules, written=tiles is not None, solo=True)
    if wanted.daily and replace(rules, family_safe=False) != BOGGLY:
        field = "rules" if preset == BOGGLY else "preset"
        raise InvalidError({field: Fault("daily_has_fixed_rules")})
    number = wanted.number or None
    if rules.made_to_order and (tiles or number):
        rule = "long_word" if rules.density == "normal" else "density"
        fault = Fault("board_made_to_order", rule=rule)
        raise InvalidError({"board" if tiles else "number": fault})
    numbered = not (tiles or number or rules.made_to_order)
    return DealRequest(language.id, rules, tiles, number, numbered)


def _deal(store: Store, language: Language, request: DealRequest, day: str | None) -> Deal:
    if day and (todays := boards.daily(store, language.id, day)):
        return replace(todays, rules=request.rules)
    deal = boards.from_stock(store, language, request) or _from_solver(store, language, request)
    return replace(boards.make_daily(store, day, deal), rules=request.rules) if day else deal


def _from_solver(store: Store, language: Language, request: DealRequest) -> Deal:
    room = boards.request(store, request)
    job = jobs.JobRequest("deal", room, "0", urgent=True)
    try:
        # Queue it again each second, in case a solver dies with the job in its hands.
        for second in range(FIRST_GAME_SECONDS):
            if second == waiting.WORKER_SECONDS and not is_being_prepared(store, language):
                break
            jobs.enqueue(store, [job])
            if deal := waiting.until(lambda: boards.answer(store, room), 1):
                return deal
        jobs.cancel(store, job)
        raise RefusedError.because("no_board_in_time")
    finally:
        boards.withdraw(store, room)
