"""What the archivist has to do, and Redis's half of each task.

An entry is `channel:ID:NUMBER`, `game:ID` or `challenge:ID` for something that is final,
`deleted:PLAYER`, `closed:ROOM`, or `account:PLAYER` for a guest who has become one.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec

from quince.rules.phases import Phase, RoundState
from quince.rules.results import PastRound, Results
from quince.store.core.connection import Store
from quince.store.core.keys import channel_room, game_room, is_id, key
from quince.store.core.limits import CONSTANTS, DAY_MS
from quince.store.games import challenges, reading
from quince.store.games.scripts import GameReading
from quince.store.operations import scripts
from quince.store.rounds.records import Deal
from quince.store.rounds.results import read_packed, unpack


@dataclass(frozen=True)
class FinalGame:
    id: str
    listed_at: int
    reading: GameReading


@dataclass(frozen=True)
class FinalResult:
    room: str
    number: int
    ended_at: int
    results: Results | None
    """None for a void round."""
    game: FinalGame | None = None


@dataclass(frozen=True)
class FinalChallenge:
    id: str
    player: str
    fields: dict[str, str]
    """Of its hash, without its takers, and with a deal that can no longer be played."""
    takers: dict[str, str]


class Backlog(NamedTuple):
    entries: int
    """Those that are due."""
    late_ms: int
    """How long the oldest has been."""


def archive_id(store: Store) -> str | None:
    """None if no archivist has ever run."""
    found: str | None = store.call("HGET", key("archive"), "id")
    return found


def pair(store: Store, new_id: str, replacing: bool = False) -> str:
    """Offer an archive's id. Returns the one that Redis holds."""
    return store.run(scripts.pair_archive(id=new_id, replacing=replacing))


def due(store: Store, count: int) -> list[str]:
    """Oldest first."""
    return list(store.call("ZRANGEBYSCORE", key("outbox"), "-inf", store.now(), "LIMIT", 0, count))


def backlog(store: Store) -> Backlog:
    now = store.now()
    count = store.call("ZCOUNT", key("outbox"), "-inf", now)
    first = store.call("ZRANGE", key("outbox"), 0, 0, "WITHSCORES")
    return Backlog(count, max(now - int(float(first[1])), 0) if first else 0)


def deleted_among(store: Store, players: Collection[str]) -> set[str]:
    """Those whose names the archivist has yet to take out."""
    entries = [f"deleted:{each}" for each in players]
    scores = store.call("ZMSCORE", key("outbox"), *entries) if entries else []
    return {player for player, score in zip(players, scores, strict=True) if score is not None}


def put_off(store: Store, entry: str, seconds: int) -> None:
    store.call("ZADD", key("outbox"), "XX", store.now() + seconds * 1000, entry)


def done(store: Store, entry: str) -> None:
    store.call("ZREM", key("outbox"), entry)


def final_round(store: Store, room: str, number: int) -> FinalResult | None:
    """None if Redis has it no more, here and below."""
    summary = store.call("HGET", key("history", room=room), number)
    past = summary and msgspec.json.decode(summary, type=PastRound)
    stored = read_packed(store, room, number)
    if not past or not (past.voided or stored):
        return None
    return FinalResult(room, number, past.ended_at, unpack(stored) if stored else None)


def final_game(store: Store, game_id: str) -> FinalResult | None:
    room = game_room(game_id)
    player = store.call("HGET", key("room", room=room), "player")
    found = player and reading.readings(store, player, [game_id]).get(game_id)
    stored = read_packed(store, room, 1)
    if not found or not (found.round.state is RoundState.VOIDED or stored):
        return None
    listed_at = store.call("ZSCORE", key("games", player=player), game_id) or found.game.started_at
    game = FinalGame(game_id, int(float(listed_at)), found)
    return FinalResult(room, 1, found.round.ended_at or 0, unpack(stored) if stored else None, game)


def final_challenge(store: Store, challenge_id: str) -> FinalChallenge | None:
    fields = store.call("HGETALL", key("challenge", challenge=challenge_id))
    if not fields:
        return None
    names = [name for name in fields if name.startswith("taker:")]
    takers = {name.removeprefix("taker:"): fields.pop(name) for name in names}
    fields["deal"] = replace(Deal.load(fields["deal"]), solution={}, recordings={}).dump()
    return FinalChallenge(challenge_id, fields["player"], fields, takers)


def release(store: Store, final: FinalResult | FinalChallenge) -> None:
    """Drop Redis's copy of what the archive has committed."""
    if isinstance(final, FinalChallenge):
        store.call("DEL", key("challenge", challenge=final.id))
    else:
        store.run(scripts.release_result(room=final.room, number=final.number))


def gather(store: Store) -> bool:
    """If that was asked for, put all that is final into the outbox. It searches all of Redis."""
    wanted, scanned = store.call("HMGET", key("archive"), "scan_wanted", "scanned")
    if wanted == scanned:
        return False
    for found in (_final_rounds(store), _final_games(store), _challenges(store)):
        for entry, due_at in found.items():
            store.call("ZADD", key("outbox"), "NX", due_at, entry)
    store.call("HSET", key("archive"), "scanned", wanted)
    return True


def _final_rounds(store: Store) -> dict[str, int]:
    found = {}
    for rest in store.scan(key("room", room=channel_room(""))):
        if rest.endswith(":history"):
            room = channel_room(rest.partition(":")[0])
            # The phase is read second, so a round that is still in its review is seen to be.
            summaries = store.call("HGETALL", key("history", room=room))
            phase, latest = store.call("HMGET", key("room", room=room), "phase", "number")
            for number, summary in summaries.items():
                if (phase, latest) != (Phase.REVIEW, number):
                    found[f"{room}:{number}"] = msgspec.json.decode(
                        summary, type=PastRound
                    ).ended_at
    return found


def _final_games(store: Store) -> dict[str, int]:
    found = {}
    for room in map(game_room, filter(is_id, store.scan(key("room", room=game_room(""))))):
        state, ended_at = store.call("HMGET", key("round", room=room), "state", "ended_at")
        if state in (RoundState.SCORED, RoundState.VOIDED):
            found[room] = int(ended_at)
    return found


def _challenges(store: Store) -> dict[str, int]:
    """Each must now outlive its 30 days, until it is final."""
    found, life = {}, CONSTANTS["GAME_LIFE_MS"] + CONSTANTS["SPARE_LIFE_MS"]
    for each in store.scan(key("challenge", challenge="")):
        if challenge := challenges.read(store, each):
            people = [challenge.player.id, *(taker.id for taker in challenge.takers)]
            store.call("PERSIST", key("offers", player=challenge.player.id))
            for name in (
                key("challenge", challenge=each),
                *(key("challenges", player=p) for p in people),
            ):
                store.call("PEXPIRE", name, life)
            found[f"challenge:{each}"] = (
                challenge.expires_at + CONSTANTS["UNFINISHED_LIFE_MS"] + DAY_MS
            )
    return found
