import re

from playwright.sync_api import expect

from tests.support.browser import PHONE


def choose(visitor, **choices):
    for name, label in choices.items():
        visitor.page.locator(f"dialog select[name={name}]").select_option(label=label)


def act_on(host, name, action):
    host.dialog.get_by_role("group", name=name).get_by_role("button", name=action).click()
    host.page.get_by_role("dialog", name=f"{action}?").get_by_role("button", name=action).click()


def test_a_teacher_runs_a_class_without_a_seat(visit, live, rounds):
    teacher, ann = visit(live.player("Teacher"), **PHONE), visit(live.player("Ann"))
    teacher.open("/channels").press("New channel")
    teacher.dialog.get_by_label("Only host").check()
    choose(teacher, start_seconds="When I say", review_seconds="When I say")
    teacher.press("Create")
    expect(teacher.dialog).to_have_accessible_name("Invite players")
    teacher.key("Escape")
    channel = "/v1/channels/" + teacher.page.url.rpartition("/")[2]

    expect(ann.open(channel).main).to_contain_text("The next round starts when the host says.")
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
    expect(bob.notices).to_contain_text("The host has removed you")
    expect(bob.box).to_have_count(0)
    expect(ann.page.locator(".seats .person")).to_have_text(["Ann you", "Cat"])

    ann.press("Reset totals")
    ann.page.get_by_role("dialog", name="Reset totals?").locator(".primary").click()
    expect(cat.page.locator(".roster")).not_to_contain_text("in total")

    act_on(ann, "Cat", "Make host")
    expect(ann.button("Host")).to_have_count(0)
    cat.press("Host", "Give up my seat")
    expect(cat.main).to_contain_text("Join to play the next round")
    cat.press("Host", "Close channel")
    cat.page.get_by_role("dialog", name="Close channel?").locator(".primary").click()
    expect(cat.main).to_contain_text("Pick a channel")
    expect(ann.main).to_contain_text("This channel has closed.")


def test_someone_alone_in_a_standing_channel_gets_a_rival(ann):
    people = ann.open("/channel/euclidian-es").page.locator(".roster .person")
    expect(people.filter(has_text="bot")).to_have_count(1)
    ann.press("Leave")
    expect(ann.main).to_contain_text("Pick a channel")
