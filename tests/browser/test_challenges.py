from playwright.sync_api import expect

from tests.support.api import BOARD_A


def test_a_link_lets_a_friend_play_against_the_recorded_words(ann, visit, rounds):
    game = ann.api.game(board=BOARD_A)
    rounds.set_time_played(game, 100_000)
    ann.api.enter(game, "trap", "solar")
    ann.play(game).press("Give Up", "Give Up", "Challenge a friend")
    link = ann.dialog.get_by_label("Link", exact=True).input_value()

    ann.press("Close")
    watcher = ann.new_tab()
    watcher.page.goto(link)
    expect(watcher.main).to_contain_text("Nobody has, yet")

    bob = visit()
    bob.page.goto(link)
    bob.dialog.get_by_label("Your name").fill("Bob")
    bob.press("Play")
    expect(bob.main).to_contain_text("Ann challenges you")
    expect(bob.page.locator("[data-cell]")).to_have_count(0)
    assert bob.violations() == []
    bob.press("Take it up")
    expect(bob.main).to_contain_text("Rival: 0 words")
    rounds.set_time_played(bob.page.url, 98_500)
    bob.set_hidden(False)
    expect(bob.main).to_contain_text("Rival: 2 words")
    bob.type("trap\nquite\nsoap\npart\n")
    bob.expect_words("trap", "quite", "soap", "part")
    expect(watcher.rows("Takers")).to_have_text(["PlayingBob––"])
    bob.page.go_back()
    bob.press("Continue")
    bob.page.get_by_role("button", name="Paused").or_(bob.box).click()
    bob.expect_words("trap", "quite", "soap", "part")
    bob.press("Give Up", "Give Up")

    expect(bob.main.get_by_role("heading", name="You win with 3 points")).to_be_visible()
    expect(bob.words("Words of Bob")).to_have_text(["quite 1", "soap 1", "part 1", "trap shared 0"])
    expect(bob.words("Words of Ann")).to_have_text(["solar 2", "trap shared 0"])
    mine, theirs = (bob.words(f"Words of {name}").first.bounding_box() for name in ("Bob", "Ann"))
    assert mine["y"] == theirs["y"]
    assert mine["x"] < theirs["x"]
    assert bob.violations() == []

    expect(ann.rows("Takers")).to_have_text(["You lostBob32"])
    ann.press("Bob")
    expect(ann.dialog.get_by_label("Words of Bob")).to_contain_text("quite 1")
    assert ann.violations() == []

    bob.page.goto(link)
    expect(bob.main).to_contain_text("A replay does not count")
    bob.press("Play it again", "Give Up", "Give Up")
    expect(bob.main).to_contain_text("This was a replay, so it does not count")


def test_dictionary_words_decide_the_winner_and_the_best_word(ann, visit, live):
    game = ann.api.game(board=BOARD_A)
    ann.api.enter(game, "solar")
    ann.api.finish(game)
    challenge = ann.api.ok("POST", f"{game}/challenge")["id"]
    bob = visit(live.player("Bob"))
    attempt = bob.api.game(challenge=challenge)
    bob.api.enter(attempt, "tarpo", "lopd", "sap")
    assert bob.api.finish(attempt)["players"][0]["name"] == "Bob"
    expect(bob.open(attempt).main).to_contain_text("Ann wins with 2 points")
    expect(bob.words("Your best word")).to_have_text(["sap 1"])
    expect(ann.open(game).rows("Takers")).to_have_text(["You wonBob12"])


def test_todays_board_is_not_given_away(ann):
    game = ann.api.game(daily=True)
    ann.api.finish(game)
    expect(ann.open(game).button("High Scores")).to_be_visible()
    expect(ann.button("Challenge a friend")).to_have_count(0)
