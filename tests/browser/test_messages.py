"""Errors, notices and dialogs."""

import json
import re

from playwright.sync_api import expect

from quince.reasons import REASONS
from quince_services.lobby.http.problems import PROBLEMS
from tests.support.browser import PHONE
from tests.support.node import CLIENTS

CATALOGUE = CLIENTS / "web" / "src" / "messages" / "en" / "refusals.json"
FOR_PROGRAMS = {
    "malformed_json",
    "bad_request",
    "method_not_allowed",
    "range_not_satisfiable",
    "unsupported_media_type",
    "daily_has_fixed_rules",
    "board_chosen_twice",
    "key_reused",
}
"""The browser client sends no request that earns one of these."""


def values_in(text):
    return set(re.findall(r"\{(\w+)", text))


def test_every_refusal_that_a_player_can_meet_has_a_message():
    catalogue = json.loads(CATALOGUE.read_text(encoding="utf-8"))
    messages = {key.removeprefix("refusals."): text for key, text in catalogue.items()}
    assert messages.keys() == (PROBLEMS.keys() | REASONS.keys()) - FOR_PROGRAMS
    for name, text in messages.items():
        assert values_in(text) <= values_in(REASONS[name].detail if name in REASONS else ""), name
        assert not re.search(r"[_`]|/v1", text), name


def test_a_refusal_is_worded_by_the_client_and_a_double_click_opens_one_dialog(ann):
    ann.open().button("Your player: Ann").dblclick()
    ann.dialog.get_by_label("Your name").fill("   ")
    ann.press("Save")
    expect(ann.dialog.get_by_role("alert")).to_have_text("Type a name.")
    expect(ann.dialog).to_have_count(1)


def test_notices_are_few_said_once_and_go_with_time_or_with_their_screen(visit, live, rounds):
    ann, lee = visit(live.player("Ann"), **PHONE), live.player("Lee")
    channel = rounds.channel(lee, ann.api)
    ann.page.clock.install()
    ann.play(channel).page.clock.pause_at(ann.page.evaluate("Date.now() / 1000 + 60"))

    def rename(*names):
        for name in names:
            lee.ok("PATCH", channel, {"name": name})
            expect(ann.main.locator("h1")).to_have_text(name)

    rename("One", "Three", "Two", "Three")
    said = [f"Lee renamed the channel to {name}." for name in ("Two", "Three")]
    expect(ann.notices.locator("p")).to_have_text(said)
    assert ann.notices.bounding_box()["height"] < PHONE["viewport"]["height"] / 5
    ann.page.clock.run_for(10_000)
    expect(ann.notices).to_be_empty()

    rename("Four")
    ann.page.clock.run_for(1000)
    expect(ann.notices).to_contain_text("Four")
    ann.open("/boggly")
    expect(ann.notices).to_be_empty()
