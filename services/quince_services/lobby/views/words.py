"""Entering and deleting words, for any room."""

import msgspec

from quince.errors import InvalidError
from quince.live.players import Player
from quince.live.rounds.entries import Entered
from quince_services.lobby.schemas.words import MAX_WORD_LENGTH, TOO_LONG
from quince_services.lobby.state import lobby


def as_json(judged: list[Entered]) -> bytes:
    verdicts = [
        {"word": word, "display": display, "verdict": verdict, "path": path}
        for word, display, verdict, path in judged
    ]
    return msgspec.json.encode({"verdicts": verdicts})


def take_back(room: str, number: int, me: Player, word: str) -> None:
    if len(word) > MAX_WORD_LENGTH:
        raise InvalidError({"word": TOO_LONG})
    lobby().entries.delete(room, number, me, word)
