"""What a request must know of its player: who they are, their sessions and their limits."""

from quince.live.players.identity import Player, identify

__all__ = ["Player", "identify"]
