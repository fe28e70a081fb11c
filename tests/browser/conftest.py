from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import Client
from tests.support.browser import PATIENCE_MS, Visitor, launch
from tests.support.browser_rounds import Rounds
from tests.support.processes import Stack, wait_for
from tests.support.served_world import ServedWorld

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def stack(tmp_path_factory):
    """One for all of these files. Each test makes its own players and channels in it."""
    with Stack(tmp_path_factory.mktemp("stack"), {"QUINCE_TRUSTED_PROXIES": "127.0.0.1"}) as stack:
        # With an empty cache, a language's first game waits for its index.
        scout = Client.of_url(stack.url).player("Scout")
        for language in ("de", "es", "nl"):
            start = partial(scout.request, "POST", "/v1/games", {"language": language, "number": 1})
            wait_for(lambda start=start: start().status == 201, f"the index of {language}")
        yield stack


@pytest.fixture(scope="package")
def playwright():
    """Not for the session: no other event loop can run beside Playwright's."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package", autouse=True)
def browser(playwright):
    return launch(playwright)


def _visits(browser, home):
    visitors = []

    def visit(player=None, url=home, **device):
        visitors.append(Visitor(browser, url, player, **device))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def visit(browser, stack):
    """Opens a fresh browser profile. A script error or a breach of the policy fails the test."""
    yield from _visits(browser, stack.url)


@pytest.fixture
def served(world):
    """A server of its own, whose clock the test moves."""
    with closing(ServedWorld(world)) as served:
        yield served


@pytest.fixture
def visit_served(browser, served):
    """As `visit`, at that server and on its date."""
    for visit in _visits(browser, served.url):
        yield lambda *args, visit=visit, **device: visit(*args, **device).set_clock(served.now)


@pytest.fixture
def ann(visit, live):
    return visit(live.player("Ann"))


@pytest.fixture
def rounds(stack, live):
    return Rounds(stack, live)
