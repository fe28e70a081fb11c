"""Small screens, keyboards and screen readers."""

import pytest
from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import DESKTOP, PHONE
from tests.support.browser_rounds import LONG


@pytest.mark.parametrize(
    ("device", "theme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_axe_finds_nothing_serious_and_nothing_overflows(visit, live, rounds, device, theme):
    ann, bob = visit(live.player("Ann"), color_scheme=theme, **device), live.player("W" * 32)

    def check(ready):
        expect(ready).to_be_visible()
        assert ann.violations() == []
        assert ann.page.evaluate("document.body.scrollWidth") <= device["viewport"]["width"]

    def check_dialog(button, ready):
        ann.press(button)
        check(ann.dialog.locator(ready).first)
        ann.key("Escape")
        expect(ann.dialog).to_have_count(0)

    check(ann.open().page.locator(".title"))
    check_dialog("Help", "table")
    check_dialog("About", ".hint")
    check(ann.open("/channels").page.locator(".card").first)
    check_dialog("New channel", "form")

    channel = bob.channel([["T", "R", "A", "#", "S", "P", "QU", "O", "X"]], LONG, name="W" * 32)
    bob.join(channel)
    check(ann.open(channel).page.locator(".roster"))
    check_dialog("Invite", ".qr svg")
    rounds.advance(channel, "playing")
    bob.enter(channel, "trap", "spar")
    expect(ann.box).to_be_visible()
    ann.type("trap\nrasp\nstrapx\nspz")
    expect(ann.page.locator(".word.sending")).to_have_count(0)
    check(ann.message)
    rounds.advance(channel, "review")
    ann.panel("Shared words").get_by_role("button").click()
    check(ann.panel("All words"))

    ann.play(ann.api.game(board=list("catxxxxxx"))).press("Pause")
    check(ann.page.locator(".pause-cover"))
    ann.press("Menu")
    check(ann.page.locator(".past-games li"))
    check_dialog("New Game", "form")


def test_board_timer_and_box_fit_a_phone_either_way_up(visit, live, rounds):
    ann = visit(live.player("Ann"), **PHONE)
    ann.play(rounds.channel(ann.api, board=list("abcdef" * 6)))
    for width, height in [(360, 640), (360, 520), (640, 360)]:
        ann.page.set_viewport_size({"width": width, "height": height})
        for part in (ann.page.locator(".board"), ann.timer, ann.box):
            expect(part).to_be_in_viewport(ratio=0.999)
        assert ann.page.evaluate("scrollY") == 0


def tab_to(visitor, target, key="Tab"):
    expect(target).to_be_visible()
    for _ in range(30):
        if target.evaluate("element => element === document.activeElement"):
            return
        visitor.key(key)
    pytest.fail(f"{key} does not reach {target}.")


def test_the_keyboard_alone_plays_a_round_and_reads_its_results(visit, live, rounds):
    channel = live.player("Host").channel([BOARD_A], LONG)
    ann = visit().open(channel)
    expect(ann.dialog.get_by_label("Your name")).to_be_focused()
    ann.type("Ann\n")
    expect(ann.announcer).to_contain_text("Waiting for the round to start.")
    rounds.advance(channel, "playing")
    expect(ann.page.get_by_role("group", name="Board")).to_contain_text("Row 1: QU, I, T, E")

    ann.type("trap\nsoap\nsolar\n")
    ann.expect_words("trap", "soap", "solar")
    tab_to(ann, ann.page.locator(".notepad .word").first)
    ann.key("ArrowDown")
    ann.expect_lit(4, 9, 5, 10)
    ann.key("Delete")
    ann.type("quite\n")
    ann.expect_words("trap", "solar", "quite")

    rounds.advance(channel, "review")
    tab_to(ann, ann.panel("Unique words").get_by_role("button").first)
    ann.key("End")
    ann.expect_lit(2, 6, 5, 10)
    tab_to(ann, ann.button("Leave"), "Shift+Tab")
    ann.key("Enter")
    expect(ann.main).to_contain_text("Pick a channel")


def test_tiles_glide_unless_the_player_asks_for_less_motion(ann):
    tile = ann.play(ann.api.game(board=BOARD_A)).page.locator(".tile").first
    for wish, seconds in [("no-preference", "0.3s"), ("reduce", "0s")]:
        ann.page.emulate_media(reduced_motion=wish)
        expect(tile).to_have_css("transition-duration", seconds)
