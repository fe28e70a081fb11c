import re
import subprocess

from playwright.sync_api import expect

from tests.support.api import BOARD_A, padded
from tests.support.processes import QUINCE


def quince_words(stack, *arguments):
    subprocess.run([*QUINCE, "words", *arguments], env=stack.env, check=True)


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
    ann.play(ann.api.game(board=padded("G R U E", "X X E N"))).type("grün\n")
    ann.expect_words("grün")
    ann.key("?")
    expect(ann.dialog).to_contain_text(re.compile("Letters in German.*Ä is AE.*ß is SS"))
    ann.press("Close", "Give Up", "Give Up")
    expect(ann.words("Near misses")).to_contain_text(["grüne from grün"])
    expect(ann.words("Your words")).to_have_text(["grün 2"])
    ann.words("Your words").click()
    expect(ann.page.locator(".word-card")).to_contain_text("No definition here")
    expect(ann.page.get_by_role("link", name="Wiktionary")).to_have_attribute(
        "href", "https://en.wiktionary.org/wiki/gr%C3%BCn"
    )


def test_about_has_each_lists_licence(ann, live):
    ann.open().press("About")
    ann.dialog.get_by_text("Licence: English").click()
    expect(ann.dialog.locator("details[open] pre")).to_have_text(
        live.get("/v1/languages/en")["licence"]
    )


def test_an_imported_list_has_no_common_words_and_its_game_outlives_it(
    visit, live, stack, tmp_path
):
    words = tmp_path / "words.txt"
    words.write_text("trap\nsoap\nsolar\nquite\nmech\ndent\n")
    quince_words(
        stack, "import", str(words), "--language", "zz", "--like", "en", "--name", "Spelling"
    )
    ann = visit(live.player("Ann", language="zz"))
    ann.play(ann.api.game(board=BOARD_A)).type("trap\n")
    ann.expect_words("trap")
    quince_words(stack, "remove", "zz", "--yes")
    ann.page.reload()
    ann.page.get_by_role("button", name="Paused").or_(ann.box).click()
    expect(ann.box).to_be_visible()
    ann.type("soap\n")
    ann.expect_words("trap", "soap")
    ann.press("Give Up", "Give Up")
    expect(ann.panel("Your review")).to_contain_text("of the words: 2 of")
    expect(ann.panel("Your review")).not_to_contain_text("common")
