"""Committing the results of a solo game."""

from quince.live.core.connection import Store
from quince.live.core.keys import key, room_id
from quince.live.games import scripts
from quince.live.rounds.results import pack
from quince.live.rounds.scoring import PendingRound
from quince.rules.results import Results


def commit(
    store: Store, pending: PendingRound, results: Results | None, may_rank: bool = True
) -> bool:
    """With no results, this counts a failed attempt."""
    player = store.call("HGET", key("room", room=pending.room), "player")
    if player is None:
        return False
    sheet = results.of(player) if results else None
    return store.run(
        scripts.commit_game(
            room=pending.room,
            game=room_id(pending.room),
            player=player,
            id=pending.id,
            revision=pending.revision,
            results=pack(results) if results else None,
            points=sheet.points if sheet else 0,
            verified_points=sheet.verified_points if sheet else 0,
            may_rank=may_rank,
        )
    )
