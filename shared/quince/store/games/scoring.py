"""Committing the results of a solo game."""

from quince.rules.ranking import still_ranks
from quince.rules.results import Results
from quince.store.core.connection import Store
from quince.store.core.keys import key, room_id
from quince.store.games import scripts
from quince.store.games.high_scores import Row
from quince.store.rounds.results import pack
from quince.store.rounds.scoring import ClosedRound, PendingRound


def commit(store: Store, pending: PendingRound, round_: ClosedRound, results: Results) -> bool:
    game = _stored(store, pending)
    if game is None:
        return False
    owner, *rivals = (results.of(seat.id) for seat in round_.roster)
    row = Row(round_.ended_at, room_id(pending.room), owner.id, owner.name, round_.deal.number)
    ranks = still_ranks(game.ranked, game.started_at, round_.ended_at, game.ranked_until)
    return _commit(
        store,
        pending,
        game,
        results=pack(results),
        row=row.dump() if ranks else None,
        points=owner.points,
        verified_points=owner.verified_points,
        rival_points=sum(rival.points for rival in rivals),
    )


def fail(store: Store, pending: PendingRound) -> None:
    if game := _stored(store, pending):
        _commit(store, pending, game)


def _stored(store: Store, pending: PendingRound) -> scripts.StoredGame | None:
    return store.read_hash(key("room", room=pending.room), scripts.StoredGame)


def _commit(
    store: Store,
    pending: PendingRound,
    game: scripts.StoredGame,
    results: bytes | None = None,
    row: str | None = None,
    points: int = 0,
    verified_points: int = 0,
    rival_points: int = 0,
) -> bool:
    return store.run(
        scripts.commit_game(
            room=pending.room,
            game=room_id(pending.room),
            player=game.player,
            table=game.table,
            challenge=game.challenge,
            id=pending.id,
            revision=pending.revision,
            results=results,
            row=row,
            points=points,
            verified_points=verified_points,
            rival_points=rival_points,
        )
    )
