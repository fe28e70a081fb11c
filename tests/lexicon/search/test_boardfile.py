from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quince.lexicon.search import boardfile
from quince.lexicon.search.boardfile import BoardFileError, count_boards, read_boards
from quince.rules.board import Board
from quince.rules.dice import roll
from tests.support.lexicon import (
    BOARD_A,
    ENGLISH,
    GERMAN,
    RUSSIAN,
    TURKISH,
    draw,
    english_solver,
    solver_of,
)

LAYOUTS = [
    ".........",
    " ................\r",
    ".../.../...",
    "... ... ...",
    ". . ./. .. ./. . .",
    ".. . . / . . . / . . ..",
    '".",.,.,.,.,.,.,.,..',
    ".\t.\t.\t.\t.\t.\t.\t.\t.",
    ". . ./. ... ./. . .",
    "# ... ....",
    "........",
    "",
]


def boards_by_line(text, language):
    try:
        batches = read_boards(text, language)
    except BoardFileError as error:
        return str(error)
    return {line: b.board(row, False) for b in batches for row, line in enumerate(b.lines.tolist())}


@st.composite
def files(draws):
    language = draws(st.sampled_from([ENGLISH, GERMAN, TURKISH, RUSSIAN]))
    chance = draws(st.randoms(use_true_random=True))
    letters = (language.letters + language.letters.upper()) * 4
    letters += draws(st.text("#qQuäßIİё1 /\u0308", max_size=3))
    layouts = draws(st.lists(st.sampled_from(LAYOUTS), min_size=1, max_size=3))
    text = "\n".join(chance.choices(layouts, k=30))
    return language, "".join(chance.choice(letters) if each == "." else each for each in text)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(files(), st.sampled_from([100, 10_000]))
def test_lines_read_together_give_the_boards_and_errors_of_lines_read_singly(file, chunk):
    language, text = file
    with mock.patch.multiple(boardfile, FEW_LINES=0, CHUNK=chunk):
        together = boards_by_line(text, language)
    with mock.patch.object(boardfile, "FEW_LINES", len(text) + 1):
        assert together == boards_by_line(text, language)


@pytest.mark.parametrize("line", ["qitesarnlopdmech", "QITE/SARN/LOPD/MECH", BOARD_A])
def test_plain_lines_are_not_parsed_one_by_one(line):
    with mock.patch.object(boardfile, "split_tiles", wraps=boardfile.split_tiles) as parser:
        boards = boards_by_line(f"{line}\n" * 100, ENGLISH)
    assert boards == dict.fromkeys(range(1, 101), draw(BOARD_A))
    assert parser.call_count == 1


@pytest.mark.slow
def test_counts_come_in_the_order_of_the_lines():
    boards = [Board(roll(ENGLISH.dice[4 + seed % 3], seed), wrap=True) for seed in range(200)]
    batches = read_boards("\n\n".join(" ".join(board.tiles) for board in boards), ENGLISH)
    assert count_boards(batches, english_solver(), True, 4) == english_solver().counts(boards, 4)


def test_a_bad_line_far_down_is_named():
    with pytest.raises(BoardFileError, match="line 70001: Tile 2 is 'a#'"):
        read_boards("a qu c d e f g h i\n" * 70_000 + "a a# c d e f g h i\nx", ENGLISH)


def test_a_board_with_too_many_paths_is_still_counted():
    solver = solver_of(["a" * length for length in range(3, 17)])
    assert count_boards(read_boards("a" * 16, ENGLISH), solver, False, 3) == [14]
