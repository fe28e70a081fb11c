"""A program written against a release keeps working."""

import copy

import pytest
import yaml

from tests.compat import RELEASED
from tests.compat.breaks import breaks
from tests.compat.commands import command_lines
from tests.support.contract import CONTRACT

SAVED = yaml.load((RELEASED / "openapi.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
GONE = object()


def test_the_contract_breaks_no_client_of_the_last_release():
    assert breaks(SAVED, CONTRACT) == []


def test_every_released_command_option_and_setting_is_still_there():
    released = set((RELEASED / "commands.txt").read_text().splitlines())
    assert {"quince up --port", "QUINCE_REDIS_URL"} <= released <= command_lines()


def changed(place, value):
    contract = node = copy.deepcopy(SAVED)
    *parents, last = place.replace("#", "components schemas ").split()
    for name in parents:
        node = node[name]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return contract


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("paths /v1/me patch", GONE, "PATCH /v1/me is gone"),
        ("paths /v1/presets get security", [{"token": []}], "now needs a token"),
        ("paths /v1/presets get parameters", [], "limit is gone"),
        ("paths /v1/games post responses 201", GONE, "no longer answers 201"),
        ("#Seat properties word_count", GONE, "players.word_count is gone"),
        ("#Seat properties word_count type", ["integer", "null"], "`type`"),
        ("#Seat required", ["id"], "`required`"),
        ("#Round properties board", GONE, "round.board is gone"),
        ("#Progress properties word_counts", GONE, "data.word_counts is gone"),
        ("#Event properties type x-extensible-enum", ["snapshot"], "a value is gone"),
        ("#NewChannel required", ["name", "language"], "`required`"),
        ("#NewChannel properties private default", True, "`default`"),
        ("#RuleChanges properties size maximum", 5, "`maximum`"),
        ("#RuleChanges properties min_length minimum", 4, "`minimum`"),
        ("#RuleChanges properties scoring enum", ["length"], "`enum`"),
    ],
)
def test_a_breaking_change_is_caught(place, value, complaint):
    assert any(complaint in line for line in breaks(SAVED, changed(place, value)))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /v1/new", {"get": {"responses": {}}}),
        ("#Seat properties mood", {"type": "string"}),
        ("#NewChannel properties colour", {"type": "string"}),
        ("#NewChannel required", []),
        ("#RuleChanges properties size maximum", 7),
        ("#RuleChanges properties scoring enum", ["length", "classic", "other"]),
    ],
)
def test_an_addition_is_no_break(place, value):
    assert breaks(SAVED, changed(place, value)) == []
