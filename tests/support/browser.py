"""A person at a real browser."""

import copy
import json
import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "clients" / "node_modules" / "axe-core" / "axe.min.js"
LAN_HOST = "quince.test"
"""Leads to loopback, but the browser does not trust it, just like an address on a home network."""
FLAGS = [
    # Silence costs a page as much CPU as its timer does, unless it is played in long pieces.
    "--audio-buffer-size=8192",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
]
FIREFOX = os.environ.get("QUINCE_TEST_BROWSER") == "firefox"
PATIENCE_MS = 15_000
SWAGGER_PATIENCE_MS = 60_000
"""Swagger UI computes for seconds to read the contract, and again to open each operation."""
DESKTOP = {"viewport": {"width": 1200, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# Runs before the page's own scripts. It counts the notes that Web Audio is asked to play.
LISTEN = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  notes.push(Math.round(this.frequency.value));
  start.call(this, when);
};
"""
# So does this, which signs a profile in once. Playwright's `storage_state` costs a further page.
SIGN_IN = """([url, player]) => {
  if (location.origin !== new URL(url).origin || document.cookie) return;
  document.cookie = "begun=yes; path=/";
  localStorage.setItem("quince:player", player);
}"""


def lacking(reason):
    """Skip the test, except in CI, where nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def find_chromium(playwright):
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        playwright.chromium.executable_path,
    )
    found = next(filter(None, map(shutil.which, names)), None)
    return found or lacking("No browser: install Chromium, or run `playwright install chromium`.")


def launch(playwright, hosts=None):
    """In Chromium, `hosts` maps names to the addresses on loopback that stand in for them."""
    if not FIREFOX:
        rules = (f"MAP {name} {to}" for name, to in (hosts or {LAN_HOST: "127.0.0.1"}).items())
        flags = [*FLAGS, f"--host-resolver-rules={','.join(rules)}"]
        return playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)
    if hosts:
        pytest.skip("Only Chromium maps names to ports.")
    program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("No Firefox.")
    # This channel drives an ordinary Firefox, over WebDriver BiDi.
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=program,
        firefox_user_prefs={
            "network.dns.localDomains": LAN_HOST,
            "network.proxy.type": 0,
            "ui.prefersReducedMotion": 1,
            # A mouse. Headless, it has no pointer, and the client would take it for a phone.
            "ui.primaryPointerCapabilities": 6,
        },
    )


def route_of(path):
    """The client's address for the API's path of a channel or a game."""
    return path.replace("/v1/channels/", "/channel/").replace("/v1/games/", "/game/")


class Visitor:
    """One browser profile. `api` is the same player's client, for setting up and for checking."""

    def __init__(self, browser, url, api=None, **device):
        self.url, self.api = url, api
        self.context = browser.new_context(**{"reduced_motion": "reduce", **DESKTOP, **device})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(LISTEN)
        if api:
            player = json.dumps(api.get("/v1/me") | {"token": api.token})
            self.context.add_init_script(f"({SIGN_IN})({json.dumps([url, player])})")
        self.faults = []
        self._new_page()

    def new_tab(self):
        """The same profile, in a second tab."""
        tab = copy.copy(self)
        tab._new_page()
        return tab

    def _new_page(self):
        page = self.page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", self._note_policy_breach)

        self.box = page.get_by_label("Your word", exact=True)
        self.dialog = page.get_by_role("dialog")
        self.main = page.get_by_role("main")
        self.message = page.locator(".message")
        self.notices = page.locator("#notices")
        self.announcer = page.get_by_role("log")
        self.timer = page.get_by_role("timer")
        self.notepad = page.locator(".notepad .spelling")

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text.replace("-", " "):
            self.faults.append(message.text)

    def open(self, path="/"):
        self.page.goto(f"{self.url}/#{route_of(path)}")
        return self

    def set_clock(self, ms):
        """The device's date and time, which run on from there."""
        self.context.clock.set_system_time(datetime.fromtimestamp(ms / 1000, UTC))
        return self

    def play(self, path):
        """Open a round or a game that is under way."""
        expect(self.open(path).box).to_be_visible()
        return self

    def button(self, name):
        """In the open dialog, if there is one."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def panel(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def rows(self, table):
        return self.page.get_by_role("table", name=table).locator("tbody tr")

    def type(self, text):
        """A line end is Enter."""
        self.page.keyboard.type(text)

    def key(self, name):
        self.page.keyboard.press(name)

    def centre(self, cell):
        box = self.page.locator(f"[data-cell='{cell}']").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, *cells, release=True):
        self.page.mouse.move(*self.centre(cells[0]))
        self.page.mouse.down()
        self.move(*cells[1:])
        if release:
            self.page.mouse.up()

    def move(self, *cells):
        for cell in cells:
            self.page.mouse.move(*self.centre(cell))

    def devtools(self):
        if FIREFOX:
            pytest.skip("Only Chromium has these tools.")
        return self.context.new_cdp_session(self.page)

    def swipe(self, *cells):
        touch = self.devtools()
        for at, (x, y) in enumerate(map(self.centre, cells)):
            kind = "touchMove" if at else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tap(self, *cells):
        for cell in cells:
            self.page.touchscreen.tap(*self.centre(cell))

    def expect_lit(self, *path):
        expect(self.page.locator("[data-step]")).to_have_count(len(path))
        for step, cell in enumerate(path, start=1):
            expect(self.page.locator(f"[data-cell='{cell}']")).to_have_attribute(
                "data-step", str(step)
            )

    def expect_words(self, *words):
        """In the order of entry, and all confirmed by the server."""
        expect(self.notepad).to_have_text(list(reversed(words)))
        expect(self.page.locator(".word.sending")).to_have_count(0)

    def shown_cells(self):
        """The cells as they lie on screen, row by row."""
        return self.page.locator(".tile").evaluate_all(
            """tiles => tiles.map(tile => [tile.getBoundingClientRect(), +tile.dataset.cell])
                .sort(([a], [b]) => Math.round(a.y - b.y) || a.x - b.x).map(([, cell]) => cell)"""
        )

    def notes(self):
        """The pitches played since this was last asked."""
        return self.page.evaluate("notes.splice(0)")

    def set_hidden(self, hidden):
        """A headless page is never in the background, so it is told that it is."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def words(self, label):
        return self.page.get_by_role("toolbar", name=label).get_by_role("button")

    def violations(self):
        """What axe finds serious on the page as it is."""
        if not AXE.exists():
            lacking("No axe-core: run `make install`.")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        return [
            (each["id"], [node["html"] for node in each["nodes"][:3]])
            for each in found
            if each["impact"] in ("serious", "critical")
        ]
