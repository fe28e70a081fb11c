"""Daily puzzles. Their boards are set beforehand, and the browser's date is held still."""

from datetime import datetime

import pytest
import redis
from playwright.sync_api import expect

from quince.live import channels
from quince.live.core.connection import Store
from quince.live.core.keys import key
from tests.support.browser import PHONE

TWELVE_WORDS = "T R A P X X I N Z Z Z T J J J J"
ONLY_RAIN = "R A I N Z Z T Z J J J J X X X X"


@pytest.fixture
def deal(stack):
    def deal(tiles, *days, language="en"):
        with redis.Redis.from_url(stack.redis.url) as client:
            client.hset(key("puzzle_boards", language=language), mapping=dict.fromkeys(days, tiles))

    return deal


def set_time(visitor, time):
    visitor.page.clock.set_fixed_time(datetime.fromisoformat(time))


def game_in(visitor):
    expect(visitor.box).to_be_visible()
    return "/v1/games/" + visitor.page.url.rpartition("/")[2]


def test_a_first_visitor_clears_a_puzzle_on_a_phone_and_shares_no_word_of_it(visit, deal):
    deal(TWELVE_WORDS, "2024-02-29")
    ann = visit(timezone_id="UTC", locale="en-US", **PHONE)
    page = ann.page
    set_time(ann, "2024-02-29T12:00Z")
    ann.open().follow("Daily puzzle")
    ann.dialog.get_by_label("Your name").fill("Ann")
    ann.press("Play")
    left = ann.rows("Words left, by length").get_by_role("cell")
    expect(left).to_have_text(["9", "3"])
    expect(page.locator(".spent")).to_have_count(9)
    expect(ann.button("Hint")).to_be_in_viewport(ratio=1)

    ann.swipe(0, 1, 2, 3)
    expect(ann.message).to_have_text("TRAP found. 11 to go")
    ann.swipe(3, 2, 6, 1)
    ann.swipe(3, 6, 1, 2)
    expect(ann.message).to_have_text("PIRA is not in the dictionary")
    expect(ann.announcer).not_to_contain_text("PIRA added")
    ann.swipe(7, 6, 3, 2)
    expect(ann.message).to_have_text("NIPA is a bonus word")
    expect(ann.words("Bonus words")).to_have_text(["nipa"])
    expect(left).to_have_text(["7", "3"])

    expect(page.locator("[data-starts]")).to_have_count(0)
    ann.press("Show starts")
    page.reload()
    expect(page.locator("[data-cell='0']")).to_have_attribute("data-starts", "3")
    ann.words("4 letters").first.click()
    ann.expect_lit(3, 2, 6, 1)
    expect(page.locator(".meaning")).to_be_visible()

    ann.context.set_offline(True)
    ann.type("paint\ntria\ntrain\n")
    expect(ann.words("Waiting for the network")).to_have_count(3)
    ann.context.set_offline(False)
    expect(left).to_have_text(["7", "1"])
    expect(ann.message).to_have_text("TRIA is not in the dictionary")
    ann.type("trait\n")
    expect(ann.message).to_have_text("TRAIT was the last with 5 letters!")

    other = ann.new_tab().play("/puzzle")
    other.type("pain\npant\npart\npint\nrant\ntrip\n")
    expect(other.message).to_have_text("TRIP found. 1 to go")
    other.page.close()
    ann.set_hidden(False)
    expect(left).to_have_text(["1", "all found"])
    expect(page.locator(".tile:not(.spent)")).to_have_text(["R", "A", "I", "N"])

    for shown in ("R", "RA", "RAI", "RAIN"):
        ann.press("Hint")
        expect(page.locator(".slots")).to_have_text(shown)
        expect(page.locator(".tile.hinted")).to_have_text(list(shown))
    assert ann.violations() == []
    ann.press("Enter it")
    expect(page.locator(".cheering .headline")).to_contain_text("Solved!")
    expect(ann.main).to_contain_text("1 day in a row")
    ann.press("Share")
    expect(ann.dialog.get_by_label("Your result")).to_have_value(
        "Quince puzzle, Feb 29, 2024 · English\n"
        "🟨🟨🟨🟨🟨 · 12 of 12 words · 1 bonus word · 4 hints\n"
        f"{ann.url}/#/puzzle/en/2024-02-29"
    )

    page.go_back()
    expect(page.get_by_role("link", name="Daily puzzle")).to_contain_text("Solved · 1 day in a row")


def test_the_calendar_opens_a_missed_day_which_mends_the_streak_unless_given_up(visit, live, deal):
    deal(ONLY_RAIN, "2024-04-28", "2024-04-29", "2024-04-30", "2024-05-01")
    ann = visit(live.player("Ann"), timezone_id="UTC", locale="en-US", **PHONE)
    for day in ("2024-04-29", "2024-05-01"):
        ann.api.enter(ann.api.game(preset="puzzle", day=day), "rain")
    set_time(ann, "2024-05-02T12:00Z")
    streak = ann.open("/puzzles").page.locator(".highlights dd").first
    expect(streak).to_have_text("1")
    expect(ann.panel("Calendar").get_by_role("link")).to_have_text(["1", "2"])
    ann.press("Previous month")
    ann.follow("April 30, 2024: Not begun")
    expect(ann.box).to_be_visible()
    ann.type("rain\n")
    expect(ann.main).to_contain_text("Solved, with no hints!")

    ann.page.go_back()
    expect(streak).to_have_text("3")
    ann.follow("April 28, 2024: Not begun")
    ann.press("Give up", "Give up")
    expect(ann.words("Words that you missed")).to_have_text(["rain"])
    ann.page.go_back()
    expect(ann.page.get_by_role("link", name="April 28, 2024: Not solved")).to_be_visible()
    expect(streak).to_have_text("3")
    assert ann.violations() == []
    assert ann.page.evaluate("document.body.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("zone", "first_second", "last_second", "midnight", "days"),
    [
        ("Etc/GMT+12", "2024-12-31T12:00Z", "2025-01-01T11:59:59Z", "2025-01-01T12:00Z",
         ("2024-12-31", "2025-01-01")),
        ("Pacific/Kiritimati", "2024-12-30T10:00Z", "2024-12-31T09:59:59Z", "2024-12-31T10:00Z",
         ("2024-12-31", "2025-01-01")),
        ("Europe/Berlin", "2024-10-26T22:00Z", "2024-10-27T22:59:59Z", "2024-10-27T23:00Z",
         ("2024-10-27", "2024-10-28")),
        ("America/Santiago", "2024-09-08T04:00Z", "2024-09-09T02:59:59Z", "2024-09-09T03:00Z",
         ("2024-09-08", "2024-09-09")),
    ],
    ids=["UTC-12", "UTC+14", "a day of 25 hours", "a day of 23 hours that begins at one"],
)  # fmt: skip
def test_the_day_turns_at_the_players_own_midnight(
    visit, live, deal, zone, first_second, last_second, midnight, days
):
    deal(ONLY_RAIN, *days)
    ann = visit(live.player("Ann"), timezone_id=zone)
    set_time(ann, first_second)
    game = game_in(ann.open("/puzzle"))
    assert ann.api.get(game)["day"] == days[0]

    set_time(ann, last_second)
    ann.page.clock.run_for(500)
    expect(ann.main).not_to_contain_text("A new day")
    set_time(ann, midnight)
    ann.follow("Today’s puzzle")
    expect(ann.page).not_to_have_url(f"{ann.url}/#/game/{game.rpartition('/')[2]}")
    assert ann.api.get(game_in(ann))["day"] == days[1]
    assert ann.api.get(game)["state"] == "playing"


def test_the_title_screen_leads_to_what_was_begun_and_to_where_others_play(
    visit, live, stack, deal
):
    for each in live.get("/v1/channels?limit=50&language=en")["items"]:
        if each["player_count"] > 20:  # Another test's crowd, which no channel might outnumber.
            channels.close(Store.connect(stack.redis.url), each["id"])
    deal(TWELVE_WORDS, "2024-07-01", "2024-07-02")
    ann = visit(live.player("Ann"), timezone_id="America/New_York", locale="en-US")
    ann.api.enter(ann.api.game(preset="puzzle", day="2024-07-02"), "trap", "rain")
    yesterday = ann.api.game(preset="puzzle", day="2024-07-01")
    ann.api.channel(name="Family night")
    # Only the busiest are shown, so this one outnumbers any that another test has left behind.
    most = max(
        each["player_count"] for each in live.get("/v1/channels?limit=50&language=en")["items"]
    )
    crowd = [live.player(f"Pupil {number}") for number in range(most + 1)]
    busy = crowd[0].channel(
        rules={"start_seconds": 600, "max_players": 200}, name="The busy one", private=False
    )
    for player in crowd:
        player.join(busy)
    asked = []
    ann.page.on("request", lambda request: "/v1/" in request.url and asked.append(request.url))
    set_time(ann, "2024-07-03T01:00Z")

    expect(ann.open().page.get_by_role("link", name="Daily puzzle")).to_contain_text("2 of 12")
    expect(ann.panel("Your channels")).to_contain_text("Family night")
    expect(ann.panel("Playing now").get_by_role("link").first).to_contain_text("The busy one")
    expect(ann.panel("For you").get_by_role("listitem")).to_contain_text(
        ["Puzzle, Jul 1, 2024 0 of 12 words", "Daily board"]
    )
    assert len(asked) <= 6
    crowd[0].ok("DELETE", busy)
    ann.follow("Puzzle, Jul 1, 2024")
    assert game_in(ann) == yesterday
    expect(ann.open("/boggly").main).to_contain_text("Next daily board: Wed 8:00 PM")


def test_a_puzzle_in_another_language_leads_to_its_own_calendar(visit, live, deal):
    deal("H A U S X X X X X X X X X X X X", "2024-06-05", language="de")
    ann = visit(live.player("Ann"), timezone_id="UTC", locale="en-US")
    set_time(ann, "2024-06-05T12:00Z")
    ann.play("/puzzle/de/2024-06-05")
    while not ann.api.get(game := "/v1/games/" + ann.page.url.rpartition("/")[2])["solved"]:
        hint = ann.api.ok("POST", f"{game}/hint")
        if len(hint["letters"]) == hint["length"]:
            ann.api.enter(game, hint["letters"])
    ann.set_hidden(False)

    ann.follow("Calendar")
    for _ in ("live", "reloaded"):
        expect(ann.page.locator(".highlights dd").first).to_have_text("1")
        expect(ann.page.get_by_role("link", name="June 5, 2024: Solved")).to_be_visible()
        expect(ann.main.get_by_label("Language")).to_have_value("de")
        ann.page.reload()
    assert ann.api.get("/v1/me")["language"] == "en"


def test_days_that_were_only_looked_at_stop_no_new_game(visit, live, deal):
    days = [f"2024-08-{number:02}" for number in range(1, 23)]
    deal(ONLY_RAIN, *days)
    ann = visit(live.player("Ann"))
    for day in days[:-2]:
        ann.api.game(preset="puzzle", day=day)
    for day in days[-2:]:
        ann.play(f"/puzzle/en/{day}").press("Puzzles")
    ann.open("/boggly").press("New Game", "Start")
    expect(ann.box).to_be_visible()
