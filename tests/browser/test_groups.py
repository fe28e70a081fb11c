"""A channel's screen with tables, teams, matches, focus words and a host's rulings."""

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG


def begin(rounds, host, players, rules, **more):
    channel = host.channel([BOARD_A], LONG | rules, **more)
    for player in players:
        player.join(channel)
    rounds.advance(channel, "playing")
    return channel


def test_a_match_of_teams_from_its_first_round_to_the_podium(visit, live, rounds):
    lee, ann = visit(live.player("Lee")), visit(live.player("Ann"), **PHONE)
    bob, cat = live.player("Bob"), live.player("Cat")
    rules = {"rounds": 2, "family_safe": True}
    more = {"teams": ["Red", "Blue"], "focus_words": ["solar", "trap"]}
    channel = begin(rounds, lee.api, [ann.api, bob, cat], rules, **more)
    cat.enter(channel, "solar", "tarpo")
    bob.enter(channel, "trap", "lopd")
    expect(ann.open(channel).main).to_contain_text("Round 1 of 2")
    expect(ann.button("Blue")).to_have_count(0)
    ann.api.enter(channel, "solar")
    rounds.advance(channel, "review")

    expect(ann.rows("Teams")).to_have_text(["1Red2", "2Blue1"])
    expect(ann.panel("Found first by a teammate")).to_contain_text("solar")
    missed = ann.panel("Focus words").get_by_role("toolbar", name="You missed")
    expect(missed).to_have_text(["trap Bob"])
    expect(ann.page.get_by_role("group", name="Your vote on lopd")).to_be_visible()
    expect(ann.page.get_by_role("group", name="Your vote on tarpo")).to_have_count(0)
    with ann.page.expect_request("**/v1/words/en/trap?family_safe=true"):
        missed.get_by_role("button").click()
    expect(ann.button("Strike")).to_have_count(0)
    ann.words("lopd").click()
    expect(ann.main).to_contain_text("No definition here.")
    expect(ann.main).not_to_contain_text("Wiktionary")

    lee.open(channel.replace("/v1/channels", "/watch")).words("Unique words of Bob").click()
    ruling = lee.page.get_by_role("group", name="Your ruling on trap").get_by_role("button")
    ruling.click()
    expect(ann.panel("Struck words")).to_contain_text("trap")
    expect(ruling).to_have_text("Undo strike")
    ruling.click()
    expect(ann.panel("Struck words")).to_have_count(0)
    lee.page.get_by_role("group", name="Your ruling on lopd").get_by_text("Allow").click()
    expect(ann.main).to_contain_text("A tie at 2 points")
    expect(ann.button("Count it")).to_have_count(0)
    ann.press("Blue")
    expect(lee.panel("Players")).to_contain_text("Ann Blue")

    rounds.advance(channel, "playing")
    expect(ann.main).to_contain_text("Round 2 of 2")
    cat.leave(channel)
    lee.press("Standings")
    expect(lee.page.get_by_role("dialog")).to_contain_text("Cat Red left2")
    lee.key("Escape")
    rounds.advance(channel, "review")
    rounds.advance(channel, "finished")
    expect(ann.panel("Podium")).to_contain_text("First place is shared")
    ann.page.reload()
    expect(ann.panel("Podium")).to_contain_text("First place is shared")
    expect(ann.main).to_contain_text("Match 1 is over")
    lee.page.get_by_label("Match or season").select_option(label="Whole season")
    expect(lee.panel("Podium").locator("p")).to_have_text("Whole season")

    ann.panel("Rounds").get_by_role("link", name="Round 1").click()
    expect(ann.page.get_by_role("link", name="Print as a worksheet")).to_have_attribute(
        "href", f"#/worksheet/channel/{channel.rpartition('/')[2]}/1"
    )
    ann.words("lopd").click()
    lee.api.ok("PATCH", f"{channel}/players/{bob.id}", {"name": "Rob"})
    expect(ann.rows("Standings").filter(has_text="Rob")).to_have_count(1)
    lee.api.ok("DELETE", f"{channel}/players/{bob.id}")
    expect(ann.main).not_to_contain_text("lopd")
    expect(ann.main).not_to_contain_text("Rob")
    expect(lee.rows("Standings").filter(has_text="Rob")).to_have_count(0)
    assert ann.violations() == lee.violations() == []


def test_a_crowd_sees_its_own_table_first_and_one_ranking(ann, live, rounds):
    others = [live.player(f"Pupil {number:02}") for number in range(19)]
    channel = begin(rounds, others[0], [ann.api, *others], {"table_size": 4, "rounds": 1})
    for player, words in zip(others, [["solar", "trap"], ["pore", "lopd"], ["tarp"]], strict=False):
        player.enter(channel, *words)
    ann.api.enter(channel, "quite", "quiter")
    rounds.advance(channel, "review")
    sheets = live.get(f"{channel}/rounds/1/results")["players"]
    table = {sheet["id"]: sheet["table"] for sheet in sheets}

    def expect_table(number):
        names = [sheet["name"] for sheet in sheets if sheet["table"] == number]
        expect(ann.rows("At this table")).to_contain_text(names)
        expect(ann.panel("Unique words").locator("h3 bdi")).to_have_text(names)

    ann.open(channel)
    expect_table(table[ann.api.id])
    expect(ann.rows("Standings")).to_have_count(10)
    ann.press("Show all 20")
    expect(ann.rows("Standings")).to_have_count(20)
    doubted = table[others[1].id]
    ann.page.get_by_label("Table in view").select_option(str(doubted))
    expect_table(doubted)
    expect(ann.words("lopd")).to_be_visible()
    expect(ann.button("Count it")).to_have_count(int(doubted == table[ann.api.id]))

    rounds.advance(channel, "finished")
    expect(ann.panel("Podium")).to_contain_text("Ann")
    assert ann.violations() == []


def test_a_picked_word_says_at_which_table_it_scored_and_where_it_was_cancelled(ann, live, rounds):
    players = [ann.api, *map(live.player, ["Bob", "Cat", "Dan"])]
    channel = begin(rounds, ann.api, players, {"table_size": 2})
    # Whoever the fourth sits with has the word alone, and the other two share it.
    for player in players[:3]:
        player.enter(channel, "solar")
    rounds.advance(channel, "review")
    sheets = [sheet for sheet in ann.api.results(channel)["players"] if sheet["words"]]
    [alone], pair = ([each for each in sheets if bool(each["points"]) == b] for b in (True, False))

    ann.open(channel).panel("All words").locator("button.found").click()
    card = ann.page.locator(".word-card")
    expect(card).to_contain_text(
        f"Table {alone['table']} · Scored for {alone['name']}: nobody else there found it"
    )
    names = ", ".join(sheet["name"] for sheet in pair)
    expect(card).to_contain_text(f"Table {pair[0]['table']} · No points: {names} each found it")
