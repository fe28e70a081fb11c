"""The solver's speed beside the plain oracle and, if given, a C++ peer, in one run.

    python -m benchmarks.solver [--words FILE] [--peer DIR]

Every contender gets the same boards and words, and they must agree. Time is CPU time on one core,
and the best of several turns, taken in rotation. Exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.sizes import TINY, full_or_tiny
from benchmarks.solver_peer import MIN_LENGTH, Peer, plain_letters
from quince.lexicon.reader import read_words
from quince.lexicon.search.boardfile import count_boards, read_boards
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import Solver, solver_for_list
from quince.lexicon.wordlist import WordList
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.settings import Settings
from tests.support.oracle import Oracle

TURNS = full_or_tiny(7, 1)
SHAPES = [(4, False), (5, False), (6, False), (4, True), (5, True), (6, True)]
RICHEST = ["perslatgsineters", "ligdrmanesietildsracsepes"]
RATIOS = [
    ("count", "oracle"),
    ("count", "peer score"),
    ("count from text", "peer score"),
    ("count one by one", "peer score"),
    ("paths", "peer paths"),
    ("full solution", "peer paths"),
]
DICE_TARGETS = dict(zip(RATIOS, [25, 4, 4, 0, 2, 1], strict=True))
RICHEST_TARGETS = dict(zip(RATIOS, [25, 1, 1, 0, 1, 1], strict=True))

Contender = Callable[[], list[int]]
"""Solves its boards, and gives a figure for each."""


def contenders(boards: list[Board], solver: Solver, oracle: Oracle) -> dict[str, Contender]:
    """Each gives the number of words. The slower ones get only the first boards."""
    some, fewest = (boards[: len(boards) // share + 1] for share in (4, 100))
    wrap, compact = boards[0].wrap, boards[0].size < 6
    text = "\n".join(plain_letters(board) if compact else " ".join(board.tiles) for board in boards)
    return {
        "count": lambda: solver.counts(boards, MIN_LENGTH),
        "count from text": lambda: count_boards(
            read_boards(text, solver.language), solver, wrap, MIN_LENGTH
        ),
        "count one by one": lambda: [solver.count(board, MIN_LENGTH) for board in some],
        "paths": lambda: [len(solver.find(board, MIN_LENGTH).words) for board in some],
        "full solution": lambda: [len(solver.solve(board, MIN_LENGTH)) for board in some],
        "oracle": lambda: [len(oracle.words(board.tiles, wrap, MIN_LENGTH)) for board in fewest],
    }


def boards_a_second(field: dict[str, Contender]) -> dict[str, float]:
    speeds = dict.fromkeys(field, 0.0)
    for _ in range(TURNS):
        for name, contender in field.items():
            started = time.process_time()
            solved = len(contender())
            speeds[name] = max(speeds[name], solved / (time.process_time() - started))
    return speeds


def race(
    boards: list[Board], solver: Solver, oracle: Oracle, peer: Peer | None
) -> dict[str, float]:
    field = contenders(boards, solver, oracle)
    expected = field["count"]()
    for name, contender in field.items():
        if (counts := contender()) != expected[: len(counts)]:
            sys.exit(f"'{name}' and 'count' disagree.")
    if peer and peer.can_solve(boards[0]):
        if board := peer.first_disagreement(boards, solver):
            sys.exit(f"The peer and the solver disagree on {plain_letters(board)}.")
        field |= peer.contenders(boards, boards[: len(boards) // 4 + 1])
    return boards_a_second(field)


def report(speeds: dict[str, float], targets: dict[tuple[str, str], int]) -> bool:
    """Print the speeds and their ratios. Returns whether every target was met."""
    for name, speed in speeds.items():
        print(f"  {name:<34}{speed:>10,.0f} boards/s")
    met = True
    for (ours, theirs), target in targets.items():
        if theirs in speeds:
            ratio = speeds[ours] / speeds[theirs]
            verdict = f"  target {target}: {'met' if ratio >= target else 'MISSED'}"
            print(f"  {ours + ' / ' + theirs:<34}{ratio:>10.2f}{verdict if target else ''}")
            met &= ratio >= target
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver beside its rivals.")
    parser.add_argument("--words", type=Path, help="an English list (default: the shipped one)")
    parser.add_argument("--peer", type=Path, help="a built copy of github.com/danvk/hybrid-boggle")
    parser.add_argument(
        "--boards", type=int, default=full_or_tiny(4000, 4), help="dice boards of each shape"
    )
    options = parser.parse_args()
    if options.boards < 1:
        parser.error("--boards must be at least 1")

    english = shipped_languages()["en"]
    listed = read_words(options.words, english).words if options.words else shipped_words("en")
    words = WordList.of(
        word for word in listed.words[:: full_or_tiny(1, 50)] if len(word) >= MIN_LENGTH
    )
    peer = Peer(options.peer, words) if options.peer else None
    solver = solver_for_list(english, words, Settings.from_env().cache_dir)
    oracle = Oracle(words.words)

    met = True
    for size, wrap in SHAPES:
        print(f"{size}×{size}{' wrapped' * wrap}, {options.boards:,} boards, {len(words):,} words")
        boards = [Board(roll(english.dice[size], seed + 1), wrap) for seed in range(options.boards)]
        met &= report(race(boards, solver, oracle, peer), DICE_TARGETS)
    for letters in RICHEST:
        boards = [english.board(letters)] * (options.boards // 20 + 1)
        print(f"The richest known board, {letters}, {len(boards):,} times")
        met &= report(race(boards, solver, oracle, peer), RICHEST_TARGETS)
    sys.exit(0 if met or TINY else 1)


if __name__ == "__main__":
    main()
