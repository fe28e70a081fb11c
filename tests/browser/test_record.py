"""Profiles, the leaderboard and ratings."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG
from tests.support.groups import with_account
from tests.support.processes import wait_for

RICH_BOARD = list("RSCLSDEIAEGNTRPIAESOLMIDC")


def archived(player, count):
    wait_for(lambda: len(player.get("/v1/me/history")["items"]) == count, "the archivist")


def test_a_profile_charts_games_leads_to_each_and_can_be_taken_away(ann):
    expect(ann.open("/me").main).to_contain_text("Nothing yet")
    for words in (["rap"], ["trap", "solar", "quite", "soap", "part", "pole"]):
        game = ann.api.game(board=BOARD_A)
        ann.api.enter(game, *words)
        ann.api.finish(game)
    archived(ann.api, 2)
    last, first = (
        round(100 * each["common_found"] / each["common_total"])
        for each in ann.api.get("/v1/me/history")["items"]
    )
    ann.open("/boggly").follow("Your profile")
    chart = ann.panel("Common words found").get_by_role("img")
    expect(chart).to_have_accessible_name(f"From {first}% to {last}%")
    expect(ann.panel("Personal bests")).to_contain_text("Words on one board6")
    expect(ann.panel("Best words")).to_contain_text("solar")
    assert ann.violations() == []
    ann.panel("History").get_by_role("link").first.click()
    expect(ann.words("Your words")).to_have_count(6)

    ann.press("Your player: Ann", "Delete my player")
    expect(ann.dialog.last).to_contain_text("out of every past result")
    with ann.page.expect_download() as saved:
        ann.dialog.last.get_by_role("button", name="Download my data").click()
    export = json.loads(Path(saved.value.path()).read_bytes())
    assert export["history"][1]["words"] == ["rap"]


def test_rated_rounds_reach_the_profile_and_the_leaderboard(ann, live, visit, rounds):
    bob = live.at("198.51.100.7").player("Bob")
    with_account(ann.api, "änn")
    channel = ann.api.channel([], LONG | {"rated": True})
    for player in (ann.api, bob):
        player.join(channel)
    for number in range(1, 11):
        rounds.advance(channel, "playing")
        words = rounds.solution(channel)
        ann.api.enter(channel, *words[:3], number=number)
        bob.enter(channel, *words[:1], number=number)
        rounds.advance(channel, "review")
    rounds.advance(channel, "playing")
    archived(ann.api, 10)
    rating = ann.api.get("/v1/me/stats")["rating"]["value"]

    ann.open("/me").panel("History").get_by_role("link").first.click()
    sheet = next(each for each in live.results(channel, 10)["players"] if each["name"] == "Ann")
    moved = sheet["rating"]["after"] - sheet["rating"]["before"]
    expect(ann.rows("Standings").first).to_contain_text(f"{rating} {moved:+}")
    expect(ann.page).to_have_url(
        f"{ann.url}/#{channel.replace('/v1/channels', '/channel')}/rounds/10"
    )

    stranger = visit(**PHONE).open("/leaderboard")
    expect(stranger.rows("Leaderboard")).to_have_text([f"1änn Ann{rating}10"])
    stranger.follow("änn")
    expect(stranger.panel("Rating")).to_contain_text("10 rated rounds")
    expect(stranger.panel("History").get_by_role("listitem")).to_have_count(10)
    expect(stranger.panel("History").get_by_role("link")).to_have_count(0)
    assert stranger.violations() == []
    stranger.page.go_back()
    stranger.main.get_by_label("Language").select_option("de")
    expect(stranger.main).to_contain_text("Nobody is listed yet")
    expect(stranger.open("/profile/nobody").main).to_contain_text("Nobody has that username")


def test_the_history_names_channels_gives_earned_places_and_links_to_what_is_there(
    ann, live, rounds
):
    bob = live.player("Bob")
    for name, words in (("Closed", ["trap"]), ("Silent", []), ("Club", ["solar"])):
        channel = ann.api.channel(rules=LONG, name=name)
        for player in (ann.api, bob):
            player.join(channel)
        rounds.advance(channel, "playing")
        if words:
            ann.api.enter(channel, *words)
        rounds.advance(channel, "review")
        rounds.advance(channel, "playing")
        if name == "Closed":
            ann.api.ok("DELETE", channel)
    archived(ann.api, 3)
    history = ann.open("/me").panel("History")
    titles = ["Club · Place 1 of 2", "Silent", "Round · Place 1 of 2"]
    expect(history.locator("strong")).to_have_text(titles)
    expect(history.get_by_role("link").locator("strong")).to_have_text(titles[:2])


def test_a_solo_game_has_the_points_that_its_other_lists_give_and_one_find_is_not_none(ann):
    game = ann.api.game(board=RICH_BOARD)
    ann.api.enter(game, "dies", "rscls")
    [sheet] = ann.api.finish(game)["players"]
    assert sheet["points"] > sheet["verified_points"] == 1
    archived(ann.api, 1)
    expect(ann.open("/me").panel("History").locator(".score")).to_have_text("1 point")
    expect(ann.page.locator(".highlights")).to_contain_text(re.compile(r"0\.\d%"))


def test_an_account_hides_its_profile_and_shows_it_again(ann, live):
    with_account(ann.api, "shy")
    switch = ann.open("/me").main.get_by_label("Hide my profile")
    switch.check()
    expect(ann.main).to_contain_text("Only you can see your profile")
    assert live.problem("GET", "/v1/profiles/shy")[0] == 404
    ann.page.reload()
    switch.uncheck()
    ann.follow("shy")
    expect(ann.main).to_contain_text("No games yet")


def test_a_host_rates_a_channel_and_a_solvers_sheet_is_explained(ann, live, rounds):
    ann.open("/channels").press("New channel")
    for depth in (0, 1):
        ann.dialog.locator("details:has([name=rated]) > summary").nth(depth).click()
    ann.dialog.get_by_label("Rated").check()
    with ann.page.expect_response("**/v1/channels") as made:
        ann.press("Create")
    channel = f"/v1/channels/{made.value.json()['id']}"
    expect(ann.button("Copy")).to_be_visible()
    ann.press("Close", "Help")
    expect(ann.dialog).to_contain_text("Rounds are rated")
    ann.press("Close")

    solver = live.player("Solver")
    for player in (ann.api, solver):
        player.join(channel)
    rounds.advance(channel, "playing")
    # Only a board with many rare words can show a solver up.
    while len(words := rounds.solution(channel)) < 200:
        for player in (ann.api, solver):
            player.join(channel)  # Or else their seats would lapse after two silent rounds.
        rounds.advance(channel, "review")
        rounds.advance(channel, "playing")
    number = live.get(channel)["round"]["number"]
    for start in range(0, len(words), 100):
        solver.enter(channel, *words[start : start + 100], number=number)
    ann.api.enter(channel, words[0], number=number)
    rounds.advance(channel, "review")
    expect(ann.rows("Standings").last).to_contain_text("Set aside")
    expect(ann.main).to_contain_text("cancels nobody")


def test_missed_words_have_meanings_and_a_board_on_which_to_find_them(visit, live):
    ann = visit(live.player("Ann"), **PHONE)
    expect(ann.open("/practice").main).to_contain_text("None yet")
    only_rain = list("RAINZZTZJJJJXXXX")
    for _ in range(2):
        ann.api.finish(ann.api.game(board=only_rain, rules={"min_length": 4}))
    archived(ann.api, 2)
    ann.set_hidden(False)
    rows = ann.panel("Words you keep missing").get_by_role("listitem")
    expect(rows).to_contain_text(["rain missed 2 times"])
    expect(rows.locator(".meaning")).to_contain_text("water")
    ann.press("Practise these words")
    expect(ann.main).to_contain_text("0 of 1 words")
    ann.type("rain\n")
    expect(ann.main).to_contain_text("Solved, with no hints!")
