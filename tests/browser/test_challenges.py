from playwright.sync_api import expect

from tests.support.api import BOARD_A


def test_a_link_lets_a_friend_play_against_the_recorded_words(ann, visit, rounds):
    game = ann.api.game(board=BOARD_A)
    rounds.set_time_played(game, 100_000)
    ann.api.enter(game, "trap", "solar")
    ann.play(game).press("Give Up", "Give Up", "Challenge a friend")
    link = ann.dialog.get_by_label("Link", exact=True).input_value()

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
    bob.press("Give Up", "Give Up")

    expect(bob.main.get_by_role("heading", name="You win with 3 points")).to_be_visible()
    expect(bob.words("Words of Bob")).to_have_text(["quite 1", "soap 1", "part 1", "trap shared 0"])
    expect(bob.words("Words of Ann")).to_have_text(["solar 2", "trap shared 0"])
    mine, theirs = (bob.words(f"Words of {name}").first.bounding_box() for name in ("Bob", "Ann"))
    assert mine["y"] == theirs["y"]
    assert mine["x"] < theirs["x"]
    assert bob.violations() == []

    ann.page.reload()
    expect(ann.rows("Takers")).to_have_text(["WonBob32"])


def test_todays_board_is_not_given_away(ann):
    game = ann.api.game(daily=True)
    ann.api.finish(game)
    ann.open(game).press("Challenge a friend")
    expect(ann.notices).to_contain_text("Others are still playing this board.")
    assert ann.api.get(game)["offered_as"] is None
