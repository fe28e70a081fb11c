"""Getting a solo game its solved board."""

from dataclasses import replace

from quince import jobs, waiting
from quince.errors import RefusedError
from quince.lexicon.language import Language
from quince.live.core.connection import Store
from quince.live.games import boards, puzzles
from quince.live.players import Player
from quince.live.rounds.records import Deal, DealRequest
from quince.play.word_lists import is_being_prepared

FIRST_GAME_SECONDS = 13
"""A language's first game waits for its index. A deal request, and a browser, give up at 15."""


def any_board(store: Store, language: Language, request: DealRequest, player: Player) -> Deal:
    stocked = boards.from_stock(store, language, request)
    return stocked or _from_solver(store, language, request, player)


def daily_board(
    store: Store, language: Language, request: DealRequest, player: Player, day: str
) -> Deal:
    deal = boards.daily(store, language.id, day)
    deal = deal or boards.make_daily(store, day, any_board(store, language, request, player))
    return replace(deal, rules=request.rules)


def daily_puzzle(
    store: Store, language: Language, request: DealRequest, player: Player, day: str
) -> Deal:
    """Dealt from a secret seed when it is first asked for. Only its tiles are kept.

    A class that opens it together shares one search for the board, and one solution.
    """
    occasion = f"{day} {language.version}"
    if not puzzles.tiles_of(store, language.id, day):
        deal = _from_solver(store, language, request, player, occasion)
        if puzzles.offer(store, language.id, day, deal.board.tiles):
            return deal
    tiles = puzzles.tiles_of(store, language.id, day)
    return _from_solver(store, language, replace(request, tiles=tiles), player, occasion)


def _from_solver(
    store: Store,
    language: Language,
    request: DealRequest,
    player: Player,
    occasion: str | None = None,
) -> Deal:
    # Apart from the same owner's channels, which a rush of solo games must not put behind.
    owner = f"{player.address.site if player.address else player.id}-solo"
    if jobs.is_crowded(store, "deal", owner):
        raise RefusedError.because("no_board_in_time")
    room = boards.request(store, request, occasion)
    if occasion and (deal := boards.answer(store, room)):
        return deal
    job = jobs.JobRequest("deal", room, "0", urgent=True, owner=owner)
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
        if not occasion:  # Others may be waiting for it, and it goes by itself.
            boards.withdraw(store, room)
