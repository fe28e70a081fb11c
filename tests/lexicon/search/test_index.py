import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from quince.lexicon.language import LanguageError
from quince.lexicon.search.graph import build_graph, encode
from quince.lexicon.search.index import pack_index
from quince.lexicon.solver import open_solver
from quince.lexicon.wordlist import WordList
from tests.support.lexicon import BOARD_A, ENGLISH, draw
from tests.support.processes import CACHE_DIR

WORDS = WordList.of(["trap", "soap", "zebra"])
SMALL = replace(ENGLISH, list_digest=WORDS.digest)


def found(cache_dir, words=lambda: WORDS, language=SMALL):
    return list(open_solver(language, cache_dir, words).solve(draw(BOARD_A), 3))


def test_words_share_their_endings():
    words = sorted(stem + end for stem in ("jump", "walk", "talk") for end in ("", "ed", "s"))
    # Row 0, j t w, u m, a l, one row for the p and the k that lead to one node, e s, and d.
    assert len(build_graph(bytearray(encode(words, ENGLISH.letters)), CACHE_DIR)) == 12


def test_a_list_in_parts_gives_the_same_index_and_must_be_in_order_across_them():
    rare, displays = frozenset(["soap", "zebra"]), {"trap": "Trap", "zebra": "Zèbra"}
    language = replace(SMALL, hidden=frozenset(["solar"]))
    words = ["soap", "solar", "trap", "zebra"]
    whole, *parts = (WordList.of(some, rare, displays) for some in [words, *zip(words)])
    assert pack_index(language, parts, CACHE_DIR) == pack_index(language, whole, CACHE_DIR)
    with pytest.raises(LanguageError, match="'soap' is out of order"):
        pack_index(language, [*parts[:2], parts[0]], CACHE_DIR)


def test_the_index_is_built_once(tmp_path):
    found(tmp_path)
    assert found(tmp_path, lambda: pytest.fail("read the list again")) == ["soap", "trap"]


def test_another_list_gets_another_index(tmp_path):
    found(tmp_path)
    other = WordList.of(["solar"])
    assert found(tmp_path, lambda: other, replace(SMALL, list_digest=other.digest)) == ["solar"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:10],
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: bytes(len(data)),
        lambda data: data[:75] + bytes([data[75] ^ 0x40]) + data[76:],
    ],
)
def test_a_damaged_index_is_rebuilt(tmp_path, damage):
    found(tmp_path)
    (file,) = (tmp_path / "indexes").iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert found(tmp_path) == ["soap", "trap"]
    assert file.read_bytes() == whole


def test_solvers_that_start_together_leave_one_whole_index(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(found, [tmp_path] * 8)) == [["soap", "trap"]] * 8
    assert [file.suffix for file in (tmp_path / "indexes").iterdir()] == [".index"]


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert found(tmp_path / "file" / "cache") == ["soap", "trap"]
    assert "stays in memory only" in caplog.text


@pytest.mark.slow
def test_compiled_code_is_cached_and_survives_damage_or_having_no_place(tmp_path):
    (tmp_path / "double.py").write_text(
        "import pathlib, sys\n"
        "from quince.lexicon.search.compiled import kernel, run_cached\n"
        "@kernel\n"
        "def double(number): return 2 * number\n"
        "print(run_cached(double, pathlib.Path(sys.argv[1]), (21,)), len(double.stats.cache_hits))"
    )
    (tmp_path / "__pycache__").touch()
    nowhere = str(tmp_path / "__pycache__" / "cache")

    def run(cache_dir):
        command = [sys.executable, tmp_path / "double.py", cache_dir]
        env = os.environ | {"HOME": nowhere, "XDG_CACHE_HOME": nowhere}
        return subprocess.check_output(command, env=env, text=True).split()

    assert run(tmp_path) == ["42", "0"]
    assert run(tmp_path) == ["42", "1"]
    (code,) = (tmp_path / "numba").rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:100])
    assert run(tmp_path) == ["42", "0"]
    assert run(nowhere) == ["42", "0"]
