"""Judging a word as it is entered."""

from collections.abc import Callable, Container, Iterable
from enum import StrEnum
from typing import NamedTuple

from quince.rules.board import Board, Path
from quince.rules.paths import PathFinder
from quince.rules.ruleset import Rules

MAX_WORDS = 5000
"""Words of one player in one round."""


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    INVALID = "invalid"
    TOO_SHORT = "too_short"
    DUPLICATE = "duplicate"
    NOT_ON_BOARD = "not_on_board"
    NOT_A_WORD = "not_a_word"
    LIST_FULL = "list_full"
    TAKEN = "taken"


class Ruling(NamedTuple):
    word: str
    verdict: Verdict
    path: Path | None = None


def judge(
    texts: Iterable[str],
    board: Board,
    rules: Rules,
    fold: Callable[[str], str | None],
    solution: Container[str],
) -> list[Ruling]:
    """Rule on each text, as far as that can be done without the player's list.

    The store turns `accepted` into `duplicate`, `taken` or `list_full` where it must. `solution`
    is read only under `unknown_words: reject`. Raises `TooComplexError`.
    """
    finder = PathFinder(board)

    def verdict_on(text: str) -> Ruling:
        word = fold(text)
        if word is None:
            return Ruling(text.strip().lower(), Verdict.INVALID)
        if len(word) < rules.min_length:
            return Ruling(word, Verdict.TOO_SHORT)
        path = finder.find(word)
        if path is None and (rules.checking == "full" or not set(word) <= set(board.letters)):
            return Ruling(word, Verdict.NOT_ON_BOARD)
        if rules.unknown_words == "reject" and word not in solution:
            return Ruling(word, Verdict.NOT_A_WORD, path)
        return Ruling(word, Verdict.ACCEPTED, path)

    return [verdict_on(text) for text in texts]
