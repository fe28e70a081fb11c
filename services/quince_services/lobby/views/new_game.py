"""Turning a request for a solo game into a running game."""

from typing import Any

from quince import jobs
from quince.lexicon.language import Language
from quince.rules.ranking import can_rank
from quince.rules.ruleset import BOGGLY, PRESETS
from quince.store import capacity, challenges, game_deals, games
from quince.store.deals import Order
from quince.store.errors import RefusedError
from quince.store.games import Start
from quince.store.players import Player
from quince.store.records import Deal, day_of
from quince_services.lobby import limits, waiting
from quince_services.lobby.problems import InvalidError
from quince_services.lobby.routing import once
from quince_services.lobby.state import lobby, store
from quince_services.lobby.views.choices import changed_rules, chosen_language, written_boards


def start_game(me: Player, body: dict[str, Any]) -> str:
    """Returns the game's id."""
    if "challenge" in body:
        return _take_up(me, body)
    language = chosen_language(body.get("language", me.language))
    order = _order(language, body)
    preset = body.get("preset", "boggly")
    ranked = order.numbered and not me.bot and can_rank(order.rules)
    day = day_of(store().now()) if body.get("daily") else None
    start = Start(me, body.get("name", me.name), language.id, preset, ranked, once(), day)
    if earlier := games.find(store(), start):
        return earlier
    capacity.require_room(store())

    deal = game_deals.daily(store(), language.id, day) if day else None
    if deal is None:
        deal = game_deals.from_stock(store(), language, order) or _from_solver(order)
        if day:
            deal = game_deals.make_daily(store(), day, deal)
    return games.create(store(), start, deal, lobby().cap(limits.RUNNING_GAMES))


def _take_up(me: Player, body: dict[str, Any]) -> str:
    challenge = challenges.read(store(), body["challenge"])
    deal, rival = challenge.against(me.id)
    name, ranked = body.get("name", me.name), False
    start = Start(
        me, name, deal.language, challenge.preset, ranked, once(), None, challenge.id, rival
    )
    capacity.require_room(store())
    return games.create(store(), start, deal, lobby().cap(limits.RUNNING_GAMES))


def _order(language: Language, body: dict[str, Any]) -> Order:
    tiles = written_boards(language, [body["board"]], "board")[0] if "board" in body else None
    preset = PRESETS[body.get("preset", "boggly")]
    rules = changed_rules(preset, body.get("rules", {}), written=tiles is not None)
    if body.get("daily") and rules != BOGGLY:
        field = "rules" if preset == BOGGLY else "preset"
        raise InvalidError({field: "The daily game keeps the plain boggly rules. Leave this out."})
    number = body.get("number") or None
    if rules.made_to_order and (tiles or number):
        rule = "long_word" if rules.density == "normal" else "density"
        reason = f"Cannot go with the `{rule}` rule, because each chooses the board. Send one."
        raise InvalidError({"board" if tiles else "number": reason})
    numbered = not (tiles or number or rules.made_to_order)
    return Order(language.id, rules, tiles, number, numbered)


def _from_solver(order: Order) -> Deal:
    room = game_deals.place(store(), order)
    nudge = jobs.Nudge("deal", room, "0", urgent=True)
    try:
        # Nudge again each second, in case a solver dies with the job in its hands.
        for _ in range(waiting.WORKER_SECONDS):
            jobs.nudge(store(), [nudge])
            if deal := waiting.until(lambda: game_deals.answer(store(), room), 1):
                return deal
        jobs.cancel(store(), nudge)
        raise RefusedError("unavailable", "No solver dealt a board in time. No game was started.")
    finally:
        game_deals.withdraw(store(), room)
