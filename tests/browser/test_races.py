"""A race, and a board that a room clears together."""

from playwright.sync_api import expect

from tests.browser.test_setting_up import made_channel
from tests.support.api import padded
from tests.support.browser import PHONE


def test_a_find_lights_up_for_everyone_and_the_room_clears_a_board(visit, live, rounds):
    ann, bob = visit(live.player("Ann", language="fr")), visit(live.player("Bob"), **PHONE)
    ann.open("/channels").press("New channel")
    ann.dialog.get_by_label("Together", exact=True).check()
    expect(ann.dialog.get_by_role("list", name="The rules in brief")).to_contain_text("together")
    ann.press("Create")
    channel = made_channel(ann)
    ann.api.ok("PATCH", channel, {"boards": [padded("E L E V", "# # # E", "# # # #")]})
    bob.open(channel)
    expect(bob.main).to_contain_text("A word scores for whoever enters it first")
    expect(bob.page.locator(".status")).to_contain_text("French")
    wall = ann.new_tab().open(channel.replace("/v1/channels", "/project"))
    wall.press("Start")

    expect(ann.box).to_be_visible()
    ann.type("élevé")
    expect(ann.box).to_have_value("élevé")
    ann.key("Enter")
    expect(ann.message).to_have_text("ÉLEVÉ added")
    expect(bob.page.locator(".latest-find")).to_have_text("élevé Ann +2")
    expect(wall.panel("Latest words")).to_contain_text("élevéAnn")
    bob.swipe(0, 1, 2, 3, 7)
    expect(bob.message).to_have_text("Someone else had ELEVE first")
    bob.page.reload()
    expect(bob.words("Words taken")).to_have_text(["élevé Ann"])
    expect(bob.page.locator(".tally p")).to_contain_text("1 of")
    assert bob.violations() == []

    bob.api.enter(channel, *rounds.solution(channel))
    for visitor in (ann, bob, wall):
        expect(visitor.main).to_contain_text("Together you cleared the board!")
    ann.words("Words of Ann").click()
    expect(ann.words("Words of Ann")).to_have_text(["élevé 2"])
    expect(ann.page.locator(".word-card strong")).to_contain_text("élève, élevé")


def test_the_projector_keeps_two_racers_of_one_name_apart(visit, live, rounds):
    first, second = live.player("Sam"), live.player("Sam")
    race = {"shared_words": "first", "unknown_words": "reject", "deletable": False}
    channel = rounds.channel(first, second, **race)
    first.enter(channel, "solar")
    second.enter(channel, "trap")
    wall = visit(first).open(channel.replace("/v1/channels", "/project"))
    expect(wall.page.locator(".projector-lines b")).to_have_text(["2", "1"])
