"""Which words a board holds."""

from collections.abc import Callable, Iterable
from unicodedata import normalize

from quince_client import models


def fold(text: str, language: models.Language | None = None) -> str:
    """Text as the game compares it: in lower case, and with the language's `foldings`."""
    return _folder(language)(text)


def _folder(language: models.Language | None) -> Callable[[str], str]:
    table = str.maketrans(language.foldings if language else {})
    return lambda text: normalize("NFC", text).translate(table).lower().translate(table)


def find_words(
    board: models.Board, words: Iterable[str], language: models.Language | None = None
) -> list[str]:
    """Those of the words that have a path on the board, as they were given.

    With the `language`, a word such as "été" or "Straße" is found by its folded letters.
    """
    folded = _folder(language)
    tiles = [folded(tile) for tile in board.tiles]
    cells = [cell for cell, tile in enumerate(tiles) if tile != "#"]
    letters = "".join(tiles)

    def touch(a: int, b: int) -> bool:
        steps = (abs(a // board.size - b // board.size), abs(a % board.size - b % board.size))
        return all(step <= 1 or (board.wrap and step == board.size - 1) for step in steps)

    neighbours = {cell: [other for other in cells if touch(cell, other)] for cell in cells}

    def has_path(rest: str, choices: list[int], used: frozenset[int]) -> bool:
        return not rest or any(
            has_path(rest[len(tiles[cell]) :], neighbours[cell], used | {cell})
            for cell in choices
            if cell not in used and rest.startswith(tiles[cell])
        )

    def is_on_board(word: str) -> bool:
        return bool(word) and not word.strip(letters) and has_path(word, cells, frozenset())

    return [word for word in words if is_on_board(folded(word))]
