"""Players, their accounts, their sessions and their rate limits."""

from quince.store.players.identity import Player, change, create, identify

__all__ = ["Player", "change", "create", "identify"]
