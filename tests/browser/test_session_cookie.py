"""Safari empties a site's storage after a week, and keeps the cookies that its server set."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAN_HOST
from tests.support.processes import wait_for


@pytest.fixture
def guest(visit, live, stack):
    """On plain HTTP, where a browser would drop a cookie that was `Secure`."""
    guest = visit(live.player("Ann"), url=stack.url.replace("127.0.0.1", LAN_HOST)).open()
    wait_for(lambda: has_cookie(guest), "the cookie", 15)
    return guest


def has_cookie(visitor):
    return any(cookie["httpOnly"] for cookie in visitor.context.cookies())


def come_back_after_a_week(visitor):
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.reload()


def expect_a_stranger(visitor):
    visitor.follow("Play Quince")
    expect(visitor.dialog.get_by_role("textbox")).to_have_value("")


def test_a_guest_is_themselves_again_even_by_way_of_an_invitation(guest, rounds):
    channel = rounds.channel(guest.api)
    guest.api.enter(channel, "trap")
    guest.page.evaluate("localStorage.clear()")
    guest.page.goto(f"{guest.url}/channel/{channel.rpartition('/')[2]}")
    guest.expect_words("trap")
    expect(guest.dialog).to_have_count(0)


def test_a_guest_whose_session_was_ended_elsewhere_stays_away(guest):
    guest.api.ok("DELETE", "/v1/me/sessions/current")
    come_back_after_a_week(guest)
    expect_a_stranger(guest)


def test_signing_out_removes_the_cookie_even_if_the_network_was_down_at_the_time(guest):
    guest.page.route("**/v1/**", lambda route: route.abort())
    guest.press("Your player: Ann", "Sign out", "Sign out anyway")
    expect(guest.button("Your player: Ann")).to_have_count(0)
    guest.page.goto("about:blank")
    guest.page.unroute("**/v1/**")
    guest.open()
    wait_for(lambda: not has_cookie(guest), "the cookie to go", 15)
    come_back_after_a_week(guest)
    expect_a_stranger(guest)
