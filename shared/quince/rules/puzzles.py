"""What is left to find on a board, and the days of the daily puzzle."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Self

from quince.rules.board import Path

PUZZLE_WORDS = range(30, 61)
"""How many common words a dealt puzzle holds."""
PUZZLE_LONG_WORD = 7

FIRST_DAY = "1970-01-01"
AHEAD_MS, BEHIND_MS = 14 * 3_600_000, 12 * 3_600_000
"""How far the first and the last time zone are from UTC."""

Targets = Mapping[str, Path]
"""The words to find on a board. Each counts for one path, though it may have more."""


@dataclass(frozen=True)
class Left:
    words: int
    of: int
    by_length: dict[int, int]
    starts: list[int]
    uses: list[int]
    bonus: list[str]

    @classmethod
    def after(cls, found: Sequence[str], targets: Targets, cells: int) -> Self:
        entered = set(found)
        unfound = {word: path for word, path in targets.items() if word not in entered}
        lengths = Counter(map(len, unfound))
        starts = Counter(path[0] for path in unfound.values())
        uses = Counter(cell for path in unfound.values() for cell in path)
        return cls(
            words=len(unfound),
            of=len(targets),
            by_length={length: lengths[length] for length in sorted(set(map(len, targets)))},
            starts=[starts[cell] for cell in range(cells)],
            uses=[uses[cell] for cell in range(cells)],
            bonus=[word for word in found if word not in targets],
        )


@dataclass(frozen=True)
class Hint:
    length: int
    letters: str
    path: Path

    @classmethod
    def of(cls, word: str, path: Path, tiles: Sequence[str], revealed: int) -> Self:
        """The hint that shows a word's first `revealed` cells. `tiles` are the board's, folded."""
        start = path[:revealed]
        return cls(len(word), "".join(tiles[cell] for cell in start), start)


@dataclass(frozen=True)
class Streak:
    current: int
    """It is alive until a whole day has gone by without one."""
    longest: int

    @classmethod
    def of(cls, days: Collection[int], today: int) -> Self:
        def run_back_from(last: int) -> int:
            return sum(1 for _ in takewhile(days.__contains__, count(last, -1)))

        ends = (day for day in days if day + 1 not in days)
        longest = max(map(run_back_from, ends), default=0)
        return cls(run_back_from(today) or run_back_from(today - 1), longest)
