import re

from playwright.sync_api import expect

from tests.support.browser_rounds import LONG

OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(
    ".projector-scene, .projector-card, .projector-fit")]
    .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map(box => box.className || box.tagName)"""

CUT_SHORT = """() => [...document.querySelectorAll(".projector :is(bdi, small)")]
    .filter(name => name.scrollWidth > name.clientWidth + 1).map(name => name.textContent)"""
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def expect_to_fit(wall):
    for width, height in ((1920, 1080), (1280, 1024), (768, 1024), (1024, 768)):
        wall.page.set_viewport_size({"width": width, "height": height})
        wall.page.evaluate(NEXT_FRAME)
        assert wall.page.evaluate(OVERFLOWING) == []


def test_no_name_is_cut_short_where_there_is_room(visit, live, rounds):
    host = live.player("Host")
    channel = host.channel(rules=LONG | {"rounds": 1})
    names = ["Maximiliana Featherstonehaugh", "WWWWWWWW", *(f"Al {n}" for n in range(10))]
    pupils = [live.player(name) for name in names]
    for pupil in pupils:
        pupil.join(channel)
    wall = visit(host).open("/project/" + channel.rpartition("/")[2])

    def expect_whole_names(part):
        expect(part).to_contain_text(names[0])
        expect_to_fit(wall)
        assert wall.page.evaluate(CUT_SHORT) == []

    expect_whole_names(wall.panel("12 players"))
    rounds.advance(channel, "playing")
    pupils[0].enter(channel, "solar")
    rounds.advance(channel, "review")
    expect_whole_names(wall.panel("Best finds"))
    rounds.advance(channel, "finished")
    expect_whole_names(wall.page.get_by_role("list", name="Podium"))


def test_one_laptop_runs_a_match_from_the_projector(visit, live):
    teacher = live.player("Teacher")
    rules = LONG | {"rounds": 2, "max_players": 200, "round_seconds": 3600}  # The widest clock.
    channel = teacher.channel(rules=rules, focus_words=["solar", "trap", "quite", "mole"])
    names = ["Ann", "Bob", "Rudolph", "Maximiliana Featherstonehaugh"]
    ann, bob, rude, *others = [
        live.player(name) for name in names + [f"Pupil {n}" for n in range(26)]
    ]
    wall = visit(teacher).open("/project/" + channel.rpartition("/")[2])
    code = wall.page.locator(".projector-code")
    expect(code).to_have_text(re.compile(r"^\w{6}$"))
    assert channel.endswith(live.get(f"/v1/codes/{code.inner_text()}")["channel"])
    for pupil in (ann, bob, rude, *others):
        pupil.join(channel)
    expect(wall.panel("30 players").get_by_role("listitem")).to_have_count(30)
    expect(wall.page.locator(".qr svg")).to_be_visible()
    expect_to_fit(wall)
    teacher.ok("PATCH", channel, {"locked": True})
    expect(code).to_have_count(0)
    teacher.ok("PATCH", channel, {"locked": False})

    wall.press("Start")
    expect(wall.main).to_contain_text("Round 1 of 2")
    ann.enter(channel, "solar", "trap", "tarpo")
    bob.enter(channel, "trap", "quite", "pole")
    rude.enter(channel, "porn")
    others[0].enter(channel, "mole")
    wall.page.reload()
    expect(wall.timer).to_contain_text("Time left")
    expect_to_fit(wall)
    wall.press("End round", "End round")
    finds, standings = wall.panel("Best finds"), wall.panel("Standings")
    expect(finds).to_contain_text("quite")
    expect(standings).to_contain_text("Rudolph")
    assert "porn" in [
        each["word"] for each in live.results(channel)["solution"] if each["found_by"]
    ]
    expect(wall.main).not_to_contain_text("porn")
    expect_to_fit(wall)
    assert wall.violations() == []

    teacher.ok("PUT", f"{channel}/rounds/1/rulings/tarpo", {"accept": True})
    teacher.ok("PUT", f"{channel}/rounds/1/rulings/quite", {"accept": False})
    expect(wall.main).not_to_contain_text("quite")
    expect(wall.main).not_to_contain_text("tarpo")
    teacher.ok("DELETE", f"{channel}/players/{rude.id}")
    expect(wall.main).not_to_contain_text("Rudolph")
    wall.context.set_offline(True)
    teacher.ok("PATCH", f"{channel}/players/{ann.id}", {"name": "Annie"})
    wall.context.set_offline(False)
    expect(standings).to_contain_text("Annie")

    wall.press("Next round")
    expect(wall.main).to_contain_text("Round 2 of 2")
    bob.enter(channel, "solar", number=2)
    others[0].enter(channel, "trap", number=2)
    wall.press("End round", "End round", "Show the podium")
    expect(wall.page.locator("[data-rank='1']")).to_contain_text("Annie")
    expect_to_fit(wall)
    wall.press("Next match")
    expect(wall.main).to_contain_text(re.compile("Round 1 of 2|2 rounds"))
    wall.press("Full screen")
    expect(wall.page.locator(":fullscreen")).to_have_count(1)
    wall.follow("Back to the channel")
    expect(wall.button("Host")).to_be_visible()
    expect(wall.page.locator(":fullscreen")).to_have_count(0)
    assert teacher.id not in [seat["id"] for seat in live.get(channel)["players"]]


def test_a_guests_projector_shows_a_full_hall_and_its_teams(visit, live, rounds):
    host = live.player("Host")
    channel = host.channel(rules=LONG | {"max_players": 200}, teams=["Owls", "Foxes"])
    for number in range(200):
        live.player(f"Player {number}").join(channel)
    wall = visit(live.player("Hall")).open("/project/" + channel.rpartition("/")[2])
    expect(wall.panel("200 players").get_by_role("listitem")).to_have_count(200)
    expect(wall.button("Start")).to_have_count(0)
    expect(wall.page.locator(".qr svg")).to_be_visible()
    expect_to_fit(wall)
    rounds.advance(channel, "playing")
    rounds.advance(channel, "review")
    expect(wall.panel("Standings").get_by_role("listitem")).to_have_count(2)
