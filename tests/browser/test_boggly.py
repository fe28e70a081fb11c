import re
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.api import BOARD_A


def game_in(visitor):
    expect(visitor.box).to_be_visible()
    return "/v1/games/" + visitor.page.url.rpartition("/")[2]


def give_up(visitor):
    visitor.press("Give Up", "Give Up")
    expect(visitor.panel("All words")).to_be_visible()


def test_new_game_asks_for_name_number_and_options_which_are_remembered(ann):
    expect(ann.open("/boggly").button("New Game")).to_be_visible()
    ann.key("Enter")
    expect(ann.dialog.get_by_label("Sound")).to_be_checked()
    ann.dialog.get_by_label("Name").fill("Annie")
    ann.dialog.get_by_label("Game number").fill("1997")
    ann.dialog.get_by_label("5 min").check()
    ann.dialog.get_by_label("Partial").check()
    ann.dialog.get_by_label("Sound").uncheck()
    ann.press("Start")
    game = ann.api.get(game_in(ann))
    assert (game["name"], game["number"]) == ("Annie", 1997)
    assert (game["rules"]["round_seconds"], game["rules"]["checking"]) == (300, "partial")
    expect(ann.main).to_contain_text("Game 1997")
    give_up(ann)
    expect(ann.page.locator(".headline")).to_contain_text("Game 1997")
    assert ann.notes() == []

    ann.press("Menu")
    ann.page.reload()
    ann.press("Options")
    for chosen in ("5 min", "Partial"):
        expect(ann.dialog.get_by_label(chosen)).to_be_checked()
    expect(ann.dialog.get_by_label("Sound")).not_to_be_checked()
    ann.dialog.get_by_label("Off").check()
    ann.press("Save")
    expect(ann.dialog).to_have_count(0)

    ann.follow("Game 1997")
    ann.press("Replay")
    ann.press("Start")
    again = ann.api.get(game_in(ann))
    assert (again["board"], again["name"], again["rules"]) == (
        game["board"],
        "Annie",
        game["rules"],
    )
    ann.press("Menu", "Options")
    expect(ann.dialog.get_by_label("Off")).to_be_checked()
    ann.press("Close")
    expect(ann.page.locator(".past-games li")).to_contain_text(["Continue", "0 points"])
    ann.follow("Title screen")
    ann.follow("Play Boggly")
    ann.press("New Game", "Start")
    assert ann.api.get(game_in(ann))["remaining_ms"] is None
    expect(ann.timer).to_be_hidden()
    ann.press("Menu", "Daily board")
    assert ann.api.get(game_in(ann))["name"] == "Ann"


def test_a_random_game_runs_out_and_takes_its_place_in_the_high_scores(ann, live, rounds):
    ann.open("/boggly").press("New Game")
    ann.dialog.get_by_label("2 min").check()
    ann.press("Start")
    game = game_in(ann)
    state, scout = ann.api.get(game), live.player("Scout")
    best = scout.finish(scout.game(number=state["number"]))["solution"][0]
    ann.type(best["word"] + "\n")
    ann.expect_words(best["word"])

    rounds.set_time_left(game, 500)
    ann.set_hidden(False)
    expect(ann.main).to_contain_text("Number 1 in the high scores")
    ann.press("High Scores")
    expect(ann.rows("High scores")).to_contain_text([f"1Ann{best['points']}{state['number']}"])
    expect(ann.dialog.get_by_label("Language")).to_have_value("en")
    ann.dialog.get_by_label("1 min").check()
    expect(ann.dialog).to_contain_text("No score here yet")
    ann.key("Escape")
    ann.main.focus()
    ann.key("Enter")
    expect(ann.dialog).to_have_accessible_name("New Game")


def test_pause_hides_the_board_until_a_key_or_a_tap_and_so_does_the_background(ann):
    game = ann.api.game(board=BOARD_A)
    ann.play(game).type("trap\nso")
    cover = ann.page.get_by_role("button", name="Paused")
    for pause, resume in [
        (lambda: ann.press("Pause"), lambda: ann.key("x")),
        (lambda: ann.key("Pause"), lambda: ann.key("Enter")),
        (lambda: ann.set_hidden(True), lambda: (ann.set_hidden(False), cover.click())),
    ]:
        pause()
        expect(cover).to_be_visible()
        expect(ann.page.locator(".tile")).to_have_count(0)
        expect(ann.timer).to_contain_text("Paused")
        assert ann.api.get(game)["state"] == "paused"
        resume()
        expect(ann.box).to_have_value("so")
        ann.expect_words("trap")
        assert ann.api.get(game)["state"] == "playing"


def test_the_daily_board_is_one_attempt(ann):
    ann.open("/boggly").press("Daily board")
    game = game_in(ann)
    day = date.fromisoformat(ann.api.get(game)["daily"])
    expect(ann.main).to_contain_text(f"Daily board, {day:%b} {day.day}, {day.year}")
    give_up(ann)
    expect(ann.main).not_to_contain_text("in the high scores")
    ann.press("Menu", "Daily board")
    expect(ann.panel("All words")).to_be_visible()
    assert len(ann.api.get("/v1/games")["items"]) == 1


def test_twelfth_on_the_daily_board_sees_their_place_and_the_whole_table(visit, live):
    players = [live.player(f"Pupil {number}", language="nl") for number in range(1, 14)]
    scout = live.player("Scout", language="nl")
    word = scout.finish(scout.game(daily=True))["solution"][0]["word"]
    games = [player.game(daily=True) for player in players]
    for player, game in zip(players, games, strict=True):
        player.enter(game, word)
        player.finish(game)
    twelfth = visit(players[11]).open(games[11])
    expect(twelfth.main).to_contain_text("Number 12 in the high scores")
    twelfth.press("Menu", "High Scores")
    twelfth.dialog.get_by_label("Daily").check()
    expect(twelfth.dialog.get_by_label("Language")).to_have_value("nl")
    expect(twelfth.dialog).to_contain_text("You are number 12")
    expect(twelfth.rows("High scores")).to_have_count(13)


def test_starting_the_number_of_a_paused_game_warns_before_it_unranks_it(ann):
    game = ann.api.game()
    number = ann.api.ok("POST", f"{game}/pause")["number"]
    ann.open("/boggly").press("New Game")
    ann.dialog.get_by_label("Game number").fill(str(number))
    ann.press("Start")
    expect(ann.dialog.last).to_contain_text("no longer counts for the high scores")
    ann.key("Escape")
    expect(ann.dialog).to_have_accessible_name("New Game")
    assert ann.api.get(game)["ranked"]
    ann.press("Start", "Start anyway")
    assert game_in(ann) != game
    assert not ann.api.get(game)["ranked"]


def test_a_game_has_the_same_points_and_date_in_past_games_and_in_the_high_scores(visit, live):
    # One of these is on another day than UTC, at any hour.
    zone = "Etc/GMT+12" if datetime.now(UTC).hour < 11 else "Pacific/Kiritimati"
    ann = visit(live.player("Ann"), timezone_id=zone, locale="en-US")
    game = ann.api.game(rules={"round_seconds": 300, "checking": "partial"})
    state, scout = ann.api.get(game), live.player("Scout")
    best = scout.finish(scout.game(number=state["number"]))["solution"][0]
    ann.api.enter(game, best["word"], best["word"][0] * 8)
    [sheet] = ann.api.finish(game)["players"]
    assert sheet["points"] > sheet["verified_points"] == best["points"]
    day = datetime.fromisoformat(ann.api.get(game)["ended_at"]).astimezone(ZoneInfo(zone))

    past = ann.open("/boggly").page.locator(".past-games li")
    expect(past).to_contain_text(re.compile(rf"{day:%b} {day.day}, .* {best['points']} points?$"))
    ann.press("High Scores")
    ann.dialog.get_by_label("5 min").check()
    expect(ann.dialog.locator(".mine td")).to_contain_text(
        ["Ann", str(best["points"]), f"{day.month}/{day.day}/{day:%y}"]
    )
