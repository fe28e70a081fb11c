"""Each script has one typed function, which names all that the script takes."""

import inspect
import string
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import pytest

import quince.live
from quince.live.core import scripts
from quince.live.core.replies import reader
from quince.rules.phases import Phase

SCRIPTS = sorted(Path(quince.live.__file__).parent.glob("*/lua/*.lua"))


@pytest.mark.parametrize("file", SCRIPTS, ids=lambda file: file.stem)
def test_a_script_takes_just_what_its_function_declares(file):
    feature = file.parents[1].name
    declared = getattr(import_module(f"quince.live.{feature}.scripts"), file.stem)
    loaded = scripts.load(declared().name, scripts.REDIS_CLOCK)
    in_keys = {part[1] for key in loaded.key_templates for part in string.Formatter().parse(key)}
    assert set(inspect.signature(declared).parameters) == {*loaded.arg_names, *in_keys} - {None}


def test_a_reply_is_read_by_its_names():
    @dataclass
    class Reading:
        phase: Phase
        ends_at: int | None
        host: str | None
        locked: bool
        totals: dict[str, int]

    flat = ["totals", ["ann", "3"], "ends_at", "", "phase", "idle", "unknown", 1]
    assert reader(Reading)(flat) == Reading(Phase.IDLE, None, None, False, {"ann": 3})
    with pytest.raises(TypeError):
        reader(str)(None)


@pytest.mark.parametrize("name", ["refused", "REFUSED {}", "OOM BUSY MISCONF"])
def test_no_name_can_pass_for_a_refusal_or_an_outage(world, name):
    channel, player = world.playing(name)
    assert player.get("/v1/me")["name"] == name
    assert player.enter(channel, "refused", "trap") == ["not_on_board", "accepted"]
    assert player.get(channel)["players"][0]["name"] == name
