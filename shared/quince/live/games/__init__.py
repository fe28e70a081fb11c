"""Solo games and their boards."""

from quince.live.games.lifecycle import Start, create, find, give_up, pause, resume, take_hint
from quince.live.games.reading import Game

__all__ = [
    "Game",
    "Start",
    "create",
    "find",
    "give_up",
    "pause",
    "resume",
    "take_hint",
]
