"""Installing, larger letters, Safari's ways, and a page that stays open through an upgrade."""

import struct

import requests
from playwright.sync_api import expect

from tests.support.browser import PHONE

AS_SAFARI = """
Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
delete AbortSignal.timeout;
delete AbortSignal.any;
window.contexts = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); contexts++; } };
"""


def test_the_manifest_names_icons_of_the_sizes_that_phones_need(stack):
    manifest = requests.get(f"{stack.url}/web/manifest.webmanifest").json()
    sizes = {}
    for icon in manifest["icons"]:
        png = requests.get(stack.url + icon["src"]).content
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
        sizes.setdefault(icon.get("purpose", "any"), []).append(icon["sizes"])
    assert sizes == {"any": ["192x192", "512x512"], "maskable": ["512x512"]}


def test_a_guest_in_safari_is_warned_once_and_plays_with_larger_letters(visit, live, rounds):
    ann = visit(live.player("Ann"), **PHONE)
    ann.context.add_init_script(AS_SAFARI)
    expect(ann.open().notices).to_contain_text("forgets a guest")
    ann.page.reload()
    ann.button("Your player: Ann").tap()
    expect(ann.notices).to_be_empty()
    assert ann.page.evaluate("contexts") == 1

    ann.dialog.get_by_label("Larger letters").check()
    ann.page.reload()
    expect(ann.page.locator("html")).to_have_css("font-size", "18px")
    channel = rounds.channel(ann.api)
    ann.page.goto(f"{ann.url}/code/{ann.api.ok('POST', f'{channel}/code')['code']}")
    ann.box.fill("trap")
    ann.key("Enter")
    ann.expect_words("trap")
    assert ann.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    ann.play(ann.api.game()).press("Pause")
    ann.page.get_by_role("button", name="Paused").tap()
    expect(ann.box).to_be_visible()


def test_a_load_is_one_request_and_a_new_version_waits_for_the_title_screen(ann, rounds, stack):
    asked = []
    ann.page.on("request", lambda request: asked.append(request.resource_type))
    ann.play(rounds.channel(ann.api))
    assert {"script", "stylesheet"}.isdisjoint(asked)

    ann.page.route(f"{stack.url}/", lambda route: route.fulfill(body="The next version"))
    ann.set_hidden(False)
    ann.type("trap\n")
    ann.expect_words("trap")
    ann.page.get_by_title("Title screen").click()
    expect(ann.page.get_by_text("The next version")).to_be_visible()
