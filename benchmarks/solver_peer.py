"""The C++ solver of github.com/danvk/hybrid-boggle, through the Python module that it builds."""

import importlib.util
import sys
from collections.abc import Callable
from dataclasses import replace
from importlib.machinery import PathFinder
from pathlib import Path
from tempfile import TemporaryDirectory

from quince.lexicon.solver import Solver
from quince.lexicon.wordlist import WordList
from quince.rules.board import Board
from quince.rules.ruleset import BOGGLY
from quince.rules.scoring import word_points

MODULE = "cpp_boggle"
RULES = replace(BOGGLY, qu_as_one=False)
"""Those that the peer has built in."""
MIN_LENGTH = RULES.min_length


def plain_letters(board: Board) -> str:
    """A letter for each tile, with `q` for QU."""
    return "".join(tile[0] for tile in board.tiles)


class Peer:
    def __init__(self, folder: Path, words: WordList) -> None:
        spec = PathFinder.find_spec(MODULE, [str(folder)])
        if spec is None or spec.loader is None:
            version = f"{sys.version_info.major}.{sys.version_info.minor}"
            sys.exit(f"{folder} holds no {MODULE} module that was built for Python {version}.")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        with TemporaryDirectory() as scratch:
            path = Path(scratch, "words.txt")
            path.write_text("\n".join(words.words))
            self._trie = module.Trie.create_from_file(str(path))
        self._by_size = {4: module.Boggler44(self._trie), 5: module.Boggler55(self._trie)}

    def can_solve(self, board: Board) -> bool:
        return board.size in self._by_size and not board.wrap

    def first_disagreement(self, boards: list[Board], solver: Solver) -> Board | None:
        """The first board on which the two find other words, or give another score."""
        for board in boards:
            rival, letters = self._by_size[board.size], plain_letters(board)
            ours = solver.find(board, MIN_LENGTH).words
            theirs = [
                "".join(board.tiles[cell] for cell in path)
                for path in rival.find_words(letters, False)
            ]
            points = sum(word_points(word, RULES) for word in ours)
            if sorted(ours) != sorted(theirs) or points != rival.score(letters):
                return board
        return None

    def contenders(
        self, to_score: list[Board], to_list: list[Board]
    ) -> dict[str, Callable[[], list[int]]]:
        rival = self._by_size[to_score[0].size]
        scored, listed = (list(map(plain_letters, boards)) for boards in (to_score, to_list))
        return {
            "peer score": lambda: list(map(rival.score, scored)),
            "peer paths": lambda: [len(rival.find_words(letters, False)) for letters in listed],
        }
