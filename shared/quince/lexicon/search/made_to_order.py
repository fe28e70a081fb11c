"""Boards made to order: the `density` and `long_word` rules.

A sample of dice boards shows what rich and sparse mean for this list and these rules. Dice almost
never show a very long word, so one is laid along a path and the dice fill the rest. If no board is
yet as asked for, the nearest are changed a tile at a time.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from time import thread_time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quince.lexicon.language import Language
from quince.lexicon.solver import Solver
from quince.rules.board import Board, neighbour_masks
from quince.rules.ruleset import WORD_FLOOR, Rules

log = logging.getLogger(__name__)

BATCH = 100
"""Boards counted between two looks at the clock."""
SAMPLE, LEAST_SAMPLE, SAMPLE_SECONDS = 3000, 300, 0.2
MOST_BATCHES, SEARCH_SECONDS = 300, 0.5
"""Seconds are processor time since the deal began."""
PARENTS = 10
LONGER = 3
"""A laid word has up to this many letters more than were asked for."""
NO_LIMIT = 2**31

Numbers = NDArray[np.int64]


class Band(NamedTuple):
    """The counts of common words that the rules ask for."""

    least: int
    most: int = NO_LIMIT

    @classmethod
    def of(cls, density: str, sample: Numbers) -> "Band":
        """Both lie well inside what is promised, because a sample's percentiles are not exact."""
        if density == "rich":
            return cls(max(WORD_FLOOR, int(np.quantile(sample, 0.99, method="higher"))))
        playable = np.sort(sample[sample >= WORD_FLOOR])
        place = len(playable) // 8 - 8
        return cls(WORD_FLOOR, int(playable[place]) if place > 0 else WORD_FLOOR)

    def misses(self, counts: Numbers) -> Numbers:
        """How far off each count is. Any that clears the floor is nearer than any that does not."""
        off: Numbers = np.abs(counts - counts.clip(self.least, self.most))
        return off + NO_LIMIT * (counts < WORD_FLOOR)


class Boards(NamedTuple):
    tiles: Numbers
    """A row for each board, of places in `Workshop.faces`."""
    laid: NDArray[np.bool_]
    """The cells of the laid words, which must stay."""
    counts: Numbers

    def take(self, rows: Numbers) -> "Boards":
        return Boards(self.tiles[rows], self.laid[rows], self.counts[rows])

    @classmethod
    def join(cls, *parts: "Boards") -> "Boards":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def board_to_order(solver: Solver, language: Language, rules: Rules, seed: int) -> Board:
    """A board as the rules ask, or else the nearest that a bounded search finds."""
    started, shop = thread_time(), Workshop(solver, language, rules, seed)
    band, sample = Band(WORD_FLOOR), []
    if rules.density != "normal":
        for made in range(0, SAMPLE, BATCH):
            if made >= LEAST_SAMPLE and thread_time() - started > SAMPLE_SECONDS:
                break
            sample.append(shop.rolled())
        band = Band.of(rules.density, Boards.join(*sample).counts)
    best = shop.with_long_words() if rules.long_word else Boards.join(*sample)
    for _ in range(MOST_BATCHES):
        best = shop.nearest(best, band)
        if not band.misses(best.counts)[0] or thread_time() - started > SEARCH_SECONDS:
            break
        best = Boards.join(best, shop.changed(best))
    best = shop.nearest(best, band)
    if band.misses(best.counts)[0]:
        log.warning(
            "No %s board of size %d in %r had %d%s common words of %d letters or more."
            " Dealt the best, which has %d.",
            rules.density,
            rules.size,
            language.id,
            band.least,
            "" if band.most == NO_LIMIT else f" to {band.most}",
            rules.min_length,
            best.counts[0],
        )
    return shop.board(best)


class Workshop:
    """Makes boards a batch at a time, and counts their common words."""

    def __init__(self, solver: Solver, language: Language, rules: Rules, seed: int) -> None:
        self._solver, self._rules = solver, rules
        self._chance = np.random.default_rng(seed)
        dice = language.dice[rules.size]
        self._on_dice = [face for die in dice for face in die]
        self._sides = np.array([len(die) for die in dice])
        self._first_side = self._sides.cumsum() - self._sides
        self.faces = [*self._on_dice, *language.letters]
        self._count = solver.counter(self.faces, rules.wrap, rules.min_length, common=True)

    def rolled(self) -> Boards:
        tiles = self._roll()
        return Boards(tiles, np.zeros(tiles.shape, bool), self._count(tiles))

    def rolled_around(self, fixed: Sequence[Mapping[int, int]]) -> Boards:
        """Each board keeps one of `fixed`, which give faces by cell."""
        tiles = self._roll()
        laid = np.zeros(tiles.shape, bool)
        for row, faces in zip(range(BATCH), cycle(fixed)):
            tiles[row, list(faces)], laid[row, list(faces)] = list(faces.values()), True
        return Boards(tiles, laid, self._count(tiles))

    def with_long_words(self) -> Boards:
        tiles = self._roll()
        laid = np.zeros(tiles.shape, bool)
        for row, (word, tour) in enumerate(zip(self._long_words(), self.tours(), strict=False)):
            faces = self.spell(word)
            start = self._chance.integers(len(tour) - len(faces) + 1)
            path = tour[start : start + len(faces)]
            tiles[row, path], laid[row, path] = faces, True
        return Boards(tiles, laid, self._count(tiles))

    def changed(self, parents: Boards) -> Boards:
        """Copies of the boards, each with one tile rolled again."""
        tiles, laid, _ = parents.take(np.arange(BATCH) % len(parents.counts))
        rows, cells = np.arange(BATCH), (self._chance.random(tiles.shape) - laid).argmax(axis=1)
        tiles[rows, cells] = np.where(laid, tiles, self._roll())[rows, cells]
        return Boards(tiles, laid, self._count(tiles))

    def nearest(self, boards: Boards, band: Band) -> Boards:
        """The best few, best first. Chance settles ties, which keeps the boards varied."""
        chance = self._chance.random(len(boards.counts))
        return boards.take(np.lexsort((chance, band.misses(boards.counts)))[:PARENTS])

    def board(self, boards: Boards) -> Board:
        """The first board of a batch."""
        return Board(tuple(self.faces[face] for face in boards.tiles[0]), self._rules.wrap)

    def _roll(self) -> Numbers:
        dice = self._chance.random((BATCH, len(self._sides))).argsort(axis=1)
        faces: Numbers = self._first_side[dice] + self._chance.integers(self._sides[dice])
        return faces

    def _long_words(self) -> list[str]:
        rules, lengths = self._rules, self._solver.common_lengths()
        wanted = max(rules.long_word, rules.min_length)
        fitting = (lengths >= rules.min_length) & (lengths <= rules.size**2)
        if (long_enough := fitting & (lengths >= wanted)).any():
            longest = max(wanted + LONGER, lengths[long_enough].min())
            ranks = np.flatnonzero(long_enough & (lengths <= longest))
        else:
            log.warning(
                "%r has no common word of %d letters or more that fits a board of size %d.",
                self._solver.language.id,
                wanted,
                rules.size,
            )
            ranks = np.flatnonzero(fitting & (lengths == lengths[fitting].max(initial=0)))
        chosen = self._chance.choice(ranks, BATCH).tolist() if len(ranks) else []
        return [self._solver.word(rank) for rank in chosen]

    def spell(self, word: str) -> list[int]:
        """QU keeps its tile, and so does any letter that the dice show only in a pair."""
        faces = []
        while word:
            pair = word[:2]
            paired = pair in self._on_dice and (pair == "qu" or word[0] not in self._on_dice)
            tile = word[: 1 + paired]
            faces.append(self.faces.index(tile))
            word = word[len(tile) :]
        return faces

    def tours(self) -> Iterator[list[int]]:
        """Random paths through every cell. Joining an end to a neighbour turns one into another."""
        size = self._rules.size
        masks, cells = neighbour_masks(size, self._rules.wrap), range(size**2)
        around = [[cell for cell in cells if mask >> cell & 1] for mask in masks]
        tour = sorted(cells, key=lambda cell: (cell // size, -cell if cell // size % 2 else cell))
        turns = 20 * len(cells)
        while True:
            for reverse, pick in self._chance.random((turns, 2)).tolist():
                tour = tour[::-1] if reverse < 0.5 else tour
                choices = around[tour[-1]]
                joint = tour.index(choices[int(pick * len(choices))])
                tour = tour[: joint + 1] + tour[:joint:-1]
            yield tour
            turns = len(cells)
