"""A program written against a release keeps working."""

import copy

import pytest
import yaml

from tests.compat import RELEASES
from tests.compat.breaks import breaks
from tests.compat.commands import command_lines
from tests.support.contract import CONTRACT


def contract_of(release):
    return yaml.load((release / "openapi.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


SAVED = contract_of(RELEASES[0])
GONE = object()
NULL = {"type": "null"}
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@each_release
def test_the_contract_breaks_no_client_of_a_release(release):
    assert breaks(contract_of(release), CONTRACT) == []


@each_release
def test_every_released_command_option_and_setting_is_still_there(release):
    released = set((release / "commands.txt").read_text().splitlines())
    assert {"quince up --port", "QUINCE_REDIS_URL"} <= released <= command_lines()


def changed(place, value, original=SAVED):
    contract = node = copy.deepcopy(original)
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
        ("#RuleChanges properties size exclusiveMaximum", 6, "`exclusiveMaximum`"),
        ("#RuleChanges properties size exclusiveMinimum", 3, "`exclusiveMinimum`"),
        ("#RuleChanges properties size multipleOf", 2, "`multipleOf`"),
        ("#RuleChanges properties size not", {"const": 5}, "`not`"),
        ("#RuleChanges properties size allOf", [{"maximum": 5}], "`allOf`"),
        ("#RuleChanges properties size oneOf", [{"const": 4}], "`oneOf`"),
        ("#RuleChanges properties size anyOf", [{"const": 4}], "`const`"),
        ("#RuleChanges properties size neverHeardOf", 1, "`neverHeardOf`"),
        ("#NewChannel properties boards uniqueItems", True, "`uniqueItems`"),
        ("#NewChannel properties rules maxProperties", 1, "`maxProperties`"),
        ("#NewChannel dependentRequired", {"boards": ["rules"]}, "`dependentRequired`"),
        ("#Seat properties word_count", {"anyOf": [{"type": "integer"}, NULL]}, "`type`"),
        ("#Board properties tiles items", GONE, "`type`"),
        ("paths /v1/me get servers", [{"url": "/v2"}], "`servers`"),
        ("paths /v1/me get security", [{"cookie": []}], "`security`"),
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
        ("#RuleChanges properties size description", "Other words."),
        ("#Seat properties word_count multipleOf", 1),
        ("#RuleChanges properties scoring enum", ["length", "classic", "other"]),
    ],
)
def test_an_addition_is_no_break(place, value):
    assert breaks(SAVED, changed(place, value)) == []


EVENT_TYPES = CONTRACT["components"]["schemas"]["Event"]["oneOf"]


@pytest.mark.parametrize("released", [SAVED, CONTRACT], ids=["the first release", "this one"])
@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("#Event oneOf", EVENT_TYPES[1:], "`snapshot` is gone"),
        ("#Event oneOf", EVENT_TYPES[:-1], "no room for new types"),
        ("#Event maxProperties", 4, "`maxProperties`"),
        ("#Event discriminator propertyName", "id", "`discriminator`"),
        ("#Event discriminator mapping snapshot", GONE, "`discriminator`"),
        ("#RoundEndedEvent properties time", GONE, "time is gone"),
        ("#RoundEndedEvent required", ["id", "type"], "`required`"),
        ("#RoundEndedEvent properties data", {"type": "object"}, "data.number is gone"),
        ("#UnknownEvent properties id type", "integer", "`type`"),
        ("#Progress properties word_counts", GONE, "data.word_counts is gone"),
        ("#NewPlayer properties bot x-default", True, "`default`"),
        ("#NewPlayer properties bot x-default", GONE, "`default`"),
    ],
)
def test_a_break_in_todays_form_of_the_contract_is_caught(released, place, value, complaint):
    assert any(complaint in line for line in breaks(released, changed(place, value, CONTRACT)))


def test_a_new_type_of_event_is_no_break_if_it_has_what_all_events_have():
    def with_fireworks(**more):
        known = copy.deepcopy(CONTRACT["components"]["schemas"]["RoundEndedEvent"])
        known["properties"] |= {"type": {"type": "string", "const": "fireworks"}, **more}
        later = changed("#Event oneOf", [known, *EVENT_TYPES], CONTRACT)
        later["components"]["schemas"]["Event"]["discriminator"]["mapping"]["fireworks"] = "#"
        return later

    for released in (SAVED, CONTRACT):
        assert breaks(released, with_fireworks()) == []
        assert breaks(released, with_fireworks(id={"type": "integer"})) != []


def test_a_parameter_may_not_move_or_change_its_style():
    for change in ({"in": "header"}, {"style": "deepObject"}):
        later = copy.deepcopy(SAVED)
        later["paths"]["/v1/presets"]["get"]["parameters"][0] |= change
        assert breaks(SAVED, later) != []
