"""Reading a player's own games and their results."""

from dataclasses import dataclass

from quince.rules.board import ShownBoard
from quince.rules.phases import GameState, RoundState
from quince.rules.ranking import still_ranks
from quince.rules.results import Results
from quince.rules.ruleset import Rules
from quince.rules.words import Find
from quince.store.core.connection import Store
from quince.store.core.encoding import pairs
from quince.store.core.errors import RefusedError
from quince.store.core.keys import game_room, key
from quince.store.core.pages import Page
from quince.store.games import scripts
from quince.store.rounds.records import load_board, load_finds, load_rules, load_seat
from quince.store.rounds.results import read_packed, unpack


@dataclass(frozen=True)
class Rival:
    id: str
    name: str
    bot: bool
    word_count: int
    next_word_in_ms: int | None


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    number: int | None
    daily: str | None
    challenge: str | None
    rival: Rival | None
    offered_as: str | None
    language: str
    preset: str
    rules: Rules
    ranked: bool
    state: GameState
    voided: bool
    board: ShownBoard | None
    words: list[Find]
    points: int | None
    verified_points: int | None
    started_at: int
    ended_at: int | None
    ends_at: int | None
    remaining_ms: int | None
    server_time: int


@dataclass(frozen=True)
class GameResults:
    game: Game
    results: Results


def read(store: Store, game_id: str, player: str) -> Game:
    return _game(game_id, store.run(scripts.read_game(room=game_room(game_id), player=player)))


def history(store: Store, player: str, before: str | None, limit: int) -> Page[Game]:
    """Newest first."""
    newest = f"({before}" if before else "+inf"
    flat = store.call(
        "ZREVRANGEBYSCORE",
        key("games", player=player),
        newest,
        0,
        "WITHSCORES",
        "LIMIT",
        0,
        limit + 1,
    )
    page = Page.of([(time, game_id) for game_id, time in pairs(flat).items()], limit)
    calls = [scripts.read_game(room=game_room(each), player=player) for each in page.items]
    replies = zip(page.items, store.run_all(calls), strict=True)
    return Page([_game(game_id, reading) for game_id, reading in replies if reading], page.next)


def results(store: Store, game_id: str, player: str) -> GameResults | None:
    """None while they are pending."""
    game = read(store, game_id, player)
    if game.voided:
        raise RefusedError("round_voided")
    if game.points is None:
        return None
    stored = read_packed(store, game_room(game_id), 1)
    if stored is None:
        raise RefusedError("not_found")
    return GameResults(game, unpack(stored))


def _game(game_id: str, reading: scripts.GameReading) -> Game:
    now, game, round_ = reading.now, reading.game, reading.round
    rules, state = load_rules(round_.rules), round_.state.game_state
    ends_at, remaining_ms = round_.ends_at, round_.remaining_ms
    if state is GameState.FINISHED and rules.round_seconds:
        ends_at, remaining_ms = round_.ended_at, 0
    elif ends_at is not None:
        remaining_ms = max(ends_at - now, 0)
    is_todays = game.ranked_until is not None and now < game.ranked_until
    return Game(
        id=game_id,
        name=game.name,
        number=None if is_todays else game.game_number,
        daily=game.day,
        challenge=game.challenge,
        rival=_rival(reading.rival) if reading.rival else None,
        offered_as=game.offered_as,
        language=game.language,
        preset=game.preset,
        rules=rules,
        ranked=still_ranks(game.ranked, game.started_at, round_.ended_at or now, game.ranked_until),
        state=state,
        voided=round_.state is RoundState.VOIDED,
        board=None if state is GameState.PAUSED else load_board(round_.board),
        words=load_finds(reading.words).get(game.player, []),
        points=game.points,
        verified_points=game.verified_points,
        started_at=game.started_at,
        ended_at=round_.ended_at,
        ends_at=ends_at,
        remaining_ms=remaining_ms,
        server_time=now,
    )


def _rival(reading: scripts.RivalReading) -> Rival:
    seat = load_seat(reading.seat)
    return Rival(seat.id, seat.name, seat.bot, reading.word_count, reading.next_word_in_ms)
