from playwright.sync_api import expect

from tests.support.api import padded


def test_boggly_is_played_in_the_language_chosen_and_on_a_board_made_to_order(ann):
    with ann.open("/boggly").page.expect_response("**/v1/me"):
        ann.page.get_by_label("Language").select_option("nl")
    ann.press("New Game")
    ann.dialog.get_by_text("A board made to order").click()
    ann.dialog.get_by_label("Words on the board").select_option("rich")
    ann.press("Start")
    expect(ann.main).to_contain_text("A board made to order")
    [game] = ann.api.get("/v1/games")["items"]
    assert (game["language"], game["rules"]["density"], game["number"]) == ("nl", "rich", None)


def test_results_show_a_word_as_its_language_spells_it(visit, live):
    ann = visit(live.player("Ann", language="de"))
    ann.play(ann.api.game(board=padded("G R U E", "X X X N"))).type("grün\n")
    ann.expect_words("gruen")
    ann.press("Give Up", "Give Up")
    expect(ann.words("Your words")).to_have_text(["grün 2"])


def test_about_has_each_lists_licence(ann, live):
    ann.open().press("About")
    ann.dialog.get_by_text("Licence: English").click()
    expect(ann.dialog.locator("details[open] pre")).to_have_text(
        live.get("/v1/languages/en")["licence"]
    )
