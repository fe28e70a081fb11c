"""Solo games, their boards, their high scores and the challenges that are made of them."""

from quince.store.games.lifecycle import Start, create, find, give_up, pause, resume, take_hint
from quince.store.games.reading import Game, GameResults

__all__ = [
    "Game",
    "GameResults",
    "Start",
    "create",
    "find",
    "give_up",
    "pause",
    "resume",
    "take_hint",
]
