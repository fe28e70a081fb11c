"""The language of the interface, which is not that of the words."""

import re

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG


def test_the_browser_chooses_and_a_change_is_kept_and_reaches_other_tabs(visit, live):
    ann = visit(live.player("Ann"), locale="de-AT", **PHONE).open("/channels")
    page = ann.page
    expect(page).to_have_title("Räume · Quince")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_label("Sprache der Wörter").locator(":checked")).to_have_text("Englisch")
    expect(page.get_by_role("heading", name="Nichteuklidisch (Englisch)")).to_be_visible()

    tab = ann.new_tab().open("/channels")
    tab.press("Neuer Raum")
    tab.dialog.get_by_label("Name des Raums").fill("Halb fertig")

    ann.press("Sprache der Seite")
    expect(ann.dialog).to_contain_text("Die Übersetzungen hat ein Sprachmodell geschrieben.")
    page.route("**/assets/fr-*.js", lambda route: route.abort(), times=1)
    ann.press("Français")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("Der Server ist nicht erreichbar.")
    ann.press("Français")
    expect(page.get_by_role("heading", name="Non euclidien (Anglais)")).to_be_visible()
    page.reload()
    expect(page).to_have_title("Salons · Quince")
    assert ann.api.get("/v1/me")["language"] == "en"

    expect(tab.dialog.get_by_label("Name des Raums")).to_have_value("Halb fertig")
    tab.key("Escape")
    expect(tab.page.locator("html")).to_have_attribute("lang", "fr")
    expect(tab.page.get_by_role("heading", name="Non euclidien (Anglais)")).to_be_visible()


def test_what_the_server_says_in_english_is_translated(visit, live, rounds):
    ann, bob = visit(live.player("Ann"), locale="nl-NL"), live.player("Bob")
    channel = ann.api.channel([BOARD_A], LONG, house_players=["novice", "novice"])
    ann.api.join(channel)
    bob.join(channel)
    rounds.advance(channel, "playing")
    ann.open(channel).page.get_by_label("Je woord", exact=True).focus()
    ann.type("solar\n")
    ann.expect_words("solar")
    expect(ann.panel("Spelers")).to_contain_text("Robo-beginner 2")
    ann.press("Taal van de site", "Deutsch")
    expect(ann.panel("Spieler")).to_contain_text("Robo-Neuling 2")
    ann.expect_words("solar")
    rounds.advance(channel, "review")
    bob.request("DELETE", "/v1/me")
    ann.page.reload()
    names = ann.page.get_by_role("table", name="Punktestand")
    expect(names).to_contain_text("Gelöschter Spieler")
    expect(names).to_contain_text("Robo-Neuling 2")

    ann.press("Spielleitung", "Regeln ändern")
    form = ann.dialog.last
    form.get_by_text("Eigene Wörter mitbringen").click()
    form.get_by_label("Lernwörter").fill("Word;German\nstreet;Strasse\nice cream;Eis\nbear;Baer\n")
    expect(form).to_contain_text("da nur einzelne Wörter aufs Brett passen: ice cream")

    ann.open("/challenge/none")
    expect(ann.main.get_by_role("alert")).to_contain_text("Dieses Duell gibt es nicht.")
    ann.press("Dein Spieler: Ann", "Geräte")
    expect(ann.dialog.last).to_contain_text(re.compile(r"Seit \d\d\.\d\d\.\d{4}, \d\d:\d\d"))


def test_a_solo_game_goes_on_through_a_change_of_language(ann):
    game = ann.api.game(number=1)
    requests = []
    ann.page.on("request", lambda request: requests.append(request.url))
    ann.play(game).press("Interface language", "Español")
    expect(ann.page.get_by_label("Tu palabra", exact=True)).to_be_visible()
    assert not any(url.endswith("/pause") for url in requests)


def test_a_language_that_an_upgrade_has_taken_away_comes_with_the_new_version(ann):
    ann.open("/boggly").press("Interface language")
    ann.page.route("**/assets/de-*.js", lambda route: route.fulfill(status=404), times=1)
    ann.page.route(f"{ann.url}/", lambda route: route.fulfill(body="The next version"), times=1)
    with ann.page.expect_event("load"):
        ann.press("Deutsch")
    expect(ann.page.locator("html")).to_have_attribute("lang", "de")
