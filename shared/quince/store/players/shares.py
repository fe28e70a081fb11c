"""Each player's and each address's share of the storage.

A write is *claimed* as it is made, at a generous guess, for whoever made it. A moment later the
scheduler *weighs* the room, challenge or player that it went to, and corrects the claims on it to
what Redis really holds. So nothing has to tell of what it frees. `lua/lib/claims.lua` has the rule.
"""

from enum import Enum, auto

from quince.store.core.connection import Store
from quince.store.players import scripts
from quince.store.players.identity import Player

REQUEST_BYTES = 512
"""What a request may leave beside its body: an event, a seat, a vote."""


class Use(Enum):
    """What a request does to the storage."""

    CHANGES = auto()
    MAKES = auto()
    FREES = auto()
    """It is never refused for a share."""


def claim_request(
    store: Store, player: Player, room: str | None, body_bytes: int, use: Use
) -> None:
    """Before a request that may write. Raises `RefusedError` if the player is over a share."""
    store.run(
        scripts.claim_request(
            room=room or f"player:{player.id}",
            player=player.id,
            payer=player.payer,
            bytes=REQUEST_BYTES + body_bytes,
            frees=use is Use.FREES,
            makes=use is Use.MAKES,
        )
    )
