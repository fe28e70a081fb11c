"""A version names one release, so that `pip install -U` upgrades."""

import re
from pathlib import Path

import pytest

from tests.compat import PROJECT, RELEASES, promises

ROOT = Path(__file__).parents[2]


def test_this_code_differs_from_no_saved_release_that_has_its_version():
    changed = promises.changed_under(PROJECT["version"], RELEASES)
    assert changed == [], "Raise the version in pyproject.toml."


def test_the_saved_releases_could_not_pass_for_this_one():
    assert promises.changed_under("1.0.0", RELEASES)


@pytest.mark.parametrize("name", ["openapi.yaml", "commands.txt", "format.txt", "library.txt"])
def test_a_change_under_the_same_version_is_caught(tmp_path, name):
    promises.save(folder := tmp_path / "7.0.0")
    assert promises.changed_under("7.0.0", [folder]) == []
    (folder / name).write_text("As it was.")
    assert promises.changed_under("7.0.0", [folder]) == [folder / name]
    assert promises.changed_under("7.0.1", [folder]) == []


def test_the_changelog_begins_with_this_version():
    assert re.search("^## (.+)", (ROOT / "CHANGELOG.md").read_text(), re.M)[1] == PROJECT["version"]
