"""The public library is as its page says."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import quince
from tests.compat import RELEASES, promises
from tests.support.processes import CACHE_DIR

PAGE = (Path(__file__).parents[2] / "docs/clients/library.md").read_text(encoding="utf-8")


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cache").symlink_to(CACHE_DIR)
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried) == (0, PAGE.count(">>> "))


def test_the_page_names_what_the_package_names():
    table = "".join(
        line for line in PAGE.partition("\n## ")[0].splitlines() if line.startswith("|")
    )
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


@pytest.mark.parametrize(
    "file",
    [Path(__file__).with_name("library-1.txt")]
    + [file for release in RELEASES for file in release.glob("library.txt")],
    ids=lambda file: file.parent.name,
)
def test_the_tables_names_keep_their_signatures(file):
    today, released = list(promises.library_lines()), file.read_text().splitlines()
    assert "roll(dice, seed)" in released
    assert [old for old in released if not any(promises.still_works(old, it) for it in today)] == []


@pytest.mark.parametrize(
    ("today", "works"),
    [
        ("f(a, b=1, c=None)", True),
        ("f(a, b=1, *, c=())", True),
        ("f(a, b=1, c)", False),
        ("f(a, b=1, *, c)", False),
        ("f(a, b=12)", False),
        ("f(a, c=1)", False),
        ("f(a, *, b=1)", False),
        ("g(a, b=1)", False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(today, works):
    assert promises.still_works("f(a, b=1)", today) is works
