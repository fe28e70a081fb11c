"""Reading a player's own games."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from quince.errors import RefusedError
from quince.live.core.connection import Store
from quince.live.core.encoding import pairs
from quince.live.core.keys import game_room, key
from quince.live.games import scripts, targets
from quince.live.games.scripts import GameReading
from quince.live.rounds.records import load_board, load_finds, load_rules, load_seat
from quince.live.rounds.results import read_packed
from quince.rules.board import ShownBoard
from quince.rules.phases import GameState, RoundState
from quince.rules.puzzles import Hint, Left
from quince.rules.ranking import still_ranks
from quince.rules.ruleset import Rules
from quince.rules.words import Find


@dataclass(frozen=True)
class Rival:
    id: str
    name: str | None
    bot: bool
    word_count: int
    next_word_in_ms: int | None


@dataclass(frozen=True)
class Game:
    """Its own names are all that it has until `record.games` has been at it."""

    id: str
    name: str | None
    number: int | None
    daily: str | None
    day: str | None
    challenge: str | None
    replay: bool
    rival: Rival | None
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
    focus_spellings: list[str]
    left: Left | None
    solved: bool
    hint: Hint | None
    hints_used: int
    hinted: list[str]
    """The folded words for which a hint was given. It would give an unfound one away."""
    points: int | None
    verified_points: int | None
    started_at: int
    ended_at: int | None
    ends_at: int | None
    remaining_ms: int | None
    server_time: int
    offered_as: str | None = None
    contest: str | None = None
    contest_board: int | None = None
    group: str | None = None
    deadline: int | None = None
    sealed: bool = False


@dataclass(frozen=True)
class FinalGame:
    reading: GameReading
    listed_at: int
    results: bytes | None
    """None if it is void."""


def final(store: Store, game_id: str) -> FinalGame | None:
    """All of a game that has been scored, or None if it has left Redis."""
    room = game_room(game_id)
    player = store.call("HGET", key("room", room=room), "player")
    listed_at = store.call("ZSCORE", key("games", player=player), game_id)
    results = read_packed(store, room, 1)
    try:
        # Read last. A game goes whole, so if it is still here, it was here for the other reads.
        found = store.run(scripts.read_game(room=room, player=player or "none"))
    except RefusedError:
        return None
    return FinalGame(found, int(float(listed_at or found.game.started_at)), results)


def readings(store: Store, player: str, ids: Sequence[str]) -> dict[str, GameReading]:
    """Those of the games that are the player's, and in Redis."""
    calls = [scripts.read_game(room=game_room(each), player=player) for each in ids]
    return {each: found for each, found in zip(ids, store.run_all(calls), strict=True) if found}


def exists(store: Store, game_id: str) -> bool:
    return bool(store.call("EXISTS", key("room", room=game_room(game_id))))


def ids_of(store: Store, player: str) -> list[str]:
    """Of their games that are in Redis, oldest first."""
    return list(store.call("ZRANGE", key("games", player=player), 0, -1))


def listed(store: Store, player: str, before: int | None, limit: int) -> dict[str, int]:
    """The ids of a player's newest games, and the time under which each is listed."""
    newest = "+inf" if before is None else f"({before}"
    name = key("games", player=player)
    flat = store.call("ZREVRANGEBYSCORE", name, newest, 0, "WITHSCORES", "LIMIT", 0, limit)
    return {game_id: int(float(time)) for game_id, time in pairs(flat).items()}


def unfinished(store: Store, player: str) -> list[Game]:
    found = readings(store, player, store.call("HKEYS", key("running", player=player)))
    games = (game_of(*each) for each in found.items())
    return [each for each in games if each.state is not GameState.FINISHED]


def game_of(game_id: str, reading: GameReading) -> Game:
    now, game, round_ = reading.now, reading.game, reading.round
    rules, state = load_rules(round_.rules), round_.state.game_state
    ends_at, remaining_ms = round_.ends_at, round_.remaining_ms
    if state is GameState.FINISHED and rules.round_seconds:
        ends_at, remaining_ms = round_.ended_at, 0
    elif ends_at is not None:
        remaining_ms = max(ends_at - now, 0)
    is_todays = game.ranked_until is not None and now < game.ranked_until
    board = None if state is GameState.PAUSED else load_board(round_.board)
    words, wanted = load_finds(reading.words).get(game.player, []), targets.load(round_)
    found = [each.word for each in words]
    left = Left.after(found, wanted, len(board.tiles) if board else 0)
    hint = round_.hint if board and (round_.hint or "").partition(":")[0] not in found else None
    focus = (round_.focus or "").split()
    return Game(
        id=game_id,
        name=game.name,
        number=None if is_todays else game.game_number,
        daily=game.day,
        day=game.puzzle_day,
        challenge=game.challenge,
        replay=game.replay,
        rival=_rival(reading.rival, game.rival_name) if reading.rival else None,
        language=game.language,
        version=round_.version,
        preset=game.preset,
        rules=rules,
        ranked=still_ranks(game.ranked, game.started_at, round_.ended_at or now, game.ranked_until),
        state=state,
        voided=round_.state is RoundState.VOIDED,
        board=board,
        words=words,
        focus_words=focus,
        focus_spellings=json.loads(round_.spellings) if round_.spellings else focus,
        left=left if rules.hints else None,
        solved=rules.goal != "none" and not left.words,
        hint=targets.load_hint(hint, round_, wanted) if hint else None,
        hints_used=round_.hints_used or 0,
        hinted=(round_.hinted or "").split(),
        points=game.points,
        verified_points=game.verified_points,
        started_at=game.started_at,
        ended_at=round_.ended_at,
        ends_at=ends_at,
        remaining_ms=remaining_ms,
        server_time=now,
        contest=game.contest,
        contest_board=game.contest_board,
        group=game.group,
        deadline=game.deadline,
        sealed=game.sealed,
    )


def _rival(reading: scripts.RivalReading, name: str | None) -> Rival:
    seat = load_seat(reading.seat)
    return Rival(seat.id, name, seat.bot, reading.word_count, reading.next_word_in_ms)
