"""What a program imported from a release is still there, and the library takes the same calls."""

import subprocess
import sys
from importlib import import_module

import pytest

from quince.moved import MOVED
from quince.old_paths import Moved, OldPaths
from tests.compat import RELEASES
from tests.compat.imports import (
    MISSING,
    accepts_old_calls,
    is_library,
    load,
    look_up,
    parameters_of,
)

LISTS = [load(release / "imports.txt") for release in RELEASES]
GONE = {
    # The workings of the encoding guesser, whose job chardet has.
    "quince.lexicon.alphabets:fold_any_script",
    "quince.lexicon.legacy:CLEAR_LEAD",
    "quince.lexicon.legacy:ENCODINGS",
    "quince.lexicon.legacy:ENOUGH_FOR_STATISTICS",
    "quince.lexicon.legacy:Fold",
    "quince.lexicon.legacy:SAMPLE",
    "quince.lexicon.legacy:TOKEN",
    "quince.lexicon.legacy:TYPOGRAPHY",
    "quince.lexicon.legacy:guess_encoding",
    "quince.lexicon.textfile:BOMS",
    # What fed flask-smorest, and tables that `Rules` and `RoundState` now hold.
    "quince_services.lobby.app:create_api",
    "quince_services.lobby.contract:READING_ORDER",
    "quince_services.lobby.schemas.rules:RULES",
    "quince_services.lobby.schemas.rules:Rule",
    "quince_services.lobby.views.choices:channel_rules",
    "quince.store.game_views:STATES",
    # A game may now be in the archive, so `actions.reader.Reader` reads it.
    "quince.store.game_views:history",
    "quince.store.game_views:read",
    "quince.store.game_views:results",
    # A message, which is now among the reasons.
    "quince.store.challenges:NO_SUCH_CHALLENGE",
}


def test_every_released_module_imports_with_its_names():
    assert {"quince.lexicon.graph", "quince.rules.board:Board.size"} <= LISTS[0].keys()
    assert {path for listed in LISTS for path in listed if look_up(path) is MISSING} == GONE


def test_nothing_of_the_library_is_excused():
    assert [path for path in GONE if is_library(path.partition(":")[0])] == []


@pytest.mark.parametrize("listed", LISTS, ids=[release.name for release in RELEASES])
def test_the_library_takes_every_call_that_it_took(listed):
    signed = {path: old for path, old in listed.items() if old is not None}
    assert signed["quince.rules.dice:roll"] == ["dice", "seed"]
    now = {path: parameters_of(look_up(path)) for path in signed}
    assert {
        path: new
        for path, new in now.items()
        if new is None or not accepts_old_calls(signed[path], new)
    } == {}


@pytest.mark.parametrize(
    ("new", "accepted"),
    [
        (lambda a, b=1, *, c=None: 0, True),
        (lambda a, b=1, d=2, *, c=None, e=3: 0, True),
        (lambda a=0, b=1, c=None: 0, True),
        (lambda a, d=2, b=1, *, c=None: 0, False),
        (lambda a, b=2, *, c=None: 0, False),
        (lambda a, b, *, c=None: 0, False),
        (lambda z, b=1, *, c=None: 0, False),
        (lambda a, *, b=1, c=None: 0, False),
        (lambda a, b=1: 0, False),
        (lambda a, b=1, *, c=None, e: 0, False),
    ],
)
def test_only_an_optional_addition_is_no_break(new, accepted):
    assert accepts_old_calls(["a", "b=1", "*", "c=null"], parameters_of(new)) == accepted


@pytest.mark.parametrize("path", {path.partition(".")[0]: path for path in MOVED}.values())
@pytest.mark.slow
def test_an_old_path_may_be_a_programs_first_import(path):
    subprocess.run([sys.executable, "-c", f"import {path}"], check=True)


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """A package after a move, with its own table."""
    files = {
        "__init__.py": "",
        "fruit/__init__.py": "OWN = 0",
        "fruit/pears.py": "PEAR = 1\nCONFERENCE = 2",
        "fruit/plums.py": "PLUM = 3",
    }
    for name, text in files.items():
        (tmp_path / "shop" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "shop" / name).write_text(text)
    homes = ("shop.fruit.pears", "shop.fruit.plums")
    moved = Moved(*homes, COMICE="CONFERENCE", GAGE="shop.fruit.plums:PLUM")
    table = {"shop.pears": Moved(homes[0]), "shop.stall": moved, "shop.fruit": moved}
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [OldPaths(table), *sys.meta_path])
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "shop"]:
        del sys.modules[name]


def test_a_module_that_moved_whole_is_one_module_under_both_paths(shop):
    assert import_module("shop.pears") is import_module("shop.fruit.pears")


@pytest.mark.parametrize("path", ["shop.stall", "shop.fruit"])
def test_split_and_renamed_names_are_found_even_on_a_package(shop, path):
    old, starred = import_module(path), {}
    assert (old.PEAR, old.COMICE, old.PLUM, old.GAGE) == (1, 2, 3, 3)
    assert not hasattr(old, "APPLE")
    exec(f"from {path} import *", starred)
    assert {"PEAR", "COMICE", "PLUM"} <= starred.keys()


def test_a_package_at_an_old_path_loads_only_the_part_that_is_asked_for(shop):
    from shop.fruit import OWN, plums

    assert (OWN, plums.PLUM) == (0, 3)
    assert "shop.fruit.pears" not in sys.modules
