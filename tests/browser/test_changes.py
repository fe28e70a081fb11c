"""Each change to a channel, in each phase, on each role's screen, live and after a reload."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG


@dataclass(frozen=True)
class Change:
    make: Callable[[], object]
    line: str
    """What everyone is told."""
    shows: str = ""
    hides: str = ""
    lasts: bool = True
    """Whether it is still so once the rest of the table has been walked."""


def changes(channel, host, bob, cat, dan, phase):
    def patch(**body):
        return lambda: host.ok("PATCH", channel, body)

    def seat(**body):
        return lambda: host.ok("PATCH", f"{channel}/players/{dan.id}", body)

    # Bob has the 2 points of round 1, and one word in round 2.
    doing = "ready" if phase == "waiting" else "1 word"
    total = 3 if phase == "review" else 2
    return [
        Change(lambda: bob.leave(channel), "Bob left.", "3 seated", lasts=False),
        Change(
            lambda: bob.join(channel), "Bob joined.", f"Bob{doing} · {total} in total", lasts=False
        ),
        Change(patch(rules={"wrap": True}), "Lee changed the rules: Edges wrap.", "Edges wrap"),
        Change(patch(house_players=["novice"]), "Lee set 1 house player", "1 house player"),
        Change(patch(locked=True), "Lee locked the channel", "Locked"),
        Change(patch(name="Friday"), "Lee renamed the channel to Friday.", "Friday"),
        Change(
            lambda: host.ok("DELETE", f"{channel}/totals"),
            "Lee reset the totals.",
            "",
            "2 in total",
        ),
        Change(
            lambda: bob.ok("PATCH", "/v1/me", {"name": "Rob"}),
            "Bob is now called Rob.",
            f"Rob{doing}",
        ),
        Change(patch(teams=["Red", "Blue"]), "Lee set the teams: Red, Blue.", "Red", lasts=False),
        Change(seat(team="Blue"), "", "Dan Blue", lasts=False),
        Change(seat(team="Red"), "", "Dan Red", "Dan Blue", lasts=False),
        Change(patch(teams=[]), "Lee ended the teams.", hides="Dan Red"),
        Change(seat(name="Don"), "A player is now called Don.", hides="Dan"),
        Change(
            lambda: host.ok("DELETE", f"{channel}/players/{dan.id}"),
            "Lee removed a player.",
            hides="Dan|Don",
        ),
        Change(patch(host=cat.id), "Cat is the host now.", "hosted by Cat", "hosted by Lee"),
    ]


def expect_state(visitor, *changes, line=""):
    """In one look at the page, because the trips to the browser are what take the time."""
    page = visitor.page.locator("body", has_text=line or None)
    main = page.locator("main")
    for change in changes:
        if change.shows:
            main = main.filter(has_text=re.compile(re.escape(change.shows)))
        if change.hides:
            main = main.filter(has_not_text=re.compile(change.hides))
    expect(main).to_have_count(1)


def reload_together(pages):
    for visitor in pages:
        visitor.page.reload(wait_until="commit")


@pytest.fixture
def pages(visit, live):
    """A host with no seat, a player and a watcher."""
    return visit(live.player("Lee")), visit(live.player("Ann"), **PHONE), visit(live.player("Wes"))


@pytest.mark.parametrize("phase", ["waiting", "playing", "scoring", "review"])
def test_every_change_reaches_every_screen(pages, live, rounds, phase):
    host, ann, _ = pages
    bob, cat, dan = map(live.player, ["Bob", "Cat", "Dan"])
    players = [ann.api, bob, cat, dan]
    channel = host.api.channel([BOARD_A], LONG)
    for player in players:
        player.join(channel)
    rounds.advance(channel, "playing")
    bob.enter(channel, "solar")
    rounds.advance(channel, "review")
    if phase == "waiting":
        for player in players:
            player.leave(channel)
        rounds.advance(channel, "idle")
        for player in players:
            player.join(channel)
    else:
        rounds.advance(channel, "playing")
        bob.enter(channel, "trap", number=2)

    watch = channel.replace("/v1/channels", "/watch")
    for visitor, address in zip(pages, [watch, channel, watch], strict=True):
        expect(visitor.open(address).main).to_contain_text("hosted by Lee")
    if phase == "review":
        rounds.advance(channel, "review")
        for visitor in pages:
            expect(visitor.main).to_contain_text("Bob1 word · 3 in total")

    table = changes(channel, host.api, bob, cat, dan, phase)
    with rounds.scoring(channel) if phase == "scoring" else nullcontext():
        for change in table:
            change.make()
            for visitor in pages:
                expect_state(visitor, change, line=change.line)
        for reloaded in (False, True):
            if reloaded:
                reload_together(pages)
            for visitor in pages:
                expect_state(visitor, *(change for change in table if change.lasts))
                expect(visitor.button("Host")).to_have_count(0)
                if phase == "review":
                    expect(visitor.rows("Standings").first).to_have_text("1Rob110")
        assert live.get(channel)["phase"] == phase

        cat.ok("DELETE", f"{channel}/players/{ann.api.id}")
        for _ in ("live", "reloaded"):
            expect(ann.main).to_contain_text("The host has removed you")
            expect(ann.main).not_to_contain_text("Join")
            ann.page.reload()

        expect(ann.main).to_contain_text("Friday")
        cat.ok("DELETE", channel)
        for visitor in pages:
            expect(visitor.main.locator("h1")).to_have_text("This channel has closed")
        reload_together(pages)
        for visitor in pages:
            expect(visitor.main).to_contain_text("This channel has closed, or")
