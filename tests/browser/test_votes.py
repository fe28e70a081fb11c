from playwright.sync_api import expect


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
