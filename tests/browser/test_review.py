"""What a player learns from results."""

from playwright.sync_api import expect

from tests.support.api import BOARD_A


def finished(player, *words):
    game = player.game(board=BOARD_A)
    if words:
        player.enter(game, *words)
    common = [entry for entry in player.finish(game)["solution"] if entry["common"]]
    return game, common


def test_the_review_has_the_share_the_best_word_and_the_misses(ann):
    game, common = finished(ann.api, "quit", "solar", "sit", "tarpo")
    review = ann.open(game).panel("Your review")
    share = f"{round(300 / len(common))}% of the common words: 3 of {len(common)}"
    expect(review).to_contain_text(share)
    expect(ann.words("Your best word")).to_have_text(["solar 2"])
    missed = [entry for entry in common if entry["word"] not in ("quit", "solar", "sit")]
    best = sorted(missed, key=lambda entry: -entry["points"])[:8]
    expect(ann.words("that you missed")).to_have_text([f"{e['word']} {e['points']}" for e in best])

    ann.words("Near misses").filter(has_text="quite from quit").click()
    ann.expect_lit(0, 1, 2, 3)


def test_a_near_miss_is_one_tile_longer_though_that_tile_has_two_letters(ann):
    game = ann.api.game(board=["QU", "I", "P", "X", "X", "S", "X", "X", "X"])
    ann.api.enter(game, "ips")
    ann.api.finish(game)
    expect(ann.open(game).words("Near misses")).to_contain_text(["quips from ips"])


def test_a_definition_is_one_click_away(ann):
    game, _ = finished(ann.api, "soap")
    senses = ann.api.get("/v1/words/en/soap")["definitions"]
    ann.open(game).words("Your words").filter(has_text="soap").click()
    meaning = ann.page.locator(".meaning")
    expect(meaning).to_have_text(f"noun {senses[0]['text']}")
    meaning.click()
    expect(ann.dialog.get_by_role("listitem")).to_contain_text([each["text"] for each in senses])


def test_points_are_called_points_and_a_word_with_no_path_is_not_called_unknown(ann):
    game = ann.api.game(board=BOARD_A, rules={"checking": "partial"})
    ann.api.enter(game, "solar", "hat", "tarpo")
    ann.api.finish(game)
    expect(ann.open(game).main).to_contain_text("3 words · 2 points from dictionary words")
    expect(ann.words("Questionable words")).to_have_text(["tarpo 2"])
    expect(ann.words("Words with no path")).to_have_text(["hat 1"])


def test_a_watcher_gets_no_review_of_their_own(ann, live, rounds):
    channel = rounds.channel(live.player("Bob"))
    rounds.advance(channel, "review")
    expect(ann.open("/watch/" + channel.rpartition("/")[2]).panel("All words")).to_be_visible()
    expect(ann.panel("Your review")).to_have_count(0)


def test_a_long_word_keeps_to_one_line_in_the_list_of_all_words(ann):
    game = ann.api.game(board=list("COMMEWNOALTHXXXX"))
    assert ann.api.enter(game, "commonwealth", "common") == ["accepted"] * 2
    ann.api.finish(game)
    found = ann.open(game).page.locator(".columns .found .spelling")
    expect(found).to_have_text(["commonwealth", "common"])
    for width in (320, 600, 1200):
        ann.page.set_viewport_size({"width": width, "height": 800})
        found.last.scroll_into_view_if_needed()
        assert found.first.bounding_box()["height"] == found.last.bounding_box()["height"], width


def test_one_word_of_hundreds_is_more_than_none(ann):
    game = ann.api.game(board=list("rsclsdeiaegntrpiaesolmidc"))
    ann.api.enter(game, "rest", "side", "said")
    solution = ann.api.finish(game)["solution"]
    common = [entry for entry in solution if entry["common"]]
    share = 100 * sum(bool(entry["found_by"]) for entry in common) / len(common)
    assert 0 < share < 0.5
    # Not by role: that would have Playwright lay out all 3,000 words, at each try.
    expect(ann.open(game).page.get_by_text(f"{share:.1f}% of the common words")).to_be_visible()
