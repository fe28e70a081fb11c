"""Fitting many words on one board, so that they share tiles. It needs no dictionary."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random

from quince.rules.board import Path, neighbour_masks

STEPS = 60
"""Spent on one word at one price, before it is given up."""
DETOUR = 2
"""A word may take this many empty cells more than it has letters that the board lacks."""
CANDIDATES = 12
"""Words tried in one round."""
TILE_WORTH, CELL_COST, SLACK = 0.1, 0.15, 0.25
"""In words: what length adds to a word, what a filled cell costs, and the usual step backwards."""

Spelling = tuple[int, ...]
"""A word, as a number for each tile."""
Layout = dict[Spelling, Path]
"""Where each word lies. The first is the one that must stay."""


def tiles_of(layout: Layout) -> dict[int, int]:
    """The tiles that a packing has placed, by cell."""
    return {cell: word[at] for word, path in layout.items() for at, cell in enumerate(path)}


def worth(layout: Layout) -> float:
    """Long words count for more, or they would be left for boards that hold few of them."""
    tiles, cells = sum(map(len, layout)), len(set().union(*layout.values()))
    return len(layout) + TILE_WORTH * tiles - CELL_COST * cells


class Packer:
    def __init__(self, size: int, wrap: bool, seed: int) -> None:
        self._chance = Random(seed)
        self._cells = size**2
        self._neighbours = neighbour_masks(size, wrap)
        self._around = cache(self._touching)
        self._needs = cache(_numbered)

    def layouts(self, layout: Layout, words: Sequence[Spelling]) -> Iterator[Layout]:
        """Lifts a few words and lays what fits, without end. Each layout keeps the first word."""
        chance, first = self._chance, next(iter(layout))
        while True:
            lifted = chance.sample(list(layout), min(len(layout), chance.randint(1, 3)))
            trial = {word: path for word, path in layout.items() if word not in lifted}
            if first in lifted:
                trial = self.add(trial, [first])
            if first in trial:
                trial = self.add({first: trial[first]} | trial, words)
                if worth(trial) >= worth(layout) - chance.expovariate(1 / SLACK):
                    layout = trial
            yield layout

    def add(self, layout: Layout, words: Sequence[Spelling]) -> Layout:
        """With those of `words` that fit. Those that lack the fewest letters tend to go first."""
        layout, tiles = dict(layout), tiles_of(layout)
        held = _numbered(tuple(tiles.values()))

        def lacks(word: Spelling) -> int:
            return len(self._needs(word) - held)

        waiting = [word for word in words if word not in layout]
        waiting.sort(key=lambda word: lacks(word) + 4 * self._chance.random())
        for word in waiting[:CANDIDATES]:
            if lacks(word) <= self._cells - len(tiles) and (
                path := self._path(word, tiles, lacks(word))
            ):
                layout[word] = path
                tiles.update(zip(path, word, strict=True))
                held = _numbered(tuple(tiles.values()))
        return layout

    def _path(self, word: Spelling, tiles: Mapping[int, int], lacking: int) -> Path | None:
        """A path for the word that takes as few empty cells as it can."""
        showing, empty = dict.fromkeys(word, 0), (1 << self._cells) - 1
        for cell, tile in tiles.items():
            empty ^= 1 << cell
            if tile in showing:
                showing[tile] |= 1 << cell
        # `fits[price][at]` has the cells from which the rest of the word costs at most that many
        # empty cells. It lets a cell be used twice, so it is quick, and only narrows the search.
        fits: list[list[int]] = []
        cheaper, around, steps = [0] * (len(word) + 1), self._around, 0

        def extend(at: int, price: int, reach: int, used: int) -> Path | None:
            nonlocal steps
            if at == len(word):
                return ()
            options = fits[price][at] & reach & ~used
            while options and steps < STEPS:
                steps += 1
                start = self._chance.getrandbits(8) % self._cells
                later = options >> start << start or options
                bit = later & -later
                options ^= bit
                cell, left = bit.bit_length() - 1, price - bool(bit & empty)
                if (rest := extend(at + 1, left, self._neighbours[cell], used | bit)) is not None:
                    return (cell, *rest)
            return None

        for price in range(min(lacking + DETOUR, empty.bit_count()) + 1):
            row, beside = [0] * len(word), [0] * len(word) + [-1]
            for at in reversed(range(len(word))):
                row[at] = showing[word[at]] & beside[at + 1] | empty & cheaper[at + 1]
                beside[at] = around(row[at])
            fits.append(row)
            cheaper, steps = beside, 0
            if price >= lacking and (path := extend(0, price, -1, 0)):
                return path
        return None

    def _touching(self, cells: int) -> int:
        touching = 0
        while cells:
            touching |= self._neighbours[(cells & -cells).bit_length() - 1]
            cells &= cells - 1
        return touching


def _numbered(tiles: Spelling) -> frozenset[tuple[int, int]]:
    """The first A, the second A and so on, so that a difference of sets counts repeats."""
    return frozenset((tile, n) for tile, count in Counter(tiles).items() for n in range(count))
