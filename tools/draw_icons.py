"""Draws the app's icons from quince.svg: `python -m tools.draw_icons`. It needs Chromium."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import find_chromium

PUBLIC = Path(__file__).parents[1] / "clients" / "web" / "public"
TRAY = "#2f4a35"
# A name, its pixels, its ground, and the picture's share of a side. A mask may cut a maskable icon
# to a circle of 80%, and iOS paints a clear ground black.
ICONS = [
    ("plain", 192, "transparent", 100),
    ("plain", 512, "transparent", 100),
    ("maskable", 512, TRAY, 64),
    ("apple-touch", 180, TRAY, 76),
]


def main() -> None:
    picture = (PUBLIC / "quince.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium(playwright)).new_page()
        for name, side, ground, share in ICONS:
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f"<style>html {{ background: {ground} }}"
                f" svg {{ position: fixed; inset: 0; margin: auto; width: {share}% }}</style>"
                + picture
            )
            page.screenshot(path=PUBLIC / "icons" / f"{name}-{side}.png", omit_background=True)


if __name__ == "__main__":
    main()
