"""Votes and rulings. Each returns once the results hold it."""

from quince import waiting
from quince.errors import RefusedError
from quince.live.channels import votes
from quince.live.channels.scripts import Receipt
from quince.live.core.connection import Store


def vote(store: Store, channel_id: str, number: int, voter: str, word: str, accept: bool) -> None:
    _wait(store, channel_id, votes.cast(store, channel_id, number, voter, word, accept))


def rule(store: Store, channel_id: str, number: int, host: str, word: str, accept: bool) -> None:
    _wait(store, channel_id, votes.rule(store, channel_id, number, host, word, accept))


def _wait(store: Store, channel_id: str, receipt: Receipt) -> None:
    if not waiting.until(
        lambda: votes.is_counted(store, channel_id, receipt) or None, waiting.WORKER_SECONDS
    ):
        raise RefusedError.because("not_scored_yet")
