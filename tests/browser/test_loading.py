"""What a load of the page asks for, apart from the API, and a page that outlives its version."""

import pytest
from playwright.sync_api import expect

FETCHED = """() => performance.getEntries()
    .filter((entry) => entry.transferSize && !entry.name.includes("/v1/"))
    .map((entry) => entry.name)"""


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_a_first_load_is_at_most_five_requests_and_a_later_one_is_one(visit, locale):
    visitor, loads = visit(locale=locale), []
    for _ in range(2):
        visitor.page.goto(f"{visitor.url}/", wait_until="networkidle")
        expect(visitor.page.get_by_role("heading", level=1)).to_be_visible()
        loads.append(visitor.page.evaluate(FETCHED))
        visitor.page.goto("about:blank")
    # A browser with a window also fetches the manifest.
    assert len(loads[0]) + 1 <= 5
    assert loads[1] == [f"{visitor.url}/"]


def test_a_screen_that_an_upgrade_has_taken_away_comes_with_the_new_version(ann):
    expect(ann.open().button("Help")).to_be_visible()
    ann.page.wait_for_load_state("networkidle")
    ann.page.route("**/web/assets/*.js", lambda route: route.fulfill(status=404), times=1)
    ann.open("/worksheet").press("Reload")
    expect(ann.panel("Find the words")).to_be_visible()


def test_a_page_whose_script_is_asked_of_an_older_lobby_tries_again(ann):
    ann.page.route("**/web/assets/*.js", lambda route: route.fulfill(status=404), times=1)
    expect(ann.open().button("Help")).to_be_visible()
