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
    assert (again["board"], again["name"], again["remaining_ms"]) == (game["board"], "Annie", None)
    expect(ann.timer).to_be_hidden()
    ann.press("Menu")
    expect(ann.page.locator(".past-games li")).to_contain_text(["Continue", "0 points"])
    ann.follow("Title screen")
    expect(ann.main.get_by_role("link", name="Play Boggly")).to_be_visible()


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
    ann.dialog.get_by_label("1 min").check()
    expect(ann.dialog).to_contain_text("No score here yet")
    ann.key("Escape")
    ann.main.focus()
    ann.key("Enter")
    expect(ann.dialog).to_have_accessible_name("New Game")


def test_pause_hides_the_board_until_a_key_or_a_tap_and_so_does_the_background(ann):
    game = ann.api.game(board=BOARD_A)
    ann.play(game).type("trap\n")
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
        expect(ann.box).to_have_value("")
        ann.expect_words("trap")
        assert ann.api.get(game)["state"] == "playing"


def test_the_daily_board_is_one_attempt(ann):
    ann.open("/boggly").press("Daily board")
    game = game_in(ann)
    expect(ann.main).to_contain_text(f"Daily board, {ann.api.get(game)['daily']}")
    give_up(ann)
    ann.press("Menu", "Daily board")
    expect(ann.panel("All words")).to_be_visible()
    assert len(ann.api.get("/v1/games")["items"]) == 1
