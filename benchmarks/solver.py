"""The solver's speed beside the plain oracle and, if given, a reference sketch, in one run.

    python -m benchmarks.solver [--words FILE] [--sketch FILE]

Every contender gets the same dice boards and words, and they must agree. Time is CPU time on one
core, and the best of several turns, taken in rotation. Exits with 1 if a target is missed.
"""

import argparse
import importlib.util
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from quince.lexicon.reader import read_words
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import Solver, solver_for_list
from quince.lexicon.wordlist import WordList
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.settings import Settings
from tests.support.oracle import Oracle

MIN_LENGTH = 3
TURNS = 5
ORACLE_SHARE = 10
"""The oracle gets one board in this many."""
SHAPES = [(4, False), (5, False), (6, False), (4, True), (5, True)]
TARGETS = {("count", "oracle"): 25, ("count", "sketch count"): 1}
RATIOS = [*TARGETS, ("count one by one", "sketch count"), ("paths", "sketch paths")]

Contender = Callable[[], list[int]]
"""Solves its boards, and gives the number of words on each."""


class Sketch(NamedTuple):
    """A module with `build_index(words)` and `Solver(index, size, wrap)`, and its index."""

    module: ModuleType
    words: Any

    @classmethod
    def load(cls, path: Path, words: WordList) -> "Sketch":
        spec = importlib.util.spec_from_file_location("sketch", path)
        if spec is None or spec.loader is None or not path.is_file():
            sys.exit(f"{path} is not a Python file.")
        module = sys.modules["sketch"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return cls(module, module.build_index(list(words.words)))


def contenders(
    boards: list[Board], solver: Solver, oracle: Oracle, sketch: Sketch | None
) -> dict[str, Contender]:
    few = boards[: max(len(boards) // ORACLE_SHARE, 1)]
    field: dict[str, Contender] = {
        "count": lambda: solver.counts(boards, MIN_LENGTH),
        "count one by one": lambda: [solver.count(board, MIN_LENGTH) for board in boards],
        "paths": lambda: [len(solver.paths(board, MIN_LENGTH)) for board in boards],
        "full solution": lambda: [len(solver.solve(board, MIN_LENGTH)) for board in few],
        "oracle": lambda: [len(oracle.words(board.tiles, board.wrap, MIN_LENGTH)) for board in few],
    }
    # The sketch knows no blocked tile and no two-letter tile but QU, and the 6×6 dice have both.
    if sketch and boards[0].size < 6:
        rival = sketch.module.Solver(sketch.words, boards[0].size, boards[0].wrap)
        texts = ["".join(tile[0] for tile in board.tiles) for board in boards]
        field["sketch count"] = lambda: [rival.count(text) for text in texts]
        field["sketch paths"] = lambda: [len(rival.solve(text)) for text in texts]
    return field


def boards_a_second(field: dict[str, Contender]) -> dict[str, float]:
    expected = field["count"]()
    speeds = dict.fromkeys(field, 0.0)
    for _ in range(TURNS):
        for name, contender in field.items():
            started = time.process_time()
            counts = contender()
            speeds[name] = max(speeds[name], len(counts) / (time.process_time() - started))
            if counts != expected[: len(counts)]:
                sys.exit(f"'{name}' and 'count' disagree.")
    return speeds


def report(speeds: dict[str, float]) -> bool:
    """Print the speeds and their ratios. Returns whether every target was met."""
    for name, speed in speeds.items():
        print(f"  {name:<34}{speed:>10,.0f} boards/s")
    met = True
    for ours, theirs in RATIOS:
        if theirs in speeds:
            ratio, target = speeds[ours] / speeds[theirs], TARGETS.get((ours, theirs), 0)
            verdict = f"  target {target}: {'met' if ratio >= target else 'MISSED'}"
            print(f"  {ours + ' / ' + theirs:<34}{ratio:>10.2f}{verdict if target else ''}")
            met &= ratio >= target
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver beside its rivals.")
    parser.add_argument("--words", type=Path, help="an English list (default: the shipped one)")
    parser.add_argument("--sketch", type=Path, help="a reference solver to load and run")
    parser.add_argument("--boards", type=int, default=4000, help="boards of each shape")
    options = parser.parse_args()
    if options.boards < 1:
        parser.error("--boards must be at least 1")

    english = shipped_languages()["en"]
    listed = read_words(options.words, english).words if options.words else shipped_words("en")
    words = WordList.of(word for word in listed.words if len(word) >= MIN_LENGTH)
    solver = solver_for_list(english, words, Settings.from_env().cache_dir)
    oracle = Oracle(words.words)
    sketch = Sketch.load(options.sketch, words) if options.sketch else None

    met = True
    for size, wrap in SHAPES:
        print(f"{size}×{size}{' wrapped' * wrap}, {options.boards:,} boards, {len(words):,} words")
        boards = [Board(roll(english.dice[size], seed + 1), wrap) for seed in range(options.boards)]
        met &= report(boards_a_second(contenders(boards, solver, oracle, sketch)))
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
