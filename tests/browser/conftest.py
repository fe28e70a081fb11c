from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import Client
from tests.support.browser import PATIENCE_MS, Visitor, launch
from tests.support.browser_rounds import Rounds
from tests.support.processes import Stack, wait_for

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """One for all of these files. Each test makes its own players and channels in it."""
    with Stack(tmp_path_factory.mktemp("stack")) as stack:
        # With an empty cache, a language's first game waits for its index.
        scout = Client.of_url(stack.url).player("Scout")
        for language in ("de", "es", "nl"):
            start = partial(scout.request, "POST", "/v1/games", {"language": language, "number": 1})
            wait_for(lambda start=start: start().status == 201, f"the index of {language}")
        yield stack


@pytest.fixture(scope="package", autouse=True)
def browser():
    """Not for the session: no other event loop can run beside Playwright's."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, stack):
    """Opens a fresh browser profile. A script error or a breach of the policy fails the test."""
    visitors = []

    def visit(player=None, url=stack.url, **device):
        visitors.append(Visitor(browser, url, player, **device))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def ann(visit, live):
    return visit(live.player("Ann"))


@pytest.fixture
def rounds(stack, live):
    return Rounds(stack, live)
