"""Quince at https://school.example/quince, behind nginx. That name leads to loopback."""

import re
from urllib.parse import urljoin

import pytest
import segno
from playwright.sync_api import expect

from tests.support import nginx
from tests.support.api import Client
from tests.support.browser import SWAGGER_PATIENCE_MS, Visitor, launch
from tests.support.groups import PASSWORD, with_account
from tests.support.processes import Stack

HOME = "https://school.example/quince"
EDITS = {
    # The browser's port is not the one that nginx listens on, as it would be on a real server.
    "location / {": "port_in_redirect off; location /quince/ {",
    "proxy_pass http://quince;": "proxy_pass http://quince/;",
    "location = /metrics": "location = /quince/metrics",
}


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    env = {
        "QUINCE_PUBLIC_URL": HOME,
        "QUINCE_TRUSTED_PROXIES": "127.0.0.1",
    }
    with Stack(tmp_path_factory.mktemp("under-a-path"), env) as stack:
        yield stack


@pytest.fixture(scope="module")
def browser(playwright, stack):
    site = nginx.SITE
    for old, new in EDITS.items():
        assert old in site
        site = site.replace(old, new)
    nginx.make_certificate(stack.folder)
    with nginx.serving(stack.folder, stack.port, site) as port:
        browser = launch(playwright, hosts={"school.example": f"127.0.0.1:{port}"})
        yield browser
        browser.close()


@pytest.fixture
def visit(visit):
    """A request that leaves the path fails the test."""
    asked = []

    def visit_school(player=None):
        visitor = visit(player, url=HOME, ignore_https_errors=True)
        visitor.context.on("request", lambda request: asked.append(request.url))
        return visitor

    yield visit_school
    assert [url for url in asked if url.startswith("http") and not url.startswith(HOME)] == []


def test_an_invitation_and_its_qr_code_lead_a_newcomer_into_a_round(ann, visit, rounds):
    ann.open("/channels").press("New channel", "Create")
    link = ann.dialog.get_by_label("Link", exact=True).input_value()
    assert re.fullmatch(rf"{HOME}/channel/[\w-]+", link)
    drawn = ann.dialog.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    matrix = segno.make_qr(link, error="m", mask=2).matrix
    dark = {(x, y) for y, row in enumerate(matrix) for x, bit in enumerate(row) if bit}
    assert {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", drawn)} == dark

    channel = rounds.channel(ann.api, late_join=True)
    guest = visit()
    guest.page.goto(f"{HOME}/channel/{channel.rpartition('/')[2]}")
    guest.dialog.get_by_role("textbox").fill("Bob")
    guest.key("Enter")
    guest.box.fill("trap")
    guest.key("Enter")
    guest.expect_words("trap")
    ann.api.enter(channel, "solar", "quite")
    expect(guest.page.locator(".roster .count")).to_have_text(["2 words", "1 word"])
    [cookie] = guest.context.cookies()
    assert (cookie["path"], cookie["secure"]) == ("/quince/v1/cookie", True)


def test_links_use_the_public_address_on_a_page_that_was_opened_at_another(browser, stack, live):
    host = Visitor(browser, stack.url, live.player("Host"))
    host.open("/project/" + host.api.channel().rpartition("/")[2])
    expect(host.page.locator(".projector-address")).to_have_text("school.example/quince")
    expect(host.main).not_to_contain_text("make run")
    host.context.close()


def test_the_preview_and_the_manifest_name_files_under_the_path(ann):
    def get(address):
        reply = ann.page.evaluate(
            "url => fetch(url).then(async reply => [reply.status, await reply.text()])", address
        )
        assert reply[0] == 200, address
        return reply[1]

    code = ann.api.ok("POST", f"{ann.api.channel()}/code")["code"]
    ann.open()
    preview = get(f"{HOME}/code/{code}")
    assert 'content="Test · Quince"' in preview
    get(re.search('og:image" content="(.+?)"', preview)[1])
    for address in re.findall('href="(.+?)"', preview):
        get(urljoin(f"{HOME}/code/{code}", address))

    address = ann.page.locator("[rel=manifest]").evaluate("link => link.href")
    manifest = ann.page.evaluate("url => fetch(url).then(reply => reply.json())", address)
    assert {urljoin(address, manifest[name]) for name in ("start_url", "scope")} == {f"{HOME}/"}
    for icon in manifest["icons"]:
        get(urljoin(address, icon["src"]))
    get(ann.page.locator("[rel=apple-touch-icon]").evaluate("link => link.href"))


def test_the_api_browser_sends_its_requests_under_the_path_and_leads_back(visit):
    page = visit().page
    page.set_default_timeout(SWAGGER_PATIENCE_MS)
    page.goto(f"{HOME}/docs/index.html")
    expect(page).to_have_url(f"{HOME}/docs")
    page.locator(".opblock[id$=list_presets] .opblock-summary-control").click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_response(f"{HOME}/v1/presets?*") as reply:
        page.get_by_role("button", name="Execute").click()
    assert reply.value.ok
    page.get_by_role("link", name="Back to the game").click()
    expect(page.get_by_role("link", name="Play Quince")).to_be_visible()


@pytest.mark.parametrize("path", ["", "/web/index.html"])
def test_other_addresses_of_the_page_lead_to_it_and_keep_their_screen(visit, path):
    page = visit().page
    page.goto(f"{HOME}{path}#/leaderboard")
    expect(page.get_by_role("heading", name="Leaderboard")).to_be_visible()
    expect(page).to_have_url(f"{HOME}/#/leaderboard")


def test_a_program_s_link_fills_in_a_token_that_is_made_only_when_asked(visit, live):
    ann = with_account(live.player("Ann"), "ann")
    page = visit(live.player("Guest")).open("/tokens?name=%3Cb%3EMy+bot&scopes=play,admin")
    page.press("Have an account? Sign in")
    page.dialog.last.get_by_label("Username").fill("ann")
    page.dialog.last.get_by_label("Password", exact=True).fill(PASSWORD)
    page.key("Enter")
    expect(page.dialog.first).to_contain_text("What it may do as Ann")
    expect(page.dialog.get_by_role("textbox")).to_have_value("<b>My bot")
    assert page.violations() == []
    assert [each["scopes"] for each in ann.get("/v1/me/sessions")["items"]] == [None, None]

    page.button("Make token").dblclick()
    bot = Client(live.send, page.dialog.get_by_role("textbox", name="Your token").input_value())
    assert bot.get("/v1/me")["id"] == ann.id
    page.press("I have copied it")
    expect(page.page).to_have_url(f"{HOME}/#/tokens")
    expect(page.main.locator("li strong")).to_have_text(["<b>My bot · Play"])
    assert bot.token not in page.page.content() + page.page.evaluate("JSON.stringify(localStorage)")
    page.press("End it")
    expect(page.main).to_contain_text("You have no tokens")
    assert bot.request("GET", "/v1/me").status == 401


def test_the_metrics_stay_private(visit):
    assert visit().page.goto(f"{HOME}/metrics").status == 404
