"""One player in several tabs and on several devices."""

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE


def test_two_devices_agree_on_a_games_words_clock_and_end(ann, visit):
    game = ann.api.game(board=BOARD_A, rules={"deletable": True})
    phone = visit(ann.api, **PHONE).play(game)
    ann.play(game).type("trap\nsoap\n")
    phone.expect_words("trap", "soap")  # By its timer. A return to the tab spares the wait below.
    phone.notepad.get_by_text("soap").tap()
    phone.button("Remove").tap()
    phone.expect_words("trap")
    ann.set_hidden(False)
    ann.expect_words("trap")

    with phone.page.expect_response("**/pause"):
        phone.press("Menu")
    ann.set_hidden(False)
    expect(ann.timer).to_contain_text("Paused")
    ann.api.finish(game)
    ann.set_hidden(False)
    expect(ann.panel("All words")).to_be_visible()


def test_a_word_entered_again_before_its_removal_elsewhere_is_heard_of_is_saved(ann):
    game = ann.api.game(board=BOARD_A, rules={"deletable": True})
    ann.play(game).type("trap\n")
    ann.expect_words("trap")
    ann.page.route(f"**{game}", lambda route: route.abort())
    ann.api.ok("DELETE", f"{game}/words/trap")
    with ann.page.expect_response("**/words"):
        ann.type("trap\n")
    assert [each["word"] for each in ann.api.get(game)["words"]] == ["trap"]


def test_the_servers_player_is_the_truth_and_games_name_their_language(ann):
    expect(ann.open("/boggly").button("New Game")).to_be_visible()
    ann.api.ok("PATCH", "/v1/me", {"name": "Anna", "language": "de"})
    expect(ann.button("Your player: Anna")).to_be_visible()
    expect(ann.main.get_by_label("Language")).to_have_value("de")
    ann.press("New Game")
    expect(ann.dialog).to_contain_text("Playing in German")
    ann.press("Start")
    expect(ann.page.locator(".status")).to_contain_text("German")
    ann.press("Menu")
    expect(ann.page.locator(".past-games li")).to_contain_text(["German"])


def test_tabs_share_one_player_from_its_making_to_its_deletion(visit, live):
    first, made = visit().open(), []
    first.context.on("request", lambda asked: asked.url.endswith("/players") and made.append(asked))
    asking, second = first.new_tab().open("/boggly"), first.new_tab().open("/boggly")
    expect(asking.dialog).to_be_visible()
    second.dialog.get_by_label("Your name").fill("Ann")
    second.press("Play")
    expect(asking.button("New Game")).to_be_visible()
    first.follow("Play Boggly")
    expect(first.button("New Game")).to_be_visible()
    assert len(made) == 1

    first.press("Your player: Ann")
    second.press("Your player: Ann")
    second.dialog.get_by_label("Your name").fill("Anna")
    second.press("Save")
    expect(asking.button("Your player: Anna")).to_be_visible()
    first.dialog.get_by_label("Language").select_option("nl")
    first.press("Save")
    expect(second.main.get_by_label("Language")).to_have_value("nl")
    token = first.page.evaluate("JSON.parse(localStorage['quince:player']).token")
    headers = {"Authorization": f"Bearer {token}"}

    first.press("Your player: Anna", "Delete my player")
    first.key("Enter")
    assert live.ok("GET", "/v1/me", headers=headers)["name"] == "Anna"
    first.press("Delete my player", "Delete for good")
    expect(first.notices).to_contain_text("Your player is deleted")
    expect(second.button("Sign in")).to_be_visible()
    assert live.problem("GET", "/v1/me", headers=headers) == (401, "unauthorized")
    assert first.page.evaluate("Object.keys(localStorage)") == []


def test_back_leaves_once_the_first_name_dialog_is_closed(visit):
    visitor = visit().open()
    visitor.follow("Play Boggly")
    with visitor.page.expect_event("framenavigated"):
        visitor.press("Close")
    visitor.page.wait_for_function("() => navigation.canGoForward")
    visitor.page.go_back()
    expect(visitor.page).to_have_url("about:blank")
