"""Groups of friends and clubs, and their contests."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.api import BOARD_A, id_of
from tests.support.browser import PHONE
from tests.support.groups import contest_in, group_of, play

THURSDAY = datetime(2027, 3, 25, 15, tzinfo=UTC)
"""Berlin's clocks go forward on the Sunday after. New York's have done so, and Tokyo's never do."""


def in_zone(zone):
    return {"timezone_id": zone, "locale": "en-GB"}


def findable(served, player, game):
    """Three words of a sealed board, from a stranger who gives the same board up."""
    stranger = served.anyone.player("Stranger")
    copy = stranger.game(board=player.get(game)["board"]["tiles"])
    found = stranger.finish(copy)["solution"]
    return [it["word"] for it in found if len(it["word"]) == 4][:3]


def hand_in(visitor, *words):
    visitor.type("".join(f"{word}\n" for word in words))
    expect(visitor.notepad).to_have_count(len(words))
    visitor.press("Finish", "Finish")


def test_a_week_of_three_friends_in_three_zones_across_daylight_saving(served, visit_served):
    served.go_to(THURSDAY)
    ann = visit_served(served.anyone.player("Ann"), **in_zone("Europe/Berlin"))
    ann.open("/groups").main.get_by_role("button", name="Friends or family").click()
    ann.dialog.get_by_label("Group name").fill("Cousins")
    ann.press("Create", "Send them a link")
    link = ann.dialog.get_by_label("Link", exact=True).input_value()
    expect(ann.dialog.get_by_role("img", name="QR code")).to_be_visible()
    group = id_of(ann.page.url)

    bob = visit_served(**in_zone("America/New_York"), **PHONE)
    bob.page.goto(link)
    bob.dialog.get_by_label("Your name").fill("Bob")
    bob.press("Play")
    expect(bob.main).to_contain_text("2 members")
    cy = visit_served(served.anyone.player("Cy"), **in_zone("Asia/Tokyo"))
    for _ in range(2):
        cy.open().page.goto(link)
        expect(cy.main).to_contain_text("3 members")
        assert cy.page.url.endswith(f"#/group/{group}")

    for day in range(7):
        served.go_to(THURSDAY + timedelta(days=day, hours=1))
        for each in (ann, bob, cy):
            each.set_clock(served.now)
        hour = 19 if day < 3 else 18
        expect(bob.open(f"/group/{group}").panel("Open now")).to_contain_text(
            re.compile(rf"Due \w+,? {25 + day} Mar, {hour}:00 \(Berlin: \w+ 23:59\)")
        )
        cy.open().set_hidden(False)
        expect(cy.panel("Waiting for you")).to_contain_text(f", {hour - 11}:00")
        ann.open().press("Play: Our daily board")
        expect(ann.box).to_be_visible()
        shared, own, other = findable(served, ann.api, f"/v1/games/{id_of(ann.page.url)}")
        hand_in(ann, shared, own)
        expect(ann.main).to_contain_text("The results come when everyone has played")
        expect(ann.page.get_by_role("list", name="Not yet")).to_have_text("BobCy")

        (contest,) = cy.api.get(f"/v1/groups/{group}/contests?state=open")["items"]
        # Cy misses the short day, which so closes at its deadline.
        if day != 3:
            play(cy.api, contest["id"], shared)
        bob.press("Play: Our daily board")
        expect(bob.box).to_be_visible()
        hand_in(bob, shared, *([other] if day == 0 else []))
        if day == 0:
            bob.follow("See the results")
            expect(bob.main).to_contain_text("A tie at 1 point")
            expect(bob.panel("Shared words")).to_contain_text("Ann, Bob, Cy")
            assert bob.violations() == []
        expect(bob.main).to_contain_text(re.compile("handed in|results are in|A tie"))

    cy.open("/groups").open().panel("Waiting for you").get_by_role("link").first.click()
    expect(cy.main).to_contain_text("Ann wins with 1 point")
    expect(cy.open().button("Mark all 5 results as seen")).to_be_visible()

    ann.open(f"/group/{group}/standings")
    table = ["1Ann you777", "2Bob711", "3Cy600"]
    expect(ann.rows("Standings")).to_have_text(table)
    ann.main.get_by_label("Dates").select_option("This week")
    expect(ann.rows("Standings").first).to_have_text("1Ann you333")
    ann.main.get_by_label("Dates").select_option("Choose dates")
    for end in ("First day", "Last day"):
        ann.main.get_by_label(end).fill("2027-03-28")
    expect(ann.rows("Standings")).to_have_text(["1Ann you111", "2Bob100", "2Cy000"])
    ann.open("/me").main.get_by_role("link", name="Group contest").first.click()
    expect(ann.main).to_contain_text("You win with 1 point")


def test_a_contest_is_set_changed_and_deleted_and_its_players_are_told(served, visit_served):
    owner, member = served.anyone.player("Ann"), served.anyone.player("Bob", language="de")
    group = group_of(owner, member)
    ann = visit_served(owner, timezone_id="UTC").open(f"/group/{id_of(group)}")
    ann.press("New contest")
    ann.dialog.get_by_label("Name").fill("League")
    ann.dialog.get_by_label("Due").fill("2027-01-14T20:00")
    ann.dialog.get_by_label("Repeat").select_option("Every week")
    ann.dialog.get_by_text("Rules", exact=True).click()
    ann.dialog.get_by_label("Boards", exact=True).select_option("2")
    assert ann.violations() == []
    ann.press("Set it")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("That time has passed.")
    ann.dialog.get_by_label("Due").fill("2027-01-17T20:00")
    ann.button("Set it").dblclick()
    expect(ann.panel("Open now").get_by_role("listitem")).to_have_count(1)
    assert ann.violations() == []

    bob = visit_served(member).open()
    bob.button("Play: League").dblclick()
    bob.press("Finish", "Finish", "Play board 2 of 2: League")
    expect(bob.main).to_contain_text("English · Board 2 of 2")
    ann.panel("Open now").get_by_role("link").click()
    ann.press("Change")
    expect(ann.dialog).to_contain_text("Play has begun")
    ann.dialog.get_by_label("Due").fill("2027-01-18T20:00")
    ann.press("Save")
    expect(ann.main).to_contain_text("Due Mon, Jan 18")
    ann.press("Delete", "Delete for good")
    expect(ann.main).to_contain_text("There is nothing to play just now.")
    expect(ann.panel("Coming up")).to_have_count(0)
    bob.press("Finish", "Finish")
    expect(bob.panel("All words")).to_be_visible()


def test_removing_a_member_ends_the_link_and_invite_gives_a_new_one(served, visit_served):
    owner, member = map(served.anyone.player, ("Ann", "Bob"))
    group = id_of(group_of(owner, member))
    ann, guest = visit_served(owner, **PHONE), visit_served(served.anyone.player("Cy"), **PHONE)

    def link():
        ann.open(f"/group/{group}").press("Invite")
        shown = ann.dialog.get_by_label("Link", exact=True).input_value()
        ann.page.keyboard.press("Escape")
        return shown

    old = link()
    ann.open(f"/group/{group}/members").press("Change Bob", "Remove from the group")
    expect(ann.page.get_by_text("stops working for everyone")).to_be_visible()
    ann.press("Remove")
    expect(ann.main).to_contain_text("1 member")
    guest.page.goto(old)
    expect(guest.main).to_contain_text("Ask for a new link")
    guest.page.goto(link())
    expect(guest.main).to_contain_text("2 members")


def test_the_results_of_several_boards_add_up(served, visit_served):
    ann, bob = (served.anyone.player(name) for name in ("Ann", "Bob"))
    contest = contest_in(served, ann, group_of(ann, bob), boards=[BOARD_A, BOARD_A[::-1]])
    for player, boards in {ann: [["quit"], ["quite", "rope"]], bob: [["quite"], ["rope"]]}.items():
        for words in boards:
            play(player, contest, *words)
    reader = visit_served(bob).open(f"/contest/{id_of(contest)}")
    expect(reader.rows("All boards together")).to_have_text(["1Ann33", "2Bob you22"])
    expect(reader.main).to_contain_text("You win with 2 points")
    reader.main.get_by_label("2", exact=True).check()
    expect(reader.main).to_contain_text("Ann wins with 2 points")


def test_someone_in_no_group_fetches_none_of_this_and_a_failing_agenda_spoils_nothing(ann):
    ann.open().page.wait_for_load_state("networkidle")
    fetched = ann.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert len([name for name in fetched if name.endswith((".js", "/agenda", "/results"))]) == 1

    group_of(ann.api, kind="friends")
    away = {"code": "unavailable", "reason": "archive_away", "status": 503}
    ann.page.route(
        re.compile("/v1/me/(agenda|results)"), lambda it: it.fulfill(status=503, json=away)
    )
    with ann.page.expect_response("**/v1/me/agenda"):
        ann.page.reload()
    ann.page.wait_for_load_state("networkidle")
    expect(ann.panel("For you")).to_be_visible()
    expect(ann.notices).to_be_empty()


def test_every_owner_hosts_a_groups_channels_and_a_live_contest_leads_to_its_own(ann, visit, live):
    bob = visit(live.player("Bob"))
    group = group_of(ann.api, bob.api)
    page = f"/group/{id_of(group)}"
    ann.open(f"{page}/members").press("Change Bob")
    ann.dialog.get_by_label("Owner").check()
    ann.dialog.get_by_label("Name in this group").fill("Robert")
    ann.press("Save")
    expect(ann.panel("Members").get_by_role("listitem").last).to_contain_text("Robertowner")
    ann.open(page).press("New channel")
    ann.dialog.get_by_label("Channel name").fill("Back room")
    ann.press("Create")
    expect(ann.dialog).to_contain_text("Only members of the group")
    bob.open(page).follow("Back room")
    expect(bob.button("Host")).to_be_visible()

    bob.press("Leave", "New contest")
    bob.dialog.get_by_label("Live", exact=True).check()
    bob.dialog.get_by_label("Name").fill("Final")
    bob.press("Set it")
    bob.panel("Coming up").get_by_role("link", name="Final").click()
    contest = f"/v1/contests/{id_of(bob.page.url)}"
    bob.follow("Join: Final")
    expect(bob.main.get_by_role("heading", level=1)).to_have_text("Final")
    soon = datetime.now(UTC)
    ann.api.ok("PATCH", contest, {"opens_at": soon.isoformat()})
    expect(bob.box).to_be_visible()
    ann.open().follow("Join: Final")
    expect(ann.box).to_be_visible()
