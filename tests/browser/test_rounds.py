import re
import subprocess

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser_rounds import LONG
from tests.support.processes import QUINCE

RICH = list("rsclsdeiaegntrpiaesolmidc")


def test_two_browsers_play_each_other_and_read_the_results(ann, visit, live, rounds):
    bob = visit(live.player("Bob"))
    channel = rounds.channel(ann.api, bob.api)
    ann.play(channel).type("trap\nsolar\ntarpo\n")
    bob.play(channel).type("trap\nquite\nsoap\n")
    for player in (ann, bob):
        expect(player.page.locator(".roster .count")).to_have_text(["3 words", "3 words"])
    rounds.advance(channel, "review")

    expect(bob.announcer).to_contain_text("Results. You win with 3 points.")
    expect(ann.main.get_by_role("heading", name="Bob wins with 3 points")).to_be_visible()
    expect(ann.rows("Standings")).to_have_text(["1Bob333", "2Ann you322"])
    for name, words in [
        ("Unique words of Ann", ["solar 2"]),
        ("Unique words of Bob", ["quite 2", "soap 1"]),
        ("Shared words", ["trap Bob, Ann"]),
        ("tarpo", ["tarpo Ann"]),
    ]:
        expect(ann.words(name)).to_have_text(words)
    ann.panel("Shared words").get_by_role("button").click()
    ann.expect_lit(2, 6, 5, 10)

    solution = live.results(channel)["solution"]
    common_first = sorted(solution, key=lambda entry: not entry["common"])
    everything = ann.panel("All words")
    expect(everything.locator(".spelling")).to_have_text([each["display"] for each in common_first])
    expect(everything.locator("button.found")).to_have_text(["solar found 2", "trap found 1"])
    expect(everything.locator("button.taken")).to_have_text(["quite taken 2", "soap taken 1"])
    expect(everything.locator("button.missed")).to_have_count(len(solution) - 4)
    expect(ann.timer).to_have_text(re.compile(r"Next round(10:00|\d:\d\d)"))

    rounds.advance(channel, "playing")
    expect(ann.announcer).to_contain_text("Round 2 has started.")
    ann.expect_words()
    ann.type("solar\n")
    ann.expect_words("solar")
    rounds.advance(channel, "review")
    expect(ann.rows("Standings")).to_have_text(["1Ann you124", "2Bob003"])


def test_a_latecomer_watches_and_sees_when_their_round_starts(ann, live, rounds):
    channel = rounds.channel(live.player("Bob"))
    expect(ann.open(channel).main).to_contain_text(
        re.compile(r"Your round starts in (20|1\d):\d\d")
    )
    expect(ann.page.locator(".tile")).to_have_count(16)
    expect(ann.box).to_have_count(0)
    rounds.advance(channel, "review")
    rounds.advance(channel, "playing")
    expect(ann.box).to_be_focused()


def test_a_silent_player_keeps_their_seat_while_they_look_at_the_page(ann, live, rounds):
    channel = rounds.channel(ann.api, live.player("Bob"))
    ann.play(channel)
    for _ in range(3):
        rounds.advance(channel, "review")
        expect(ann.panel("All words")).to_be_visible()
        with ann.page.expect_response(f"**{channel}"):
            rounds.advance(channel, "playing")
    assert [seat["name"] for seat in live.get(channel)["players"]] == ["Ann"]


def test_the_timer_is_a_picture_and_a_number_whatever_the_clock_says(ann, rounds):
    channel = rounds.channel(ann.api)
    rounds.set_time_left(channel, 300_000)
    ann.page.clock.install(time="2001-01-01")
    expect(ann.play(channel).timer).to_have_text(re.compile(r"Time left(5:00|4:\d\d)"))
    assert 0.4 < float(ann.timer.locator(".arc").get_attribute("stroke-dasharray")[:-2]) <= 0.5

    ann.context.set_offline(True)
    ann.page.clock.fast_forward(301_000)
    expect(ann.timer).to_contain_text("0:00")
    expect(ann.announcer).to_contain_text("Time is up.")
    ann.drag(2, 6, 5, 10)
    ann.expect_words()


def test_of_three_thousand_words_only_those_near_the_screen_are_laid_out(ann):
    game = ann.api.game(board=RICH, rules={"wrap": True})
    solution = ann.api.finish(game)["solution"]
    assert len(solution) > 3000
    words = ann.open(game).page.locator(".columns .word")
    expect(words).to_have_count(len(solution))
    laid_out = "words => words.filter(w => w.checkVisibility({contentVisibilityAuto: true})).length"
    assert words.evaluate_all(laid_out) < 600

    words.last.focus()
    ann.key("Enter")
    expect(words.last).to_be_in_viewport()
    ann.expect_lit(*[each for each in solution if not each["common"]][-1]["path"])
    expect(ann.page.locator(".board")).to_be_in_viewport(ratio=1)


def test_earlier_rounds_open_in_every_phase_with_an_address_of_their_own(ann, visit, live, rounds):
    teacher = visit(live.player("Teacher"))
    channel = teacher.api.channel([BOARD_A], LONG)
    teacher.open(channel.replace("/v1/channels", "/watch"))
    ann.api.join(channel)
    rounds.advance(channel, "playing")
    ann.page.bring_to_front()  # In Firefox, only one window has the focus.
    ann.play(channel).type("solar\ntarpo\n")
    ann.expect_words("solar", "tarpo")
    rounds.advance(channel, "review")
    ann.words("Unique words of Ann").click()
    ann.page.locator(".meaning").click()
    expect(ann.dialog).to_be_visible()
    rounds.advance(channel, "playing")
    expect(ann.box).to_be_focused()
    expect(ann.dialog).to_have_count(0)

    def open_first(visitor):
        visitor.press("Rounds")
        visitor.dialog.get_by_role("link", name="Round 1 Ann · 2 points").click()
        expect(visitor.main).to_contain_text("The voting is over.")

    open_first(ann)
    assert ann.page.url.endswith("/rounds/1")
    ann.page.reload()
    expect(ann.rows("Standings")).to_have_text(["1Ann you222"])
    assert ann.violations() == []
    ann.page.go_back()
    expect(ann.box).to_be_visible()

    rounds.advance(channel, "review")
    open_first(ann)
    open_first(teacher)
    ann.page.bring_to_front()
    rounds.advance(channel, "playing")
    expect(ann.box).to_be_focused()
    expect(teacher.main).to_contain_text("Round 3 is under way.")
    teacher.follow("Back to the channel")

    ann.press("Leave")
    expect(teacher.main).to_contain_text("Ann left.")
    rounds.advance(channel, "review")
    rounds.advance(channel, "idle")
    expect(teacher.panel("Rounds").get_by_role("link")).to_have_count(3)
    open_first(teacher)
    ann.page.bring_to_front()
    expect(ann.open(f"{channel}/rounds/1").rows("Standings")).to_have_text(["1Ann you222"])
    assert live.get(channel)["players"] == []
    expect(ann.open(f"{channel}/rounds/9").main).to_contain_text("has not been played")


def test_a_round_goes_on_after_its_list_is_removed(ann, rounds, stack):
    def words(*arguments, text=None):
        subprocess.run([*QUINCE, "words", *arguments], input=text, env=stack.env, check=True)

    words("import", "-", "--language", "en-brief", "--like", "en", text=b"trap\nsolar\n")
    channel = rounds.channel(ann.api, language="en-brief")
    words("remove", "en-brief", "--yes")
    ann.play(channel).type("solar\n")
    ann.expect_words("solar")
    rounds.advance(channel, "review")
    expect(ann.words("Unique words of Ann")).to_have_text(["solar 2"])


def test_the_roster_follows_a_round_while_a_word_is_half_typed(ann, live, rounds):
    bob = live.player("Bob")
    channel = rounds.channel(ann.api, bob)
    ann.play(channel).type("trap\nsol")
    bob.enter(channel, "rite", "quite")
    expect(ann.page.locator(".roster .count")).to_have_text(["1 word", "2 words"])
    ann.type("ar\n")
    ann.expect_words("trap", "solar")
