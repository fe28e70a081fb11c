"""Accounts, devices and signing out."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG
from tests.support.groups import PASSWORD, group_of, username_of, with_account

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


def expect_title(visitor):
    expect(visitor.page).to_have_url(f"{visitor.url}/#/")
    expect(visitor.button("Sign in")).to_be_visible()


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
    username = username_of(with_account(bob))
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
    expect(devices).to_contain_text(["This device", "Python Requests"])
    ann.press("Sign it out")
    expect(devices).to_have_count(1)
    assert bob.problem("GET", "/v1/me") == (401, "unauthorized")


def test_signing_out_with_no_network_leaves_nothing_in_any_tab(ann, live):
    username = username_of(with_account(ann.api))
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
    expect_title(second)
    second.follow("Play Boggly")
    expect(second.dialog.get_by_label("Your name")).to_have_value("")
    for tab in (ann, second):
        assert not [trace for trace in ("Ann", "trap") if trace in tab.page.inner_html("body")]
    assert ann.page.evaluate(STORED) == 0


def test_a_page_that_back_restores_does_not_bring_the_player_back(ann):
    expect(ann.open("/boggly").button("New Game")).to_be_visible()
    # A page hears no event for its own change, just as one that Back restores has heard none.
    ann.page.evaluate("localStorage.clear(); dispatchEvent(new Event('pageshow'))")
    expect_title(ann)
    ann.follow("Play Boggly")
    expect(ann.dialog.get_by_label("Your name")).to_have_value("")


def test_a_guest_is_warned_before_signing_out(ann):
    ann.open().press("Your player: Ann")
    ann.press("Sign out")
    expect(ann.dialog.last).to_contain_text("out of reach for good")
    with ann.page.expect_response("**/v1/me/sessions/current"):
        ann.press("Sign out anyway")
    assert ann.page.evaluate(STORED) == 0


def test_a_new_phone_can_sign_in_from_the_title_screen(visit, live):
    username = username_of(with_account(live.player("Ann")))
    phone = visit(**PHONE).open()
    expect(phone.button("Sign in")).to_be_in_viewport(ratio=1)
    phone.press("Sign in")
    fill(phone, username=username, password=PASSWORD)
    phone.key("Enter")
    expect(phone.button("Your player: Ann")).to_be_visible()


def test_the_recovery_code_waits_through_the_start_of_a_round(ann, rounds):
    channel = ann.api.channel([BOARD_A], LONG)
    expect(ann.open(channel).page.locator(".roster")).to_be_visible()
    ann.press("Your player: Ann", "Create an account")
    fill(ann, username=username_of(ann.api), password=PASSWORD)
    ann.key("Enter")
    box = ann.dialog.get_by_role("textbox", name="Recovery code")
    code = box.input_value()

    rounds.advance(channel, "playing")
    expect(ann.box).to_be_visible()
    expect(box).to_have_value(code)
    ann.press("I have saved it")
    ann.type("trap\n")
    ann.expect_words("trap")


def test_a_guest_who_has_only_hosted_is_warned_and_their_channels_and_groups_follow(ann, live):
    lee = live.player("Lee")
    username = username_of(with_account(lee))
    channel = ann.api.channel(name="Year 5")
    ann.open().press("Your player: Ann", "Sign in")
    expect(ann.dialog.last).to_contain_text("pass to the account that you sign in to: Year 5.")
    ann.key("Escape")
    group = group_of(ann.api)
    invitation = ann.api.get(group)["invitation"]
    ann.press("Sign in")
    expect(ann.dialog.last).to_contain_text("becomes an owner of these groups: Larks.")
    press(ann, "Sign in anyway")
    fill(ann, username=username, password=PASSWORD)

    # If the channel cannot follow, the guest stays.
    ann.page.route(f"**{channel}", lambda route: route.abort(), times=1)
    ann.key("Enter")
    expect(ann.dialog.last.get_by_role("alert")).to_contain_text("cannot be reached")
    assert ann.api.token in ann.page.evaluate("localStorage['quince:player']")

    ann.key("Enter")
    expect(ann.page.get_by_role("button", name="Your player: Lee")).to_be_visible()
    expect(ann.panel("Your channels")).to_contain_text("Year 5")
    assert lee.get(channel)["host"] == lee.id
    assert (lee.get(group)["role"], lee.get(group)["invitation"]) == ("owner", invitation)


def test_devices_are_named_by_their_browser_and_system(ann, live):
    body = {"username": username_of(with_account(ann.api)), "password": PASSWORD}
    agent = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"
    live.ok("POST", "/v1/sessions", body, headers={"User-Agent": agent})
    ann.open().press("Your player: Ann", "Devices")
    names = ann.dialog.last.locator("li strong")
    expect(names.filter(has_text="Firefox Mobile on Android")).to_have_count(1)
    expect(names.filter(has_text="This device")).to_have_count(1)
