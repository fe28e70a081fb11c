import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG


def choose(visitor, **choices):
    for name, label in choices.items():
        visitor.page.locator(f"dialog select[name={name}]").select_option(label=label)


def act_on(host, name, action):
    host.dialog.get_by_role("group", name=name).get_by_role("button", name=action).click()
    host.page.get_by_role("dialog", name=f"{action}?").get_by_role("button", name=action).click()


def test_a_teacher_runs_a_class_without_a_seat(visit, live, rounds):
    teacher, ann = visit(live.player("Teacher"), **PHONE), visit(live.player("Ann"))
    teacher.open("/channels").press("New channel")
    teacher.dialog.get_by_text("All rules").click()
    teacher.dialog.get_by_label("Only host").check()
    choose(teacher, review_seconds="When I say")
    teacher.press("Create")
    expect(teacher.dialog).to_have_accessible_name("Invite players")
    teacher.key("Escape")
    channel = "/v1/channels/" + teacher.page.url.rpartition("/")[2]

    expect(ann.open(channel).main).to_contain_text("The next round starts when Teacher says.")
    expect(ann.button("Host")).to_have_count(0)
    teacher.press("Start now")
    expect(ann.box).to_be_visible()
    assert [seat["name"] for seat in live.get(channel)["players"]] == ["Ann"]

    teacher.press("Host", "Change rules")
    teacher.page.get_by_label("4×4").check()
    teacher.page.get_by_label("Novice").check()
    teacher.page.get_by_text("More rules").click()
    choose(teacher, density="Plenty", long_word="8+ letters")
    assert teacher.violations() == []
    teacher.press("Save")
    expect(teacher.dialog).to_have_count(0)
    expect(ann.page.locator(".tile")).to_have_count(25)
    rounds.advance(channel, "review")
    teacher.press("Start now")
    expect(ann.page.locator(".tile")).to_have_count(16)
    expect(ann.page.locator(".roster .person")).to_have_text(["Ann you", re.compile(" bot$")])
    state = live.get(channel)
    wanted = {"density": "rich", "long_word": 8, "review_seconds": None, "round_seconds": 180}
    assert wanted.items() <= state["round"]["rules"].items()
    assert state["house_players"] == ["novice"]
    assert teacher.page.evaluate("document.body.scrollWidth") <= 360


def test_the_host_locks_removes_resets_and_hands_over(ann, visit, live, rounds):
    bob, cat = visit(live.player("Bob")), visit(live.player("Cat"))
    channel = rounds.channel(ann.api, bob.api, cat.api)
    cat.api.enter(channel, "solar")
    rounds.advance(channel, "review")
    rounds.advance(channel, "playing")
    bob.play(channel)
    expect(cat.play(channel).page.locator(".roster")).to_contain_text("2 in total")

    ann.play(channel).press("Host")
    assert ann.violations() == []
    with ann.page.expect_response(lambda response: response.request.method == "PATCH"):
        ann.dialog.get_by_label("Lock against newcomers").check()
    assert live.player("Dan").problem("PUT", f"{channel}/players/me")[1] == "channel_locked"

    act_on(ann, "Bob", "Remove")
    expect(bob.main).to_contain_text("The host has removed you")
    expect(bob.box).to_have_count(0)
    expect(ann.page.locator(".seats .person")).to_have_text(["Ann you", "Cat"])

    ann.press("Reset totals")
    ann.page.get_by_role("dialog", name="Reset totals?").locator(".primary").click()
    expect(cat.page.locator(".roster")).not_to_contain_text("in total")

    act_on(ann, "Cat", "Make host")
    expect(ann.button("Host")).to_have_count(0)
    cat.press("Host", "Give up my seat")
    expect(cat.main).to_contain_text("You are hosting this round")
    cat.press("Host", "Close channel")
    cat.page.get_by_role("dialog", name="Close channel?").locator(".primary").click()
    expect(cat.main).to_contain_text("Pick a channel")
    expect(ann.main).to_contain_text("This channel has closed")


def test_someone_alone_in_a_standing_channel_gets_a_rival(ann):
    people = ann.open("/channel/euclidian-es").page.locator(".roster .person")
    expect(people.filter(has_text="bot")).to_have_count(1)
    ann.press("Leave")
    expect(ann.main).to_contain_text("Pick a channel")


def test_the_form_opens_once_and_round_one_waits_for_an_invited_friend(ann, visit, live):
    ann.open("/channels").page.get_by_role("combobox", name="Language").select_option("de")
    ann.page.reload()
    expect(ann.page.get_by_role("combobox", name="Language")).to_have_value("de")
    ann.button("New channel").dblclick()
    ann.dialog.get_by_text("All rules").click()
    ann.dialog.get_by_label("Private").check()
    expect(ann.page.locator("dialog")).to_have_count(1)
    ann.press("Create")
    link = ann.dialog.get_by_label("Link", exact=True).input_value()
    waiting = live.get("/v1/channels/" + link.rpartition("/")[2])
    assert (waiting["phase"], waiting["remaining_ms"]) == ("waiting", None)

    friend = visit(live.player("Bob"))
    friend.page.goto(link)
    expect(ann.dialog).to_contain_text("Here so far: Ann, Bob")
    ann.press("Start now")
    for player in (ann, friend):
        expect(player.box).to_be_focused()


def test_the_host_holds_and_releases_the_next_round_in_one_press(ann, visit, live, rounds):
    bob = visit(live.player("Bob"))
    channel = ann.api.channel(rules=LONG | {"review_seconds": 300})
    ann.open(channel)
    bob.open(channel)
    for phase, wait in [("waiting", 600), ("playing", 300), ("review", 300)]:
        if phase != "waiting":
            rounds.advance(channel, phase)
            expect(ann.box if phase == "playing" else ann.panel("All words")).to_be_visible()
        rule = "start_seconds" if phase == "waiting" else "review_seconds"
        ann.press("Hold")
        expect(bob.main).to_contain_text("The next round starts when Ann says.")
        expect(bob.timer).to_be_visible(visible=phase == "playing")
        assert live.get(channel)["rules"][rule] is None
        ann.page.reload()
        ann.press("Use timer")
        expect(bob.main).not_to_contain_text("when Ann says")
        expect(bob.timer).to_be_visible()
        assert live.get(channel)["rules"][rule] == wait


def test_written_boards_are_previewed_refused_in_words_and_there_to_edit(ann, live, rounds):
    small = list("CATODSGER")
    channel = ann.api.channel([small], LONG | {"size": 3})
    ann.open(channel).press("Host", "Change rules")
    form = ann.page.get_by_role("dialog", name="Rules for the next round")
    box, previews = form.get_by_role("textbox", name="Boards"), form.locator(".previews")
    expect(box).to_have_value("C A T / O D S / G E R")
    for text, words in [
        ("stare/lin/dogs/cats", "Board 1 has 4 rows, so each needs 4 tiles, but row 1 has 5."),
        ("equip/stare/linod/mechp/golfs", "QU is one tile."),
        ("cat/dog/pie\ncat/d7g/pie", "Board 2 has the tile “7”."),
        ("cat/dog/pie\ncat/dog", "Board 2 has 6 tiles."),
    ]:
        box.fill(text)
        expect(previews).to_contain_text(words)
        form.get_by_role("button", name="Save").click()
        expect(form.get_by_role("alert")).to_contain_text(words)
    box.fill("cat/dog/pie\ncat/dжg/pie")
    form.get_by_role("button", name="Save").click()
    expect(form.get_by_role("alert")).to_contain_text(re.compile("[Bb]oard 2.*ж"))
    assert ann.api.get(channel)["boards"] == [small]

    box.fill("cat/o#s/gde\nequip/star/lino/mech")
    expect(previews.get_by_role("img").last).to_have_accessible_name(
        re.compile("^Board 2: E, QU, I, P, S,")
    )
    # The round closes the form, which keeps what was written.
    rounds.advance(channel, "playing")
    expect(ann.box).to_be_focused()
    ann.press("Host", "Change rules")
    form.get_by_role("button", name="Save").click()
    expect(ann.dialog).to_have_count(0)
    assert ann.api.get(channel)["boards"][1][:4] == ["E", "QU", "I", "P"]

    expect(ann.notices).to_contain_text("Ann changed the boards.")
    ann.page.reload()
    ann.press("Host", "Change rules")
    box.fill("")
    form.get_by_role("button", name="Save").click()
    expect(ann.dialog).to_have_count(0)
    after = live.get(channel)
    assert (after["board_count"], after["rules"]["size"]) == (0, 5)
