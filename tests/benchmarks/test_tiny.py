"""Each benchmark is run at a tiny size, so that none rots. What it measures is not judged."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.load.__main__ import PARTS
from tests.support.browser import find_chromium
from tests.support.processes import clean_env

ROOT = Path(__file__).parents[2]
SCRIPTS = {it.stem for it in ROOT.glob("benchmarks/*.py") if "__main__" in it.read_text()}
# known_words has no figure until someone has read what it dealt, so it has a test of its own.
COMMANDS = [*(f"load {part}" for part in PARTS), *sorted(SCRIPTS - {"known_words"})]


def output_of(name, *arguments):
    ran = subprocess.run(
        [sys.executable, "-m", f"benchmarks.{name}", *arguments],
        cwd=ROOT,
        env=clean_env(TINY_BENCHMARKS="1"),
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_a_benchmark_runs_to_its_end_and_prints_a_figure(command, request):
    name, *arguments = command.split()
    if name in ("archive", "groups"):
        request.getfixturevalue("postgres")  # Each has its own, but needs the program.
    if name == "page_load":
        with sync_playwright() as playwright:
            find_chromium(playwright)
    # A digit inside a name, such as that of a temporary folder, is no figure.
    assert re.search(r"(?<!\w)\d", output_of(name, *arguments))


def test_known_words_counts_the_puzzles_that_it_dealt(tmp_path):
    output_of("known_words", "deal", tmp_path)
    (tmp_path / "en.objections").touch()
    counted = output_of("known_words", "count", tmp_path)
    assert counted == "en: 0 of 2 objected to, 0 for a rude word\n"
