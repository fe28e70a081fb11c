import pytest
from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.processes import wait_for


def test_words_entered_offline_show_at_once_and_are_sent_when_the_network_returns(ann, rounds):
    channel = rounds.channel(ann.api)
    ann.play(channel).context.set_offline(True)
    ann.type("trap\nsoap\nsolar\n")
    expect(ann.page.locator(".word.sending")).to_have_count(3)
    ann.notepad.get_by_text("soap").click()
    ann.key("Delete")
    expect(ann.notices).to_contain_text("Reconnecting")
    assert ann.api.words(channel) == []

    ann.type("quite\n")
    ann.context.set_offline(False)
    ann.expect_words("trap", "solar", "quite")
    expect(ann.notices).to_be_empty()
    assert ann.api.words(channel) == ["trap", "solar", "quite"]


def test_a_reload_loses_neither_sent_nor_unsent_words(ann, rounds):
    channel = rounds.channel(ann.api)
    ann.play(channel).type("trap\n")
    ann.expect_words("trap")
    ann.page.route("**/words", lambda route: route.abort())
    ann.type("solar\n")
    ann.page.reload()
    expect(ann.notepad).to_have_text(["solar", "trap"])
    ann.page.unroute("**/words")
    ann.expect_words("trap", "solar")
    assert ann.api.words(channel) == ["trap", "solar"]


def test_the_player_is_told_of_words_that_came_too_late_and_only_of_those(ann, rounds):
    channel = rounds.channel(ann.api)
    ann.play(channel).context.set_offline(True)
    ann.type("trap\nsolar\n")
    # As if this one had arrived, and only its reply was lost.
    ann.api.enter(channel, "trap")
    rounds.advance(channel, "review")
    ann.context.set_offline(False)
    expect(ann.notices).to_have_text("Did not reach the server in time: solar.Dismiss")
    expect(ann.rows("Standings")).to_have_text(["1Ann you111"])


def test_play_goes_on_through_a_restart_of_the_server(ann, rounds, stack):
    channel = rounds.channel(ann.api)
    ann.play(channel).type("trap\n")
    stack.kill("lobby")
    try:
        ann.type("solar\n")
        expect(ann.notices).to_contain_text("Reconnecting")
    finally:
        stack.start("lobby")
        stack.wait_ready()
    ann.expect_words("trap", "solar")
    rounds.advance(channel, "review")
    expect(ann.rows("Standings")).to_have_text(["1Ann you233"])


def test_a_word_that_meets_a_pause_is_sent_after_it(ann):
    game = ann.api.game(board=BOARD_A)
    ann.play(game)
    # A page that had read of the pause would take the first key as a wish to resume.
    held = []
    ann.page.route(f"**{game}", lambda route: held.append(route))
    ann.api.ok("POST", f"{game}/pause")
    ann.type("trap\n")
    ann.page.route(f"**{game}", lambda route: route.continue_())
    for route in held:
        route.continue_()
    ann.page.get_by_role("button", name="Paused").click()
    ann.expect_words("trap")
    assert ann.api.finish(game)["players"][0]["points"] == 1


def test_asking_again_after_a_lost_reply_starts_no_second_game(ann):
    ann.open("/boggly").press("New Game")
    ann.page.route("**/v1/games", lambda route: (route.fetch(), route.abort()), times=1)
    ann.press("Start")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    ann.press("Start")
    expect(ann.box).to_be_visible()
    assert len(ann.api.get("/v1/games")["items"]) == 1


def test_a_token_that_the_server_no_longer_knows_leads_back_to_the_name_dialog(ann):
    ann.open()
    ann.api.ok("DELETE", "/v1/me")
    ann.follow("Play Boggly")
    ann.dialog.get_by_label("Your name").fill("Ann again")
    ann.key("Enter")
    expect(ann.main).to_contain_text("None yet")
    expect(ann.button("Your player: Ann again")).to_be_visible()


def test_a_removal_that_came_too_late_is_told_and_a_word_added_and_removed_is_not(ann, rounds):
    channel = rounds.channel(ann.api)
    ann.play(channel).type("trap\n")
    ann.expect_words("trap")
    ann.context.set_offline(True)
    ann.type("soap\n")
    for word in ("soap", "trap"):
        ann.notepad.get_by_text(word).click()
        ann.key("Delete")
    rounds.advance(channel, "review")
    ann.context.set_offline(False)
    expect(ann.notices).to_have_text(
        "Your removal came too late, so still on your list: trap.Dismiss"
    )


def test_a_pause_that_cannot_get_through_says_so_and_gives_the_board_back(ann):
    game = ann.api.game(board=BOARD_A)
    ann.play(game).type("tr")
    ann.context.set_offline(True)
    ann.press("Pause")
    cover = ann.page.get_by_role("button", name="Not paused")
    expect(cover).to_contain_text("the clock is running")
    expect(ann.page.get_by_role("banner")).to_contain_text("Offline")
    cover.click()
    expect(ann.box).to_have_value("tr")
    ann.type("ap\n")
    with ann.page.expect_response("**/resume"):
        ann.context.set_offline(False)
    ann.expect_words("trap")
    assert ann.api.get(game)["state"] == "playing"


def test_words_entered_offline_in_two_tabs_all_arrive_though_one_is_reloaded(ann, rounds):
    channel = rounds.channel(ann.api)
    tab = ann.play(channel).new_tab().play(channel)
    ann.context.route("**/words", lambda route: route.abort())
    for visitor, word in [(ann, "trap"), (tab, "solar"), (ann, "soap"), (tab, "quite")]:
        visitor.box.press_sequentially(f"{word}\n")
    ann.page.reload()
    expect(ann.notepad).to_have_count(4)
    ann.context.unroute("**/words")
    wait_for(lambda: len(ann.api.words(channel)) == 4, "every word")
    assert sorted(ann.api.words(channel)) == ["quite", "soap", "solar", "trap"]


@pytest.mark.parametrize("way", ["Menu", "another site", "closing the tab"])
def test_leaving_a_timed_game_pauses_it_even_while_a_read_is_unanswered(ann, way):
    game = ann.api.game(board=BOARD_A)
    ann.play(game).page.evaluate(
        """path => {
            const plainFetch = fetch;
            const hold = () => new Promise(() => (window.held = true));
            window.fetch = (request, init) =>
                request.url.endsWith(path) ? hold() : plainFetch(request, init);
        }""",
        game,
    )
    ann.set_hidden(False)  # A return to the tab reads the game.
    ann.page.wait_for_function("() => window.held")
    if way == "Menu":
        ann.press("Menu")
    elif way == "another site":
        ann.page.goto("about:blank")
    else:
        ann.page.close()
    wait_for(lambda: ann.api.get(game)["state"] == "paused", "the pause", 15)


def test_words_that_came_too_late_stay_listed_in_the_results(ann, rounds):
    channel = rounds.channel(ann.api)
    ann.play(channel).context.set_offline(True)
    ann.type("solar\nquite")
    rounds.advance(channel, "review")
    ann.context.set_offline(False)
    for _ in ("live", "reloaded"):
        expect(ann.panel("Too late to count").locator("p")).to_have_text(
            [
                "Did not reach the server in time: solar.",
                "Still in the box when time ran out, so not entered: quite.",
            ]
        )
        ann.page.reload()


def test_a_whole_word_left_in_the_box_of_a_solo_game_is_told_of(ann, rounds):
    game = ann.api.game(board=BOARD_A)
    ann.play(game).type("trap\nsolar")
    ann.expect_words("trap")
    rounds.set_time_left(game, 0)
    expect(ann.panel("Too late to count")).to_contain_text("so not entered: solar.")
    expect(ann.words("Your words")).to_have_text(["trap 1"])
