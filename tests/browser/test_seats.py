"""A seat lasts as long as its player is there."""

from playwright.sync_api import expect

from tests.support.browser_rounds import LONG
from tests.support.processes import wait_for


def seated(api, channel):
    return [seat["name"] for seat in api.get(channel)["players"]]


def test_back_or_a_closed_tab_frees_the_seat_and_a_reload_does_not(ann, live, rounds):
    channel = rounds.channel(live.player("Bob"), ann.api)
    ann.open("/channels")
    ann.play(channel).page.reload()
    expect(ann.box).to_be_visible()
    wait_for(lambda: not rounds.leaving(channel), "the seat to be kept")

    def expect_freed():
        wait_for(lambda: rounds.leaving(channel) == [ann.api.id], "the page's notice")
        rounds.end_grace(channel)
        wait_for(lambda: seated(live, channel) == ["Bob"], "a free seat")

    ann.page.go_back()
    expect_freed()
    ann.play(channel).page.close()
    expect_freed()


def test_a_second_tab_or_device_keeps_the_seat(ann, visit, live, rounds):
    channel = rounds.channel(ann.api)
    ann.page.clock.install()
    ann.play(channel)
    tab, phone = ann.context.new_page(), visit(ann.api).page
    for other, hidden, seconds in [(tab, True, 2), (phone, False, 10)]:
        ann.set_hidden(hidden)
        other.goto(ann.page.url)
        expect(other.get_by_label("Your word", exact=True)).to_be_visible()
        with other.expect_response("**/players/me?grace_seconds=*"):
            other.get_by_title("Title screen").click()
        with ann.page.expect_response(lambda reply: reply.url.endswith("&wait=0")):
            ann.page.clock.fast_forward(seconds * 1000)
        assert (rounds.leaving(channel), seated(live, channel)) == ([], ["Ann"])


def test_back_does_not_take_a_seat_that_was_given_up(ann, live, rounds):
    channel = rounds.channel(ann.api, live.player("Bob"))
    ann.play(channel).open(f"{channel}/rounds/1")
    expect(ann.box).to_be_visible()
    ann.press("Host", "Give up my seat")
    expect(ann.main).to_contain_text("You are hosting this round")
    ann.page.go_back()
    ann.page.wait_for_url("**/watch/*")
    expect(ann.main).to_contain_text("You are hosting this round")
    assert seated(live, channel) == ["Bob"]
    ann.press("Host", "Take a seat")
    expect(ann.box).to_be_visible()


def test_a_page_that_was_offline_hears_what_it_missed(ann, live, rounds):
    channel = rounds.channel(bob := live.player("Bob"), ann.api)
    ann.play(channel).context.set_offline(True)
    expect(ann.notices).to_contain_text("Reconnecting")
    bob.ok("PATCH", channel, {"locked": True})
    ann.api.leave(channel)
    ann.context.set_offline(False)
    expect(ann.notices).to_contain_text("Bob locked the channel")
    expect(ann.main).to_contain_text("You no longer have a seat.")
    ann.press("Join")
    expect(ann.box).to_be_visible()


def test_a_locked_private_channel_tells_a_removed_player_and_a_stranger_why_it_is_closed(
    ann, visit, live, rounds
):
    lee = live.player("Lee")
    channel = lee.channel(rules=LONG, private=True)
    expect(ann.open(channel).main).to_contain_text("hosted by Lee")
    lee.ok("PATCH", channel, {"locked": True})
    lee.ok("DELETE", f"{channel}/players/{ann.api.id}")
    for _ in ("live", "reloaded"):
        expect(ann.main.locator("h1")).to_have_text("You cannot enter this channel")
        expect(ann.main.get_by_role("alert")).to_contain_text("The host has removed you")
        expect(ann.main).not_to_contain_text("Lee")
        ann.page.reload()

    stranger = visit(live.player("Bob")).open(channel)
    expect(stranger.main.get_by_role("alert")).to_contain_text("It is locked")
    stranger.follow("Pick another channel")
    expect(stranger.main).to_contain_text("Pick a channel")
