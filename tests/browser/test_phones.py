"""Installing, larger letters, Safari's ways, and a page that stays open through an upgrade."""

import json
import struct

import requests
from playwright.sync_api import expect

from tests.support.api import BOARD_A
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
        png = requests.get(f"{stack.url}/web/{icon['src']}").content
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
        sizes.setdefault(icon.get("purpose", "any"), []).append(icon["sizes"])
    assert sizes == {"any": ["192x192", "512x512"], "maskable": ["512x512"]}


def test_a_guest_in_safari_plays_with_larger_letters(visit, live, rounds):
    ann = visit(live.player("Ann"), **PHONE)
    ann.context.add_init_script(AS_SAFARI)
    ann.open()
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


def test_a_new_version_waits_for_the_title_screen(ann, rounds, stack):
    ann.play(rounds.channel(ann.api))

    ann.page.route(f"{stack.url}/", lambda route: route.fulfill(body="The next version"))
    ann.set_hidden(False)
    ann.type("trap\n")
    ann.expect_words("trap")
    ann.page.get_by_title("Title screen").click()
    expect(ann.page.get_by_text("The next version")).to_be_visible()


COVERED_LETTERS = """() => [...document.querySelectorAll("[data-starts]")].filter((tile) => {
    const [face, letter] = [tile.firstChild, new Range()];
    letter.selectNodeContents(face);
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = getComputedStyle(face).font;
    const { fontBoundingBoxDescent, actualBoundingBoxDescent } = pen.measureText(face.textContent);
    const foot = letter.getBoundingClientRect().bottom - fontBoundingBoxDescent;
    const inset = parseFloat(getComputedStyle(tile, "::before").top);
    return tile.getBoundingClientRect().top + inset < foot + actualBoundingBoxDescent;
}).length"""


def test_with_larger_letters_a_puzzles_numbers_stand_apart_and_cover_no_letter(visit, live):
    ann = visit(live.player("Ann"), **PHONE)
    ann.play(ann.api.game(preset="puzzle", board=list("rsclsdeiaegntrpiaesolmidc")))
    ann.press("Show starts", "Your player: Ann")
    ann.dialog.get_by_label("Larger letters").check()
    ann.key("Escape")
    assert ann.page.locator("[data-starts]").count() > 10
    assert ann.page.evaluate(COVERED_LETTERS) == 0

    counts = ann.rows("Words left, by length").get_by_role("cell").all()
    assert len(counts) >= 7
    for count in counts:
        expect(count).to_have_css("border-left-width", "1px")
        expect(count).to_be_in_viewport(ratio=1)


def test_what_the_releases_stored_in_a_browser_is_still_used(ann, rounds):
    channel = rounds.channel(ann.api)
    tiles = ",".join(tile.upper() for tile in BOARD_A)
    stored = {
        "options": {"sound": False, "seconds": 300, "checking": "partial"},
        "turned": {"tiles": tiles, "orientation": list(range(15, -1, -1))},
        f"unsent:{ann.api.id}:{channel}/rounds/1": [{"word": "trap", "path": [2, 6, 5, 10]}],
    }
    ann.open()
    for name, value in stored.items():
        ann.page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"quince:{name}", json.dumps(value)]
        )
    ann.page.reload()
    ann.play(channel).expect_words("trap")
    assert ann.api.words(channel) == ["trap"]
    assert ann.shown_cells() == stored["turned"]["orientation"]
    expect(ann.button("Sound")).to_have_attribute("aria-pressed", "false")
    ann.open("/boggly").press("Options")
    expect(ann.dialog.get_by_label("5 min")).to_be_checked()
