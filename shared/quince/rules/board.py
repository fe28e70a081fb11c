"""A square of tiles, and which cells are neighbours."""

from dataclasses import dataclass
from functools import cache, cached_property
from math import isqrt
from typing import Self

BLOCKED = "#"
SIZES = range(3, 7)

Path = tuple[int, ...]
"""Cell numbers, counted row by row from 0."""


class BoardError(ValueError):
    """The tiles do not make a board. The message says why."""


@dataclass(frozen=True)
class Board:
    """Tiles are folded, lower-case letters. `Language.board` makes them from what people write."""

    tiles: tuple[str, ...]
    wrap: bool = False

    def __post_init__(self) -> None:
        if self.size not in SIZES or self.size**2 != len(self.tiles):
            raise BoardError(f"A board has 9, 16, 25 or 36 tiles, not {len(self.tiles)}.")
        for tile in self.tiles:
            if tile != BLOCKED and not (len(tile) <= 2 and tile.isalpha()):
                raise BoardError(f"A tile is one letter, two letters or {BLOCKED}, not {tile!r}.")

    @property
    def size(self) -> int:
        return isqrt(len(self.tiles))

    @cached_property
    def neighbours(self) -> tuple[int, ...]:
        return neighbour_masks(self.size, self.wrap)

    @cached_property
    def cells_showing(self) -> dict[str, int]:
        """For each different tile, a bit mask of the cells that show it."""
        masks: dict[str, int] = {}
        for cell, tile in enumerate(self.tiles):
            masks[tile] = masks.get(tile, 0) | 1 << cell
        return masks

    @cached_property
    def letters(self) -> str:
        return "".join(self.tiles).replace(BLOCKED, "")


@dataclass(frozen=True)
class ShownBoard:
    """A board as players see it, in upper case."""

    size: int
    wrap: bool
    tiles: list[str]

    @classmethod
    def of(cls, tiles: list[str], wrap: bool) -> Self:
        return cls(isqrt(len(tiles)), wrap, tiles)


def split_tiles(text: str) -> list[str]:
    """The tiles of a board as people write it.

    That is rows split by `/` or line ends with spaces between tiles, or just the letters, in which
    `q` stands for the QU tile.
    """
    rows = [row.split() for row in text.replace("/", "\n").splitlines() if row.strip()]
    pieces = [piece for row in rows for piece in row]
    if len(rows) == 1 and len(pieces) in SIZES and all(len(p) == len(pieces) for p in pieces):
        rows = [[piece] for piece in pieces]
    if all(len(row) == 1 for row in rows) and (len(rows) == 1 or len(rows) in SIZES):
        rows = [["qu" if letter in "qQ" else letter for letter in row[0]] for row in rows]
    if len(rows) in SIZES:
        for number, row in enumerate(rows, start=1):
            if len(row) != len(rows):
                raise BoardError(
                    f"A board of {len(rows)} rows needs {len(rows)} tiles in each,"
                    f" but row {number} has {len(row)}."
                )
    elif len(rows) > 1:
        raise BoardError(f"A board has 3 to 6 rows, not {len(rows)}.")
    return [tile for row in rows for tile in row]


@cache
def neighbour_masks(size: int, wrap: bool) -> tuple[int, ...]:
    """For each cell, a bit mask of the cells that it touches."""

    def near(one: int, other: int) -> bool:
        return abs(one - other) <= 1 or (wrap and abs(one - other) == size - 1)

    cells = range(size * size)
    return tuple(
        sum(
            1 << other
            for other in cells
            if other != cell
            and near(cell // size, other // size)
            and near(cell % size, other % size)
        )
        for cell in cells
    )
