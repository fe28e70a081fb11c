"""The public library is as its page says."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import quince
from tests.support.processes import CACHE_DIR

PAGE = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cache").symlink_to(CACHE_DIR)
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried) == (0, PAGE.count(">>> "))


def test_the_page_names_what_the_package_names():
    table = "".join(line for line in PAGE.splitlines() if line.startswith("|"))
    named = re.findall(r"`(\w+)`", table)
    assert sorted(named) == sorted(quince.__all__)
    assert [name for name in named if not hasattr(quince, name)] == []


def test_only_the_solver_loads_anything_heavy():
    program = """
import sys, quince
assert not {"quince.rules", "socket", "ssl"} & set(sys.modules)
quince.Board, quince.score, quince.Language, quince.read_words
assert not {"numba", "numpy", "redis", "chardet"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
