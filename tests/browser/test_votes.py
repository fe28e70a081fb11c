import re

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG


def test_votes_move_points_and_ranks_on_every_screen(ann, visit, live, rounds):
    bob, cat = visit(live.player("Bob")), live.player("Cat")
    channel = rounds.channel(ann.api, bob.api, cat)
    ann.api.enter(channel, "tarpo")
    bob.api.enter(channel, "soap")
    rounds.advance(channel, "review")
    ballot = ann.open(channel).panel("Questionable words")
    expect(ballot).to_contain_text("Does not count · 0 for, 0 against")
    expect(ann.button("Count it")).to_have_count(0)
    ann.words("tarpo").click()

    bob.open(channel).press("Count it")
    expect(ballot).to_contain_text("Counts for 2 points · 1 for, 0 against")
    expect(ann.rows("Standings")).to_have_text(["1Ann you122", "2Bob111", "3Cat000"])
    expect(ann.announcer).to_contain_text("You win with 2 points.")
    expect(ann.words("tarpo")).to_be_focused()

    cat.ok("PUT", f"{channel}/rounds/1/votes/tarpo", {"accept": False})
    expect(ballot).to_contain_text("Does not count · 1 for, 1 against")
    bob.page.reload()
    expect(bob.button("Count it")).to_have_attribute("aria-pressed", "true")
    bob.press("Reject it")
    expect(bob.button("Count it")).to_have_attribute("aria-pressed", "false")
    expect(ballot).to_contain_text("0 for, 2 against")
    expect(ann.rows("Standings").first).to_have_text("1Bob111")
    assert bob.violations() == []


def test_someone_who_only_watched_has_no_vote(ann, live, rounds):
    channel = rounds.channel(bob := live.player("Bob"))
    bob.enter(channel, "tarpo")
    rounds.advance(channel, "review")
    expect(ann.open(channel).words("tarpo")).to_be_visible()
    expect(ann.button("Count it")).to_have_count(0)
    expect(ann.main).to_contain_text("the players found 0 of")
    expect(ann.main).not_to_contain_text(re.compile("you found|found by you|Vote before"))


def test_on_a_phone_the_first_vote_is_in_view_and_labelled(visit, live, rounds):
    ann, others = visit(live.player("Ann"), **PHONE), [live.player(name) for name in "BCDEFG"]
    channel = rounds.channel(ann.api, *others)
    others[0].enter(channel, "tarpo", "lopd")
    rounds.advance(channel, "review")
    ann.open(channel)
    for name in ("Count it", "Reject it"):
        label = ann.button(name).first.locator(".label")
        expect(ann.button(name).first).to_be_in_viewport(ratio=1)
        assert label.bounding_box()["width"] > 40

    ann.api.ok("PUT", f"{channel}/rounds/1/votes/tarpo", {"accept": True})
    vote = ann.page.get_by_role("group", name="Your vote on tarpo")
    expect(vote.get_by_role("button", pressed=True)).to_have_text("Count it")


def test_two_players_of_one_name_are_told_apart_everywhere(ann, live, rounds):
    sams = [live.player("Sam"), live.player("Sam")]
    one, two = (f"Sam #{sam.id[-3:]}" for sam in sams)
    channel = rounds.channel(ann.api, *sams)
    sams[0].enter(channel, "solar", "tarpo")
    expect(ann.play(channel).page.locator(".roster bdi")).to_have_text(["Ann", one, two])
    rounds.advance(channel, "review")
    expect(ann.rows("Standings").first).to_contain_text(one)
    expect(ann.words("tarpo")).to_have_text(f"tarpo {one}")
    ann.press("Host")
    expect(ann.page.locator(".seats bdi")).to_have_text(["Ann", one, two])
    ann.key("Escape")
    ann.press("Rounds")
    expect(ann.dialog).to_contain_text(f"Round 1 {one} · 2 points")


def test_a_player_alone_with_the_house_is_not_told_that_anyone_will_vote(ann, rounds):
    channel = ann.api.channel([BOARD_A], LONG, house_players=["novice"])
    expect(ann.open(channel).main).to_contain_text("house players do not vote")
    rounds.advance(channel, "playing")
    ann.api.enter(channel, "tarpo")
    rounds.advance(channel, "review")
    expect(ann.panel("Questionable words").locator(".hint")).to_have_text(
        "No other person played this round, so nobody can vote on these."
    )
