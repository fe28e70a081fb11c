import re

import segno
from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import LAN_HOST, route_of
from tests.support.browser_rounds import LONG

MARKUP = "<img src=x onerror=alert(1)>"


def give_name(visitor, name):
    visitor.dialog.get_by_label("Your name").fill(name)
    visitor.key("Enter")


def channel_in(visitor):
    visitor.page.wait_for_url("**/#/channel/*")
    return "/v1/channels/" + visitor.page.url.rpartition("/")[2]


def test_a_first_visit_asks_for_a_name_and_a_language_and_remembers_them(visit):
    # There are Swedish words, but no Swedish interface.
    visitor = visit(locale="sv-SE").open()
    visitor.follow("Play Quince")
    expect(visitor.dialog.get_by_label("Language")).to_have_value("sv")
    visitor.dialog.get_by_label("Language").select_option("nl")
    give_name(visitor, "   ")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("name")
    give_name(visitor, "Zoë")
    expect(visitor.main.locator("a[href='#/channel/euclidian-nl']")).to_be_visible()

    visitor.page.reload()
    expect(visitor.main.get_by_label("Language")).to_have_value("nl")
    visitor.press("Your player: Zoë")
    give_name(visitor, "Zed")
    expect(visitor.button("Your player: Zed")).to_be_visible()


def test_the_selector_shows_rules_players_and_time_and_one_can_join_and_leave(ann, live, rounds):
    bob = live.player("Bob")
    channel = rounds.channel(bob, wrap=True, min_length=5)
    card = ann.open("/channels").page.locator(f".card:has([href='#{route_of(channel)}'])")
    expect(card).to_contain_text(
        re.compile(r"Edges wrap10 min5\+ letters.*1 player · \d+:\d\d left")
    )

    card.get_by_role("link", name="Join").click()
    expect(ann.page.locator(".roster bdi")).to_have_text(["Bob", "Ann"])
    ann.press("Leave")
    expect(card).to_be_visible()
    assert [seat["name"] for seat in bob.get(channel)["players"]] == ["Bob"]


def test_a_private_channel_has_its_chosen_rules_and_its_link_leads_straight_in(ann, visit, live):
    ann.open("/channels").press("New channel")
    form = ann.dialog
    form.get_by_label("Channel name").fill("Friday")
    form.get_by_text("All rules").click()
    for choice in ("Private", "6×6", "Wrap the edges"):
        form.get_by_label(choice).check()
    menus = {
        "start_seconds": 300,
        "round_seconds": 90,
        "review_seconds": 20,
        "min_length": 3,
        "shared_words": "score",
        "unknown_words": "reject",
    }
    for name, value in menus.items():
        form.locator(f"[name={name}]").select_option(str(value))
    ann.press("Create")

    channel = channel_in(ann)
    made = live.get(channel)
    assert (made["name"], made["private"]) == ("Friday", True)
    assert (menus | {"size": 6, "wrap": True}).items() <= made["rules"].items()

    link = form.get_by_label("Link", exact=True).input_value()
    expect(form).to_contain_text("make run HOST=0.0.0.0")
    drawn = form.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    matrix = segno.make_qr(link, error="m", mask=2).matrix
    dark = {(x, y) for y, row in enumerate(matrix) for x, bit in enumerate(row) if bit}
    assert {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", drawn)} == dark

    guest = visit()
    guest.page.goto(link)
    give_name(guest, "Guest")
    expect(guest.page.locator(".roster bdi")).to_have_text(["Ann", "Guest"])


def test_written_boards_are_played_and_a_wrong_one_is_explained(ann, live, rounds):
    ann.open("/channels").press("New channel")
    ann.dialog.get_by_text("All rules").click()
    ann.dialog.get_by_text("Write your own boards").click()
    boards = ann.dialog.get_by_role("textbox", name="Boards")
    boards.fill("abc/def/gh")
    ann.press("Create")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("Board 1 has 8 tiles")

    boards.fill("TH a t\ne # s\nr i n\n\nqitesarnlopdmech\nabc / def / ghi\n")
    ann.press("Create")
    channel = channel_in(ann)
    expect(ann.page.locator(".roster bdi")).to_have_text(["Ann"])
    rounds.advance(channel, "playing")
    expect(ann.page.locator(".tile")).to_have_text(["TH", "A", "T", "E", "", "S", "R", "I", "N"])
    assert live.get(channel)["board_count"] == 3


def test_it_works_over_plain_http_on_a_home_network(visit, live, stack):
    visitor = visit(live.player("Ann"), url=f"http://{LAN_HOST}:{stack.port}").open("/channels")
    assert visitor.page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    visitor.press("New channel")
    visitor.press("Create")
    visitor.press("Copy")
    expect(visitor.dialog.get_by_role("status")).to_have_text("Copied.")
    expect(visitor.dialog).not_to_contain_text("HOST=0.0.0.0")


def test_a_link_carries_the_player_and_their_words_to_another_device(ann, visit, live, rounds):
    channel = rounds.channel(ann.api)
    ann.play(channel).type("trap\n")
    ann.expect_words("trap")
    ann.press("Your player: Ann")
    ann.press("Play on another device")
    link = ann.dialog.get_by_label("Link", exact=True).input_value()
    code = link.partition("#/device/")[2].partition("/")[0]
    assert ann.api.token not in link
    ann.key("Escape")

    other, asked = visit(live.player("Bob")), []
    other.page.on("request", lambda request: asked.append(request.url))
    other.page.goto(link)
    other.press("Switch")
    other.expect_words("trap")
    assert not [url for url in [other.page.url, *asked] if code in url]
    other.type("solar\n")
    ann.expect_words("trap", "solar")
    other.page.goto(link)
    expect(other.notices).to_contain_text("That link has been used")


def test_a_dead_link_says_so_and_a_full_channel_can_be_watched(ann, live, rounds):
    expect(ann.open("/channel/gone").main).to_contain_text("There is nothing here")
    ann.open(rounds.channel(live.player("Bob"), max_players=1))
    expect(ann.notices).to_contain_text("Every seat is taken")
    expect(ann.main).to_contain_text("Join to play the next round")


def test_markup_in_a_name_stays_text(ann, live, rounds):
    rival = live.player(MARKUP)
    channel = rival.channel([BOARD_A], LONG, name=MARKUP)
    rival.join(channel)
    ann.open("/channels").follow(f"Join {MARKUP}")
    expect(ann.page.locator(".roster bdi")).to_have_text([MARKUP, "Ann"])
    rounds.advance(channel, "playing")
    rival.enter(channel, "trap")
    rounds.advance(channel, "review")
    expect(ann.main.get_by_role("heading", name=f"{MARKUP} wins")).to_be_visible()
    expect(ann.main.locator("img")).to_have_count(0)


def test_help_fits_the_game_in_hand_and_about_gives_credit(ann, live, rounds):
    ann.play(rounds.channel(ann.api, wrap=True, min_length=5)).key("?")
    expect(ann.dialog).to_contain_text(re.compile("5 letters or more.*edges wrap.*for nobody"))
    expect(ann.rows("Scoring")).to_have_text(["Letters5678Each more", "Points2345+1"])
    ann.key("Escape")
    ann.play(ann.api.game(number=7, rules={"unknown_words": "flag"})).key("F1")
    expect(ann.dialog).to_contain_text("is questionable, and scores nothing.")
    expect(ann.rows("Scoring")).to_have_text(["Letters345678+", "Points1123511"])
    ann.key("Escape")
    expect(ann.dialog).to_have_count(0)

    ann.press("About")
    credits = [language["credit"] for language in live.get("/v1/languages")["items"]]
    people = ["Chris Kessell", "Daniel Prince", "Chris Lukas", "Felix Teitelbaum"]
    for text in (f"Version {live.get('/healthz')['version']}", *people, *credits):
        expect(ann.dialog).to_contain_text(text)
    expect(ann.dialog.get_by_role("link", name="API")).to_have_js_property(
        "href", f"{ann.url}/docs"
    )
