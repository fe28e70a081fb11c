import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, SWAGGER_PATIENCE_MS

STICKING_OUT = """() => [...document.querySelectorAll(".opblock :is(table, pre, select, button)")]
    .filter((each) => each.getBoundingClientRect().right > document.documentElement.clientWidth)
    .map((each) => each.outerHTML.slice(0, 80))"""
BACKGROUND = "getComputedStyle(document.documentElement).backgroundColor"


def test_the_api_browser_dates_its_example_turns_dark_fits_a_phone_and_leads_back(visit, stack):
    page = visit(**PHONE).set_clock(2_000_000_000_000).page  # 2033-05-18
    page.set_default_timeout(SWAGGER_PATIENCE_MS)
    page.emulate_media(color_scheme="dark")
    page.goto(f"{stack.url}/docs#/Contests/create_contest")
    page.locator(".opblock-section-request-body", has_text="2033-05-25T").wait_for()
    expect(page.get_by_text("Make a player", exact=True)).to_be_visible()
    for name in ("create_channel", "follow_events"):
        operation = page.locator(f".opblock[id$={name}]")
        operation.locator(".opblock-summary-control").click()
        operation.locator(".responses-table").wait_for()
    assert page.evaluate(STICKING_OUT) == []
    assert page.evaluate("document.body.scrollWidth") <= PHONE["viewport"]["width"]
    red, green, blue = map(int, re.findall(r"\d+", page.evaluate(BACKGROUND)))
    assert max(red, green, blue) < 64
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).not_to_have_class("dark-mode")
    page.get_by_role("link", name="Back to the game").click()
    expect(page).to_have_url(re.compile(rf"{stack.url}/(#.*)?$"))
