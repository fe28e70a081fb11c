"""Nothing that a browser shows, holds or does outlives the player whom it belonged to."""

from playwright.sync_api import expect

from tests.browser.test_accounts import STORED, expect_title, fill, press
from tests.support.api import BOARD_A
from tests.support.browser_rounds import LONG
from tests.support.groups import PASSWORD, username_of, with_account
from tests.support.processes import wait_for


def become(visitor, name):
    visitor.dialog.get_by_label("Your name").fill(name)
    visitor.press("Play")
    expect(visitor.button(f"Your player: {name}")).to_be_visible()


def test_after_signing_out_every_step_back_leads_to_the_title(ann, rounds):
    username = username_of(with_account(ann.api))
    channel = rounds.channel(ann.api)
    ann.api.enter(channel, "solar")
    rounds.advance(channel, "review")
    addresses = [f"/profile/{username}", f"{channel}/rounds/1", "/boggly"]
    for address in addresses:
        ann.open(address)
        ann.page.wait_for_function("() => history.state?.owner")
    ann.press("Your player: Ann", "Sign out")
    expect_title(ann)

    ann.page.go_back()
    expect_title(ann)
    ann.page.go_forward()
    ann.follow("Play Boggly")
    become(ann, "Bob")
    for _ in addresses:
        ann.page.go_back()
        expect(ann.page).to_have_url(f"{ann.url}/#/")
        expect(ann.page.get_by_role("link", name="Play Quince")).to_be_visible()


def test_a_tab_left_on_a_channel_frees_her_seat_and_does_not_seat_the_next(ann, live, rounds):
    with_account(ann.api)
    channel = rounds.channel(lee := live.player("Lee"), ann.api)
    left = ann.new_tab().play(channel)
    ann.open().press("Your player: Ann", "Sign out")
    expect_title(left)
    wait_for(lambda: ann.api.request("GET", "/v1/me").status == 401, "the session to end")
    assert rounds.leaving(channel) == [ann.api.id]
    rounds.end_grace(channel)

    ann.follow("Play Boggly")
    become(ann, "Bob")
    expect(left.button("Your player: Bob")).to_be_visible()
    expect(left.page).to_have_url(f"{ann.url}/#/")
    wait_for(lambda: [seat["name"] for seat in lee.get(channel)["players"]] == ["Lee"], "her seat")


def test_a_guest_whose_session_was_ended_elsewhere_is_forgotten_with_their_name(ann):
    ann.play(ann.api.game(board=BOARD_A)).press("Sound")
    ann.api.ok("DELETE", "/v1/me/sessions/current")
    ann.set_hidden(False)
    expect_title(ann)
    assert ann.page.evaluate(STORED) == 0
    ann.follow("Play Boggly")
    expect(ann.dialog.get_by_label("Your name")).to_have_value("")


def test_an_invitation_still_leads_in_where_the_stored_player_turns_out_to_be_gone(ann, live):
    channel = live.player("Lee").channel([BOARD_A], LONG)
    ann.api.ok("DELETE", "/v1/me")
    become(ann.open(channel), "Bob")
    expect(ann.page.locator(".roster bdi")).to_have_text(["Bob"])


def test_deleting_an_account_takes_its_password(ann):
    with_account(ann.api)
    ann.open().press("Your player: Ann", "Delete my player")
    fill(ann, password="not the password")
    press(ann, "Delete for good")
    expect(ann.dialog.last.get_by_role("alert")).to_have_text("That is not your current password.")
    assert ann.api.get("/v1/me")["name"] == "Ann"

    fill(ann, password=PASSWORD)
    press(ann, "Delete for good")
    expect(ann.notices).to_contain_text("Your player is deleted")
    assert ann.api.problem("GET", "/v1/me") == (401, "unauthorized")


def test_a_new_channel_is_unlisted_unless_asked_and_is_not_named_after_its_host(ann, live):
    for public in (False, True):
        ann.open("/channels").press("New channel")
        if public:
            ann.dialog.get_by_text("All rules").click()
            ann.dialog.get_by_label("Public").check()
        names = []
        for kind in ("Class", "Club night", "Friends"):
            ann.dialog.get_by_label(kind, exact=True).check()
            names.append(ann.dialog.get_by_label("Channel name").input_value())
        assert len(set(names)) == 3
        assert not [name for name in names if "Ann" in name]
        ann.press("Create")
        expect(ann.dialog).to_have_accessible_name("Invite players")
        made = "/v1/channels/" + ann.page.url.rpartition("/")[2]
        assert ann.api.get(made)["private"] != public
        ann.api.ok("DELETE", made)
        expect(ann.main).to_contain_text("Pick a channel")
