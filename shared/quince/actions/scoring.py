"""Handing a round's results to its channel or game."""

from quince.rules.results import Results
from quince.store.channels import scoring as in_channel
from quince.store.core.connection import Store
from quince.store.core.keys import room_kind
from quince.store.games import scoring as in_game
from quince.store.rounds.scoring import ClosedRound, PendingRound


def commit(store: Store, pending: PendingRound, round_: ClosedRound, results: Results) -> bool:
    """Returns whether the results were taken. They are not if another scorer was first."""
    hand_over = in_game.commit if room_kind(pending.room) == "game" else in_channel.commit
    return hand_over(store, pending, round_, results)


def fail(store: Store, pending: PendingRound) -> None:
    """Count a failed attempt. After too many, the round is void."""
    count = in_game.fail if room_kind(pending.room) == "game" else in_channel.fail
    count(store, pending)
