"""A class and its cards, on a server whose clock the test moves."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.lobby.test_workbook import sheets
from tests.support.api import id_of
from tests.support.browser import PHONE
from tests.support.groups import PASSWORD, by_card, class_of, contest_in

LONDON = {"timezone_id": "Europe/London", "locale": "en-GB"}
MONDAY = datetime(2027, 1, 18, 9, tzinfo=ZoneInfo("Europe/London"))
FIRST_NAMES = ["Ada", "Ben", "Cleo", "Dev", "Elif", "Omar"]
SURNAMES = ["Birch", "Cedar", "Elm", "Fir", "Oak"]
NAMES = [f"{first} {last}" for first in FIRST_NAMES for last in SURNAMES]
WEEKS = [["rhythm", "sign", "knee"], ["said", "once", "people"]]
"""So few that each week is one board."""
HARD = {"rhythm", "people"}


def printed_cards(teacher):
    cards = teacher.page.get_by_role("list", name="Cards").get_by_role("listitem")
    expect(cards.first).to_be_visible()
    return dict(
        zip(
            cards.locator("h2").all_inner_texts(),
            cards.locator("strong").all_inner_texts(),
            strict=True,
        )
    )


def type_card(visitor, card):
    visitor.page.get_by_label("Have a code?").fill(card.lower())
    visitor.press("Go")


def do_in_browser(pupil, name):
    """Find every word of the homework, board by board. Returns how many boards it had."""
    pupil.press(f"Play: {name}")
    for board in range(1, 10):
        expect(pupil.box).to_be_visible()
        token = pupil.page.evaluate("JSON.parse(localStorage['quince:player']).token")
        game = pupil.page.request.get(
            f"{pupil.url}/v1/games/{id_of(pupil.page.url)}",
            headers={"Authorization": f"Bearer {token}"},
        ).json()
        pupil.type("".join(f"{word}\n" for word in game["focus_words"]))
        onward = pupil.main.get_by_role("button", name=f"Play board {board + 1} of")
        done = pupil.main.get_by_text("Your homework is done!")
        expect(onward.or_(done)).to_be_visible()
        if done.is_visible():
            pupil.main.get_by_role("link", name="Title screen").click()
            return board
        onward.click()
    raise AssertionError("The homework has no end.")


def do_by_api(pupil, contest, missing=()):
    for _ in range(contest["board_count"]):
        game = pupil.ok("POST", "/v1/games", {"contest": contest["id"]})
        path, words = f"/v1/games/{game['id']}", set(game["focus_words"])
        if found := words - set(missing):
            pupil.enter(path, *found)
        if found != words:
            pupil.ok("POST", f"{path}/give-up")


def test_three_weeks_of_a_class_of_thirty_from_pasted_names_to_the_workbook(served, visit_served):
    served.go_to(MONDAY)
    teacher = visit_served(served.anyone.player("Ms Reed"), **LONDON)
    teacher.open().follow("Groups")
    teacher.main.get_by_role("button", name="Class").click()
    teacher.dialog.get_by_label("Group name").fill("4B")
    teacher.press("Next: your account")
    teacher.dialog.get_by_label("Username").fill("reed")
    teacher.dialog.get_by_label("Password", exact=True).fill(PASSWORD)
    teacher.key("Enter")
    expect(teacher.main).to_contain_text("London time")
    teacher.dialog.get_by_role("button", name="saved").click()
    group = f"/v1/groups/{id_of(teacher.page.url)}"

    teacher.press("Paste their names")
    rows = [
        f"{at}\t" + name.replace(" ", "\t") + "\thome@example.org" for at, name in enumerate(NAMES)
    ]
    top = ["Class 4B\t\t\t", "No\tFirst name\tSurname\tMail"]
    teacher.dialog.get_by_label("Names").fill("\n".join([*top, *rows]))
    expect(teacher.dialog).to_contain_text("30 new pupils")
    teacher.press("Make the cards")
    cards = printed_cards(teacher)
    assert list(cards) == NAMES
    teacher.page.reload()
    assert printed_cards(teacher) == cards
    assert teacher.violations() == []
    teacher.press("Done", "Yes, put them away")
    assert cards["Ada Birch"].replace(" ", "") not in teacher.page.evaluate(
        "JSON.stringify(localStorage)"
    )

    tablet, phone = visit_served(**LONDON), visit_served(**LONDON, **PHONE)
    phone.open(f"/card/{cards['Ben Birch'].replace(' ', '')}")
    expect(phone.button("Sign Ben Birch out")).to_be_visible()
    others = [
        by_card(served.anyone, cards[name].replace(" ", ""))
        for name in NAMES[2:-1]
        if name != "Ben Birch"
    ]

    for week in range(3):
        served.go_to(MONDAY + timedelta(weeks=week, hours=1 + week))
        for each in (teacher, tablet, phone):
            each.set_clock(served.now)
        teacher.open(f"/group/{id_of(group)}").page.reload()
        if week < 2:
            teacher.press("Set homework")
            teacher.dialog.get_by_label("Focus words").fill("\n".join(WEEKS[week]))
            if week == 0:  # The second time, she does not wait to see them.
                expect(teacher.dialog.get_by_role("listitem")).to_have_text(WEEKS[week])
            teacher.dialog.get_by_label("Due").fill(f"2027-01-{22 + 7 * week}T18:00")
            teacher.press("Set it")
            expect(teacher.panel("Open now")).to_contain_text("Played by 0 of 30")
        else:
            teacher.main.get_by_label("Progress").check()
            hardest = teacher.page.get_by_role("list", name="Hardest words")
            expect(hardest.locator("bdi")).to_have_text(sorted(HARD))
            teacher.press("Set these again, due in a week")
            expect(teacher.panel("Focus words").get_by_role("listitem")).to_have_text(sorted(HARD))
        (contest,) = teacher.api.get(f"{group}/contests?state=open")["items"]

        # Two pupils share the class's tablet, and neither signs out.
        for name in NAMES[:2]:
            type_card(tablet.open(), cards[name])
            expect(tablet.button(f"Sign {name} out")).to_be_visible()
            assert do_in_browser(tablet, contest["name"]) == contest["board_count"]
        phone.page.reload()
        if week:
            phone.panel("Waiting for you").get_by_role("link", name="Results").click()
            expect(phone.panel("Focus words")).to_contain_text("You found")
            phone.open()
        do_in_browser(phone, contest["name"])
        for pupil in others:
            do_by_api(pupil, contest, HARD if week < 2 else ())
        expect(phone.panel("Waiting for you")).to_have_count(0)

    teacher.open(f"/group/{id_of(group)}/progress")
    not_yet = teacher.page.get_by_role("list", name="Not yet")
    expect(not_yet).to_have_text("Omar Oak")
    expect(teacher.rows("Each pupil")).to_have_count(30)
    weeks_of = {"Ada Birch": ["100%"] * 3, "Cleo Oak": ["100%", "67%", "67%"]}
    for name, shares in weeks_of.items():
        row = teacher.rows("Each pupil").filter(has_text=name)
        expect(row.get_by_role("cell")).to_have_text(shares)
    assert teacher.violations() == []
    with teacher.page.expect_download() as download:
        teacher.press("Download for Excel")
    assert download.value.suggested_filename == "4B, progress, 2027-02-01.xlsx"
    members = {
        row[0]: tuple(row[1:4]) for row in sheets(download.value.path().read_bytes())["Members"]
    }
    assert members.keys() == {"name", "Ms Reed", *NAMES}
    assert [members[it] for it in ("Ben Birch", "Cleo Oak", "Omar Oak")] == [
        (8, 8, 0),
        (8, 6, 0),
        (0, 0, 0),
    ]

    phone.open(f"/group/{id_of(group)}/progress")
    expect(phone.page.get_by_role("list", name="Week by week").locator("b")).to_have_text(
        ["100%"] * 3
    )
    expect(phone.main).not_to_contain_text("Cleo")
    sent = " ".join(served.requests).upper()
    assert not [card for card in cards.values() if card.replace(" ", "") in sent]


def test_cards_outlast_a_lost_reply_and_a_list_pasted_again_makes_nobody_twice(
    served, visit_served
):
    group, owner = class_of(served, "Ann")[:2]
    teacher = visit_served(owner).open(f"/group/{id_of(group)}/members")
    names = teacher.dialog.get_by_label("Names")
    teacher.press("Add pupils")
    names.fill("1. ann\n2. Bo, Cy\n3. Bo")
    expect(teacher.dialog).to_contain_text("Already in the group, so left out: ann.")
    expect(teacher.dialog).to_contain_text("More than once: Bo.")
    teacher.press("Make the cards")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("Correct the names")
    names.fill("Bo\nFuck")
    teacher.press("Make the cards")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("Fuck: That name holds")

    def lose_reply(route):
        if route.request.method != "POST":
            return route.fallback()
        route.fetch()
        return route.abort()

    names.fill("Ann\nBo\nCy")
    teacher.page.route("**/members", lose_reply)
    teacher.press("Make the cards")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    teacher.page.reload()
    expect(teacher.main).to_contain_text("The cards of 2 new pupils did not reach this browser.")
    teacher.press("Make them again", "Replace")
    cards = printed_cards(teacher)
    signed_in = [by_card(served.anyone, it.replace(" ", "")).get("/v1/me") for it in cards.values()]
    assert [it["name"] for it in signed_in] == ["Bo", "Cy"]

    teacher.open(f"/group/{id_of(group)}/members").press("Add pupils")
    names.fill("Di")
    teacher.press("Make the cards")
    expect(teacher.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    teacher.page.unroute("**/members")
    names.fill("Di\nEd")
    teacher.press("Make the cards")
    assert list(printed_cards(teacher)) == ["Bo", "Cy", "Di", "Ed"]
    assert owner.get(group)["member_count"] == 6


def test_a_card_takes_over_a_shared_device_and_leaves_no_trace(served, visit_served):
    group, owner, ann, bob = class_of(served, "Ann", "Bob")
    guest = served.anyone.player("Gus")
    guest.game()
    device = visit_served(guest).open("/boggly").open(f"/card/{ann.card}")
    expect(device.dialog).to_contain_text("Gus is a guest")
    device.press("Close")
    expect(device.button("Your player: Gus")).to_be_visible()

    device.open(f"/card/{ann.card}").press("Switch")
    expect(device.button("Sign Ann out")).to_be_visible()
    device.open(f"/card/{bob.card}")
    expect(device.button("Sign Bob out")).to_be_visible()
    assert ann.id not in device.page.evaluate("JSON.stringify(localStorage)")
    entries = device.page.evaluate("navigation.entries().map(({url}) => url)")
    assert len(entries) > 2
    assert not [url for url in entries if "/card/" in url]
    type_card(device, "WRONG CARD1")
    expect(device.main).to_contain_text("That card does not work.")

    device.press("Your player: Bob")
    offered = ["Close", "Devices", "Download my data", "Sign out", "Save"]
    expect(device.dialog.get_by_role("button")).to_have_text(offered)
    device.press("Close")
    for route, text in {"/channels": "no channel yet", "/groups": "Larks"}.items():
        expect(device.open(route).main).to_contain_text(text)
        expect(device.main.get_by_role("button")).to_have_count(0)

    offered = ["New Game", "Daily board", "Options"]
    expect(device.open("/boggly").main.get_by_role("button")).to_have_text(offered)

    teacher = visit_served(owner).open(f"/group/{id_of(group)}/members")
    teacher.press("Change Bob", "New card", "Replace")
    new_card = printed_cards(teacher)["Bob"]
    card_link = f"/card/{new_card.replace(' ', '')}"
    device.open(card_link)
    device.press("Sign Bob out")
    expect(device.notices).to_contain_text("You are signed out.")
    device.page.reload()
    expect(device.button("Sign in")).to_be_visible()

    # Each way in which the teacher could leave her browser would take the unprinted card.
    code = served.anyone.player("Hal").ok("POST", "/v1/me/device-codes")["code"]
    for leave in (
        lambda: teacher.open(card_link),
        lambda: teacher.press("Your player: Teacher", "Sign out"),
        lambda: teacher.open(f"/device/{code}"),
    ):
        teacher.open("/boggly").page.reload()
        leave()
        expect(teacher.dialog.last).to_contain_text("keeping pupils’ cards for you to print")
    teacher.press("Switch")
    expect(teacher.button("Your player: Hal")).to_be_visible()
    assert id_of(card_link) not in teacher.page.evaluate("JSON.stringify(localStorage)")


def test_pupils_move_on_and_deleting_a_class_says_who_goes_with_it(served, visit_served):
    group, owner, ann, bob, cy = class_of(served, "Ann", "Bob", "Cy")
    later = owner.ok("POST", "/v1/groups", {"name": "Owls", "kind": "class"})["id"]
    teacher = visit_served(owner).open(f"/group/{id_of(group)}/members")
    teacher.press("Move pupils")
    teacher.dialog.get_by_label("Ann").check()
    teacher.press("Move", "Change Bob", "Delete", "Delete for good")
    expect(teacher.panel("Members").locator("bdi")).to_have_text(["Teacher", "Cy"])
    teacher.press("Leave the group", "Leave")
    expect(teacher.dialog).to_contain_text("You are the last owner of Larks.")
    teacher.press("Close", "Settings", "Delete the group")
    expect(teacher.dialog.last).to_contain_text("Its 1 pupil is deleted too")
    teacher.dialog.last.get_by_role("button", name="Delete for good").click()
    expect(teacher.main.get_by_role("heading", level=2)).to_have_text(["Owls"])
    assert [it["id"] for it in ann.get("/v1/groups")["items"]] == [later]
    assert [it.request("GET", "/v1/me").status for it in (bob, cy)] == [401, 401]


def test_homework_reaches_a_waiting_pupil_and_goes_on_from_the_board_reached(served, visit_served):
    group, owner, ann = class_of(served, "Ann")
    pupil = visit_served(ann, **PHONE)
    with pupil.page.expect_response("**/v1/me/agenda"):
        pupil.open()
    words = ["rhythm", "because", "island", "friend", "quickly", "jumping", "awkward"]
    contest = contest_in(served, owner, group, boards=None, focus_words=words, rules={"size": 4})
    count = owner.get(contest)["board_count"]
    do_by_api(ann, {"id": id_of(contest), "board_count": 1})
    pupil.page.clock.fast_forward(30_000)
    expect(pupil.panel("Waiting for you")).to_contain_text(f"Board 2 of {count}")
    pupil.press("Continue: Cup")
    expect(pupil.main).to_contain_text(f"Board 2 of {count}")
    pupil.press("Finish")
    expect(pupil.dialog).to_contain_text("count as missed")
    pupil.press("Finish", f"Play board 3 of {count}: Cup")
    expect(pupil.box).to_be_visible()
    assert ann.get(f"/v1/games/{id_of(pupil.page.url)}")["contest_board"] == 3
