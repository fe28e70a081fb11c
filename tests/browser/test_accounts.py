"""Accounts, devices and signing out, on a server that keeps no archive."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE

PASSWORD = "plum tree at noon"
STORED = "localStorage.length + sessionStorage.length"


def fill(visitor, **values):
    for name, value in values.items():
        visitor.dialog.last.locator(f"input[name={name}]").fill(value)


def press(visitor, name):
    """In the dialog on top."""
    visitor.dialog.last.get_by_role("button", name=name, exact=True).click()


def autocompletes(visitor):
    boxes = visitor.dialog.last.locator("form input[autocomplete]")
    return boxes.evaluate_all("boxes => boxes.map(box => box.autocomplete)")


def with_account(player):
    username = f"u{player.get('/v1/me')['id']}"
    player.ok("PUT", "/v1/me/account", {"username": username, "password": PASSWORD})
    return username


def sessions(player):
    return player.get("/v1/me/sessions")["items"]


def test_a_guest_makes_an_account_recovers_it_elsewhere_and_changes_its_password(ann, visit):
    ann.api.game(board=BOARD_A)
    ann.open().press("Your player: Ann", "Create an account")
    fill(ann, username="ann lee", password=PASSWORD)
    assert autocompletes(ann) == ["username", "new-password"]
    ann.press("Create account")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("with no spaces")
    fill(ann, username="ann.lee")
    ann.key("Enter")
    code = ann.dialog.get_by_role("textbox", name="Recovery code").input_value()
    ann.key("Enter")
    with ann.page.expect_download() as saved:
        ann.press("Download")
    assert code in Path(saved.value.path()).read_text(encoding="utf-8")
    assert ann.violations() == []
    ann.press("I have saved it")

    phone = visit(**PHONE).open("/boggly")
    phone.press("Have an account? Sign in")
    fill(phone, username="ann.lee")
    assert autocompletes(phone) == ["username", "current-password"]
    press(phone, "Forgot your password?")
    fill(phone, code=code, password="a second password")
    press(phone, "Set new password")
    press(phone, "I have saved it")
    expect(phone.page.locator(".past-games li")).to_have_count(1)
    expect(phone.dialog).to_have_count(0)

    ann.page.reload()
    expect(ann.notices).to_contain_text("This device has been signed out")
    assert ann.page.evaluate(STORED) == 0

    phone.press("Your player: Ann", "Change password")
    fill(phone, current_password=PASSWORD, password="a third password")
    phone.press("Save")
    expect(phone.dialog.get_by_role("alert")).to_have_text("That is not your current password.")
    fill(phone, current_password="a second password")
    phone.press("Save")
    expect(phone.dialog.get_by_role("textbox", name="Recovery code")).not_to_have_value(code)


def test_a_guest_is_warned_before_signing_in_and_outlives_a_wrong_password(ann, live):
    bob = live.player("Bob")
    username = with_account(bob)
    ann.api.game(board=BOARD_A)
    ann.open().press("Your player: Ann", "Sign in")
    press(ann, "Sign in anyway")
    fill(ann, username=username, password="not the password")
    ann.key("Enter")
    expect(ann.dialog.last.get_by_role("alert")).to_contain_text("do not go together")
    assert ann.api.token in ann.page.evaluate("localStorage['quince:player']")
    fill(ann, password=PASSWORD)
    ann.key("Enter")

    ann.page.get_by_role("button", name="Your player: Bob").click()
    ann.press("Devices")
    devices = ann.dialog.last.get_by_role("listitem")
    expect(devices).to_contain_text(["This device", "Another device"])
    ann.press("Sign it out")
    expect(devices).to_have_count(1)
    assert bob.problem("GET", "/v1/me") == (401, "unauthorized")


def test_signing_out_with_no_network_leaves_nothing_in_any_tab(ann, live):
    username = with_account(ann.api)
    home = live.ok("POST", "/v1/sessions", {"username": username, "password": PASSWORD})
    game = ann.api.game(board=BOARD_A)
    second = ann.new_tab().open("/boggly")
    expect(second.button("New Game")).to_be_visible()
    ann.play(game).press("Sound")
    ann.context.set_offline(True)
    ann.box.press_sequentially("trap\n")
    ann.press("Your player: Ann", "Sign out")
    expect(ann.dialog.last).to_contain_text("have not reached the server")
    ann.press("Sign out anyway")
    expect(ann.notices).to_contain_text("This browser has forgotten you")
    assert ann.page.evaluate(STORED) == 0

    with ann.page.expect_response("**/v1/me/sessions/current"):
        ann.context.set_offline(False)
    assert ann.api.problem("GET", "/v1/me") == (401, "unauthorized")
    assert live.ok("GET", "/v1/me", headers={"Authorization": f"Bearer {home['token']}"})
    expect(second.dialog.get_by_label("Your name")).to_have_value("")
    for tab in (ann, second):
        assert not [trace for trace in ("Ann", "trap") if trace in tab.page.inner_html("body")]
    assert ann.page.evaluate(STORED) == 0


def test_a_page_that_back_restores_does_not_bring_the_player_back(ann):
    expect(ann.open("/boggly").button("New Game")).to_be_visible()
    # A page hears no event for its own change, just as one that Back restores has heard none.
    ann.page.evaluate("localStorage.clear(); dispatchEvent(new Event('pageshow'))")
    expect(ann.dialog.get_by_label("Your name")).to_have_value("")


def test_a_guest_is_warned_before_signing_out_and_no_record_is_offered(ann):
    with ann.page.expect_response("**/v1/leaderboard*"):
        ann.open().press("Your player: Ann")
    ann.press("Sign out")
    expect(ann.dialog.last).to_contain_text("out of reach for good")
    for absent in ("Your profile", "Leaderboard", "Download my data", "Offline"):
        expect(ann.page.locator("body")).not_to_contain_text(absent)
    with ann.page.expect_response("**/v1/me/sessions/current"):
        ann.press("Sign out anyway")
    assert ann.page.evaluate(STORED) == 0
    expect(ann.open("/leaderboard").main).to_contain_text("keeps no profiles or ratings")


def test_a_link_of_the_first_release_gives_the_device_its_own_session(live, visit):
    ann = live.player("Ann")
    phone = visit().open(f"/carry/{ann.token}/boggly")
    expect(phone.button("New Game")).to_be_visible()
    assert ann.token not in phone.page.url + phone.page.evaluate("JSON.stringify(localStorage)")
    assert len(sessions(ann)) == 2
