"""A plain solver that shares no code with the real one, to check it against."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import isqrt
from typing import Any

END = ""


@cache
def neighbours(size: int, wrap: bool) -> list[list[int]]:
    def around(cell: int) -> list[int]:
        places = [
            (cell // size + down, cell % size + right)
            for down in (-1, 0, 1)
            for right in (-1, 0, 1)
            if down or right
        ]
        return [
            row % size * size + column % size
            for row, column in places
            if wrap or (0 <= row < size and 0 <= column < size)
        ]

    return [around(cell) for cell in range(size * size)]


def spells(word: str, path: Sequence[int], tiles: Sequence[str], wrap: bool) -> bool:
    touching = neighbours(isqrt(len(tiles)), wrap)
    return (
        "".join(tiles[cell] for cell in path) == word
        and len(set(path)) == len(path)
        and all(path[at] in touching[path[at - 1]] for at in range(1, len(path)))
    )


class Oracle:
    """A depth-first search of a dictionary of dictionaries."""

    def __init__(self, words: Iterable[str]) -> None:
        self.root: dict[str, Any] = {}
        for word in words:
            node = self.root
            for letter in word:
                node = node.setdefault(letter, {})
            node[END] = word

    def words(self, tiles: Sequence[str], wrap: bool, min_length: int) -> set[str]:
        touching = neighbours(isqrt(len(tiles)), wrap)
        found: set[str] = set()
        used = [False] * len(tiles)

        def visit(cell: int, node: Any) -> None:
            for letter in tiles[cell]:
                node = node.get(letter)
                if node is None:
                    return
            if END in node:
                found.add(node[END])
            used[cell] = True
            for other in touching[cell]:
                if not used[other] and tiles[other][0] in node:
                    visit(other, node)
            used[cell] = False

        for cell in range(len(tiles)):
            visit(cell, self.root)
        return {word for word in found if len(word) >= min_length}
