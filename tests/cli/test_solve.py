import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from quince_services.cli import main
from tests.support.lexicon import BOARD_A
from tests.support.processes import CACHE_DIR


def solve(*args, stdin=None):
    runner = CliRunner(env={"QUINCE_CACHE_DIR": str(CACHE_DIR)})
    return runner.invoke(main, ["solve", *map(str, args)], input=stdin, catch_exceptions=False)


def words_of(*args):
    return {each["word"]: each for each in json.loads(solve(*args, "--json").stdout)["words"]}


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("quite\ntrap\nsoap\nsent\nsat\nzebra\nice cream\n")
    return path


def test_for_people_it_draws_the_board_and_lists_words_by_length(words):
    assert solve(BOARD_A, "--words", words).stdout == (
        "  QU I  T  E\n  S  A  R  N\n  L  O  P  D\n  M  E  C  H\n\n"
        "5 letters (1)\n  quite\n\n"
        "4 letters (2)\n  soap trap\n\n"
        "3 words of 4 letters or more, 4 points\n"
    )


def test_json_goes_to_stdout_and_the_report_to_stderr(words):
    result = solve("qitesarnlopdmech", "--words", words, "--json")
    assert json.loads(result.stdout) == {
        "board": {"size": 4, "wrap": False, "tiles": ["QU", *"ITESARNLOPDMECH"]},
        "points": 4,
        "words": [
            {"word": "quite", "path": [0, 1, 2, 3], "points": 2},
            {"word": "soap", "path": [4, 9, 5, 10], "points": 1},
            {"word": "trap", "path": [2, 6, 5, 10], "points": 1},
        ],
    }
    assert "Kept 6 words" in result.stderr
    assert "phrase: 'ice cream'" in result.stderr


def test_the_preset_sets_length_and_points_and_flags_override_it():
    assert "sat" not in words_of(BOARD_A)
    assert words_of(BOARD_A, "--language", "en", "--min-length", 3)["sat"]["points"] == 1
    boggly = words_of(BOARD_A, "--preset", "boggly")
    assert (boggly["sat"]["points"], boggly["quite"]["points"]) == (1, 1)
    assert words_of(BOARD_A, "--wrap")["sent"]["path"] == [4, 3, 7, 2]


def test_a_given_list_has_nothing_added_or_hidden(words):
    words.write_text("wops\n")
    assert list(words_of("W O P / X S X / X X X", "--words", words)) == ["wops"]
    assert "wops" not in words_of("W O P / X S X / X X X")


def test_the_encoding_of_a_list_can_be_named(words):
    words.write_bytes("kočka\n".encode("iso8859-2"))
    assert "Read as cp1252" in solve("kocxakxxx", "--words", words).stderr
    assert list(words_of("kocxakxxx", "--words", words, "--encoding", "iso-8859-2")) == ["kocka"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_boards_gives_one_count_a_line(words, tmp_path, encoding):
    boards = ["# my boards", BOARD_A, "XXXXXXXXX ", "", "#xxtraxxp", "# X X / T R A / X X P"]
    (tmp_path / "boards").write_bytes("\r\n".join(boards).encode(encoding))
    result = solve("--boards", tmp_path / "boards", "--count", "--words", words)
    assert result.stdout == "3\n0\n1\n1\n"


def test_boards_come_from_stdin_in_any_number_and_follow_the_flags(words):
    flags = ["--count", "--words", words, "--wrap", "--min-length", 3]
    result = solve("--boards", "-", *flags, stdin="qitesarnlopdmech\nxxxxxxxxx\n" * 3000)
    assert result.stdout == "5\n0\n" * 3000
    assert solve(BOARD_A, *flags).stdout == "5\n"


@pytest.mark.parametrize(
    ("stdin", "cause"),
    [
        ("abcdefghi\n\nabcdefgh\n", "line 3: A board has 9, 16, 25 or 36 tiles, not 8"),
        ("#bcdefgh\n", "line 1"),
        ("abcdefgh1\n", "line 1: Tile 9 is '1'"),
        ("", "empty"),
    ],
)
def test_a_bad_file_of_boards_names_its_line_and_prints_no_count(stdin, cause):
    result = solve("--boards", "-", "--count", stdin=stdin)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "either a BOARD or --boards"),
        ([BOARD_A, "--boards", "-", "--count"], "either a BOARD or --boards"),
        (["--boards", "-"], "needs --count"),
        ([BOARD_A, "--count", "--json"], "either --count or --json"),
        ([BOARD_A, "--encoding", "latin-1"], "--words"),
        ([""], "not 0"),
        (["abcde"], "not 5"),
        (["A B C / D E / G H I"], "row 2 has 2"),
        (["abcd3fghi"], "Tile 5 is '3'"),
        ([BOARD_A, "--language", "xx"], "Choose from: "),
        ([BOARD_A, "--preset", "scrabble"], "'quince', 'boggly'"),
        ([BOARD_A, "--min-length", 9], "3<=x<=8"),
        ([BOARD_A, "--words", "missing.txt"], "does not exist"),
        ([BOARD_A, "--words", sys.executable], "binary"),
    ],
)
def test_bad_input_is_refused_with_its_cause(args, cause):
    result = solve(*args)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_loading_the_command_line_does_not_load_numba():
    code = "import sys, quince_services.cli.solve; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numba", "numpy"}.isdisjoint(modules)
