"""Entering and deleting words, for any room."""

import json

from flask import Response

from quince.actions.errors import InvalidError
from quince.store.players import Player
from quince_services.lobby.schemas.words import MAX_WORD_LENGTH, TOO_LONG
from quince_services.lobby.state import lobby


def enter(room: str, number: int, me: Player, words: list[str]) -> Response:
    rulings = lobby().entries.add(room, number, me.id, words, me.session)
    verdicts = [{"word": word, "verdict": verdict, "path": path} for word, verdict, path in rulings]
    return Response(json.dumps({"verdicts": verdicts}), content_type="application/json")


def take_back(room: str, number: int, me: Player, word: str) -> None:
    if len(word) > MAX_WORD_LENGTH:
        raise InvalidError({"word": TOO_LONG})
    lobby().entries.delete(room, number, me.id, word, me.session)
