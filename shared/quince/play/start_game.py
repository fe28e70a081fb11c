"""Turning a request for a solo game into a running game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from quince.errors import DatabaseAwayError, InvalidError, RefusedError
from quince.lexicon.language import Language
from quince.live import games
from quince.live.channels.reading import boards_in_play
from quince.live.core.connection import Store
from quince.live.core.encoding import day_of
from quince.live.core.idempotency import IdempotencyKey
from quince.live.games import Start, targets
from quince.live.games.lifecycle import drop_untouched_puzzle
from quince.live.games.reading import unfinished
from quince.live.operations import capacity
from quince.live.players import Player
from quince.live.rounds.records import Deal, DealRequest
from quince.people.names import check_name
from quince.play import focus_words, solo_boards
from quince.play.choices import changed_rules, chosen_language, refuse_copies, written_boards
from quince.reasons import Fault
from quince.record import archiving, challenges, puzzles
from quince.record.games import find as find_game
from quince.rules.puzzles import AHEAD_MS, FIRST_DAY
from quince.rules.ranking import starts_ranked
from quince.rules.ruleset import BOGGLY, PRESETS, PUZZLE, Rules
from quince.server import Server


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
    server: Server, player: Player, wanted: NewGame, key: IdempotencyKey, cap: int | None
) -> str:
    """Returns the game's id. `cap` is how many unfinished games one player may have."""
    store, family_safe = server.store, bool(wanted.rules.get("family_safe"))
    if player.managed and (wanted.challenge or wanted.name not in (None, player.name)):
        raise RefusedError.because("managed_player")
    check_name(server, wanted.name, family_safe)
    if wanted.challenge:
        return _take_up(server, player, wanted, key, cap)

    language = chosen_language(store, wanted.language, player.language)
    request = _deal_request(language, wanted)
    ranked = starts_ranked(
        request.rules, server_picked=request.numbered, bot=player.bot or player.managed
    )
    day = day_of(store.now()) if wanted.daily else None
    puzzle_day = _begun(store, wanted.day) if wanted.day else None
    start = Start(
        player, wanted.name, language.id, wanted.preset, ranked, key, day, puzzle_day=puzzle_day
    )
    earlier = games.find(store, start)
    if puzzle_day and not earlier:
        earlier = server.query(puzzles.game_of, player.id, language.id, puzzle_day)
    if earlier:
        return earlier
    if request.tiles:
        refuse_copies([request.tiles], boards_in_play(store, player.id), "board")
    capacity.require_room(store)
    deal = _deal(store, language, request, start)
    if deal.rules.goal != "none" and not targets.of_deal(deal, language):
        raise InvalidError({"rules": {"goal": Fault("nothing_to_find")}})
    return create(store, start, deal, cap)


def _take_up(
    server: Server, player: Player, wanted: NewGame, key: IdempotencyKey, cap: int | None
) -> str:
    store, challenge = server.store, server.query(challenges.find, wanted.challenge or "")
    if store.now() >= challenge.expires_at:
        raise RefusedError.because("challenge_expired")
    begun = [game.id for game in unfinished(store, player.id) if game.challenge == challenge.id]
    archiving.catch_up(server, player.id)
    deal, rival = server.query(challenges.against, challenge, player.id)
    if wanted.rules.get("family_safe"):
        deal = deal.made_family_safe()
    start = replace(
        Start(player, wanted.name, deal.language, challenge.preset, False, key),
        challenge=challenge.id,
        rival=rival,
        rival_name=challenge.player.name,
        replay=server.query(challenges.first_attempt, challenge.id, player.id) is not None,
    )
    if not (game_id := games.find(store, start) or next(iter(begun), None)):
        capacity.require_room(store)
        game_id = create(store, start, deal, cap)
    # Should this fail, the game's results note the attempt.
    with suppress(DatabaseAwayError):
        server.write(challenges.note_attempt, player.id, find_game(server, game_id, player.id))
    return game_id


def create(store: Store, start: Start, deal: Deal, cap: int | None) -> str:
    """Puzzle days that were only looked at are dropped, so they never count against `cap`."""
    while True:
        try:
            return games.create(store, start, deal, cap)
        except RefusedError as refusal:
            is_full = refusal.reason == "too_many_games"
            if not (is_full and drop_untouched_puzzle(store, start.player.id)):
                raise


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
    if rules.goal == "focus" and not focus:
        raise InvalidError({"focus_words": Fault("needs_focus_words")})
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


def _deal(store: Store, language: Language, request: DealRequest, start: Start) -> Deal:
    if start.day:
        return solo_boards.daily_board(store, language, request, start.player, start.day)
    if start.puzzle_day:
        return solo_boards.daily_puzzle(store, language, request, start.player, start.puzzle_day)
    return solo_boards.any_board(store, language, request, start.player)
