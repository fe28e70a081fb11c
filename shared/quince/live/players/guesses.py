"""Limits on wrong passwords and codes.

No limit is on a username alone, as a stranger could use that one up and lock its owner out. Once a
username has had many wrong tries, each address gets far fewer at it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from quince.errors import RefusedError
from quince.live.core.connection import Store
from quince.live.players import rates
from quince.live.players.rates import Rate
from quince.reasons import Fault

OF_ADDRESS = Rate("guesses", 1, 150)
OF_PAIR = Rate("guesses-at", 1 / 60, 10)
"""From one address, at one username."""
OF_USERNAME = Rate("guessed", 1 / 300, 30)
"""From anywhere. Beyond it, `UNDER_ATTACK` applies."""
UNDER_ATTACK = Rate("last-guesses-at", 1 / 900, 2)
"""From one address, at one username."""


@contextmanager
def counted(store: Store, kind: str, address: str | None, target: str | None) -> Iterator[None]:
    """Count a try, and give it back if the block does not raise.

    It is counted first, so that tries sent all at once cannot pass the limit. Each `kind` of secret
    has allowances of its own. `target` is an id or a digest. With no `address`, nothing is counted.
    """
    spent: list[tuple[Rate, str]] = []

    def spend(rate: Rate, *subject: str) -> None:
        name = ":".join((kind, *subject))
        rates.spend(store, rate, name)
        spent.append((rate, name))

    def refund() -> None:
        for rate, name in spent:
            rates.refund(store, rate, name)

    try:
        if address:
            spend(OF_ADDRESS, address)
        if address and target:
            spend(OF_PAIR, target, address)
            try:
                spend(OF_USERNAME, target)
            except RefusedError:
                spend(UNDER_ATTACK, target, address)
    except RefusedError as refusal:
        refund()
        raise RefusedError(refusal.code, Fault("too_many_guesses"), refusal.retry_after) from None
    yield
    refund()
