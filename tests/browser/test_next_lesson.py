"""A class's channel when things change: its words, its pupils, its week."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.test_setting_up import made_channel
from tests.live.channels.test_lessons import LONG as LONG_WORDS
from tests.lobby.test_workbook import sheets
from tests.support.api import id_of
from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG
from tests.support.processes import wait_for


def test_words_given_to_a_class_later_play_as_if_it_was_made_with_them(ann):
    ann.open("/channels").press("New channel")
    ann.dialog.get_by_label("Class", exact=True).check()
    ann.dialog.get_by_label("Focus words").fill("\n".join(LONG_WORDS))
    expect(ann.dialog).to_contain_text("about 6 rounds, or 12 min of play")
    ann.dialog.get_by_label("Focus words").fill("")
    expect(ann.dialog).to_contain_text("Match of 3 roundsTables of 5")
    ann.press("Create")
    channel = made_channel(ann)
    ann.follow("Back to the channel")
    ann.press("Host", "Change rules")
    ann.page.get_by_text("Bring your own words").click()
    ann.page.get_by_label("Focus words").fill("\n".join(LONG_WORDS))
    expect(ann.page.get_by_text("about 6 rounds")).to_be_visible()
    ann.press("Save")
    expect(ann.dialog).to_have_count(0)
    state = ann.api.get(channel)
    rules = [state["rules"][it] for it in ("shared_words", "table_size", "rounds")]
    assert (rules, state["whole_list"]) == (["score", None, 6], True)

    ann.press("Host")
    ann.follow("Worksheet")
    printed = ann.page.locator(".worksheet-answers b")
    expect(ann.panel("Find the words")).to_contain_text("of your focus words are hidden here")
    expect(ann.panel("Find the words").locator(".worksheet-board span")).to_have_count(25)
    first, address = set(printed.all_inner_texts()), ann.page.url
    ann.press("New 5×5 board")
    expect(ann.page).not_to_have_url(address)
    expect(printed.filter(has_text=min(first))).to_have_count(0)
    expect(printed.first).to_be_visible()
    assert first.isdisjoint(printed.all_inner_texts())
    assert first | set(printed.all_inner_texts()) <= set(LONG_WORDS)


def test_a_pupil_who_left_can_be_renamed_and_removed_and_the_class_locked(ann, visit, live, rounds):
    bob, cy = live.player("Bob"), live.player("Cy")
    channel = rounds.channel(ann.api, bob, cy, rounds=3)
    rounds.advance(channel, "review")
    bob.leave(channel)
    cy.leave(channel)
    wall = ann.new_tab().open(f"/project/{id_of(channel)}")
    wall.press("How to join")
    code = wall.page.locator(".projector-code")
    old = code.inner_text()

    def act_on(name, action):
        ann.page.get_by_role("group", name=name).get_by_role("button", name=action).click()

    ann.open(channel).press("Host")
    act_on("Bob", "Rename")
    ann.page.get_by_label("New name").fill("Robert")
    ann.key("Enter")
    expect(ann.page.get_by_role("group", name="Robert")).to_be_visible()
    act_on("Robert", "Remove")
    question = ann.page.get_by_role("dialog", name="Remove?")
    question.locator(".primary").click()
    expect(code).not_to_have_text(old)
    expect(ann.page.locator("body")).not_to_contain_text("Robert")
    new = code.inner_text()

    live.player("Dan").join(channel)
    act_on("Dan", "Remove")
    question.get_by_label("Lock against newcomers").check()
    question.locator(".primary").click()
    expect(wall.main).to_contain_text("Nobody else can join.")
    assert live.problem("GET", f"/v1/codes/{new}") == (404, "not_found")
    back = visit(cy).open()
    back.page.get_by_label("Have a code?").fill(ann.api.ok("POST", f"{channel}/code")["code"])
    back.press("Go")
    wait_for(lambda: cy.get(channel)["me"]["joined"], "a seat")


def test_a_match_ends_when_the_host_says_and_a_double_tap_starts_no_other(ann, live, rounds):
    channel = rounds.channel(ann.api, live.player("=Bob"), rounds=2)
    ann.api.enter(channel, "solar")
    rounds.advance(channel, "review")
    ann.open(f"/project/{id_of(channel)}")
    expect(ann.button("End the match")).to_be_visible()
    ann.press("End the match", "End the match")
    expect(ann.page.locator("[data-rank='1']")).to_contain_text("Ann")
    ann.press("How to join")
    expect(ann.page.locator(".projector-code")).to_be_visible()

    ann.api.ok("PATCH", channel, {"rules": {"rounds": 1}})
    ann.press("Next match", "End round", "End round")
    # The second tap comes as soon as the next button has taken the first one's place.
    ann.page.evaluate(
        """() => new MutationObserver((_, watcher) => {
            const next = [...document.querySelectorAll("button")]
                .find(button => button.textContent === "Next match");
            if (next) watcher.disconnect(), next.click();
        }).observe(document.body, {childList: true, subtree: true, characterData: true})"""
    )
    ann.press("Show the podium")
    expect(ann.button("Next match")).to_be_enabled()
    state = live.get(channel)
    assert (state["phase"], state["match"]["number"]) == ("finished", 2)

    ann.follow("Report")
    with ann.page.expect_download() as saving:
        ann.press("Download for Excel")
    assert saving.value.suggested_filename == "Test match 2.xlsx"
    players = sheets(saving.value.path().read_bytes())["Players"]
    assert [(row[0], row[2]) for row in players[1:]] == [("Ann", 1), ("=Bob", 1)]


def test_a_start_months_away_shows_as_each_readers_own_date_until_it_is_near(visit, live):
    host = visit(live.player("Lee"), timezone_id="Europe/Berlin")
    guest = visit(live.player("Ann"), timezone_id="Asia/Tokyo", **PHONE)
    start = (datetime.now(ZoneInfo("Europe/Berlin")) + timedelta(days=60)).replace(
        hour=19, minute=30, second=0, microsecond=0
    )
    host.open("/channels").press("New channel")
    host.dialog.get_by_text("Start at a set time").click()
    host.dialog.get_by_label("Date and time").fill("2020-01-01T10:00")
    host.press("Create")
    expect(host.dialog.get_by_role("alert")).to_contain_text("That time has passed")
    host.dialog.get_by_label("Date and time").fill(f"{start:%Y-%m-%dT%H:%M}")
    host.press("Create")
    channel = made_channel(host)
    assert datetime.fromisoformat(live.get(channel)["starts_at"]) == start

    reads = []
    guest.page.on("request", lambda it: it.url.endswith(channel) and reads.append(it))
    there = start.astimezone(ZoneInfo("Asia/Tokyo"))
    date = re.compile(rf"{there:%a, %b} {there.day} {there.hour}:30\sAM")
    expect(guest.open(channel).page.locator("time.timer")).to_have_text(date)
    expect(guest.main).to_contain_text("Play starts by itself")
    assert guest.violations() == []
    assert len(reads) <= 2
    soon = datetime.now(UTC) + timedelta(minutes=10)
    host.api.ok("PATCH", channel, {"starts_at": soon.isoformat(), "rules": LONG})
    expect(guest.timer).to_contain_text("Starts in9:")
