"""Votes and rulings. Each returns once the results hold it."""

from quince.actions import waiting
from quince.store.channels import votes
from quince.store.channels.scripts import Receipt
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError


def vote(store: Store, channel_id: str, number: int, voter: str, word: str, accept: bool) -> None:
    _wait(store, channel_id, votes.cast(store, channel_id, number, voter, word, accept))


def rule(store: Store, channel_id: str, number: int, host: str, word: str, accept: bool) -> None:
    _wait(store, channel_id, votes.rule(store, channel_id, number, host, word, accept))


def _wait(store: Store, channel_id: str, receipt: Receipt) -> None:
    if not waiting.until(
        lambda: votes.is_counted(store, channel_id, receipt) or None, waiting.WORKER_SECONDS
    ):
        raise RefusedError.because("not_scored_yet")
