"""Finding the path that spells one word."""

from quince.rules.board import Board, Path

STEP_BUDGET = 60_000
"""Steps for one request. Five hundred real words on dice take a few thousand."""


class TooComplexError(Exception):
    """The search ran out of steps, as it can on a board that repeats one letter."""


class PathFinder:
    """Searches one board for any number of words, within one budget of steps for them all."""

    def __init__(self, board: Board, budget: int = STEP_BUDGET) -> None:
        self.board = board
        self.steps_left = budget

    def find(self, word: str) -> Path | None:
        """A path that spells `word`, or None if the board has none."""
        letters = self.board.letters
        if any(word.count(letter) > letters.count(letter) for letter in set(word)):
            return None
        return self._extend(word, self._starts(word), 0, -1, 0)

    def _starts(self, word: str) -> list[int]:
        """For each place in the word, the cells from which the rest could be spelled.

        This lets a tile be used twice, so it is quick, and it settles most hopeless words.
        """
        showing, neighbours = self.board.cells_showing, self.board.neighbours
        # Any cell may be the last, and no tile may reach past the word's end.
        fits = [0] * len(word) + [-1, 0]
        for at in reversed(range(len(word))):
            for end in (at + 1, at + 2):
                cells = showing.get(word[at:end], 0)
                while cells:
                    bit = cells & -cells
                    cells ^= bit
                    if neighbours[bit.bit_length() - 1] & fits[end]:
                        fits[at] |= bit
        return fits

    def _extend(self, word: str, fits: list[int], at: int, reach: int, used: int) -> Path | None:
        if at == len(word):
            return ()
        options = fits[at] & reach & ~used
        while options:
            self.steps_left -= 1
            if self.steps_left < 0:
                raise TooComplexError(word)
            bit = options & -options
            options ^= bit
            cell = bit.bit_length() - 1
            after = at + len(self.board.tiles[cell])
            rest = self._extend(word, fits, after, self.board.neighbours[cell], used | bit)
            if rest is not None:
                return (cell, *rest)
        return None
