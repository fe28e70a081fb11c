"""Entering and deleting words, for any room."""

import msgspec
from flask import Response

from quince.actions.errors import InvalidError
from quince.rules.verdicts import Ruling
from quince.store.players import Player
from quince_services.lobby.schemas.words import MAX_WORD_LENGTH, TOO_LONG
from quince_services.lobby.state import lobby


def enter(room: str, number: int, me: Player, words: list[str]) -> Response:
    rulings = lobby().entries.add(room, number, me, words)
    return Response(as_json(rulings), content_type="application/json")


def as_json(rulings: list[Ruling]) -> bytes:
    verdicts = [{"word": word, "verdict": verdict, "path": path} for word, verdict, path in rulings]
    return msgspec.json.encode({"verdicts": verdicts})


def take_back(room: str, number: int, me: Player, word: str) -> None:
    if len(word) > MAX_WORD_LENGTH:
        raise InvalidError({"word": TOO_LONG})
    lobby().entries.delete(room, number, me, word)
