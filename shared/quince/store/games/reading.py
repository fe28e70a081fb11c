"""Reading a player's own games and their results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quince.rules.board import ShownBoard
from quince.rules.phases import GameState, RoundState
from quince.rules.puzzles import Hint, Left
from quince.rules.ranking import still_ranks
from quince.rules.results import Results
from quince.rules.ruleset import Rules
from quince.rules.words import Find
from quince.store.core.connection import Store
from quince.store.core.encoding import pairs
from quince.store.core.keys import game_room, key
from quince.store.games import high_scores, scripts, targets
from quince.store.games.scripts import GameReading
from quince.store.rounds.records import load_board, load_finds, load_rules, load_seat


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
    day: str | None
    challenge: str | None
    replay: bool
    rival: Rival | None
    offered_as: str | None
    language: str
    version: str
    """Of the word list that it was dealt with."""
    preset: str
    rules: Rules
    ranked: bool
    state: GameState
    voided: bool
    board: ShownBoard | None
    words: list[Find]
    focus_words: list[str]
    left: Left | None
    solved: bool
    hint: Hint | None
    hints_used: int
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
    place: int | None
    """In its high-score table."""


def readings(store: Store, player: str, ids: Sequence[str]) -> dict[str, GameReading]:
    """Those of the games that are the player's, and in Redis."""
    calls = [scripts.read_game(room=game_room(each), player=player) for each in ids]
    return {each: found for each, found in zip(ids, store.run_all(calls), strict=True) if found}


def games_of(store: Store, player: str, found: Mapping[str, GameReading]) -> dict[str, Game]:
    offers = store.call("HMGET", key("offers", player=player), *found) if found else []
    return {
        game_id: _game(game_id, reading, offer and offer.partition(" ")[0])
        for (game_id, reading), offer in zip(found.items(), offers, strict=True)
    }


def listed(store: Store, player: str, before: int | None, limit: int) -> dict[str, int]:
    """The ids of a player's newest games, and the time under which each is listed."""
    newest = "+inf" if before is None else f"({before}"
    name = key("games", player=player)
    flat = store.call("ZREVRANGEBYSCORE", name, newest, 0, "WITHSCORES", "LIMIT", 0, limit)
    return {game_id: int(float(time)) for game_id, time in pairs(flat).items()}


def with_results(store: Store, game: Game, results: Results) -> GameResults:
    table = high_scores.table_name(game.language, game.rules.round_seconds, game.daily)
    place = high_scores.place_of(store, table, game.id) if game.ranked else None
    return GameResults(game, results, place)


def unfinished(store: Store, player: str) -> list[Game]:
    found = readings(store, player, store.call("HKEYS", key("running", player=player)))
    games = games_of(store, player, found).values()
    return [each for each in games if each.state is not GameState.FINISHED]


def _game(game_id: str, reading: GameReading, offered_as: str | None) -> Game:
    now, game, round_ = reading.now, reading.game, reading.round
    rules, state = load_rules(round_.rules), round_.state.game_state
    ends_at, remaining_ms = round_.ends_at, round_.remaining_ms
    if state is GameState.FINISHED and rules.round_seconds:
        ends_at, remaining_ms = round_.ended_at, 0
    elif ends_at is not None:
        remaining_ms = max(ends_at - now, 0)
    is_todays = game.ranked_until is not None and now < game.ranked_until
    board = None if state is GameState.PAUSED else load_board(round_.board)
    words, common = load_finds(reading.words).get(game.player, []), targets.load(round_)
    found = [each.word for each in words]
    left = Left.after(found, common, len(board.tiles) if board else 0)
    hint = round_.hint if board and (round_.hint or "").partition(":")[0] not in found else None
    return Game(
        id=game_id,
        name=game.name,
        number=None if is_todays else game.game_number,
        daily=game.day,
        day=game.puzzle_day,
        challenge=game.challenge,
        replay=game.replay,
        rival=_rival(reading.rival) if reading.rival else None,
        offered_as=offered_as or game.offered_as,
        language=game.language,
        version=round_.version,
        preset=game.preset,
        rules=rules,
        ranked=still_ranks(game.ranked, game.started_at, round_.ended_at or now, game.ranked_until),
        state=state,
        voided=round_.state is RoundState.VOIDED,
        board=board,
        words=words,
        focus_words=(round_.focus or "").split(),
        left=left if rules.hints else None,
        solved=rules.goal == "common" and not left.words,
        hint=targets.load_hint(hint, round_, common) if hint else None,
        hints_used=round_.hints_used or 0,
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
