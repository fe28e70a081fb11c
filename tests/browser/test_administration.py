"""Reports and the administrators' page, and a school's invited server behind nginx."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.test_under_a_path import EDITS, HOME
from tests.support import nginx
from tests.support.admins import invitation
from tests.support.api import Client, id_of
from tests.support.browser import PHONE, Visitor, launch
from tests.support.groups import PASSWORD, group_of, with_account
from tests.support.processes import QUINCE, Stack

SCHOOL = {
    "QUINCE_ACCESS": "invited",
    "QUINCE_FAMILY_SAFE": "on",
    "QUINCE_PUBLIC_URL": HOME,
    "QUINCE_TRUSTED_PROXIES": "127.0.0.1",
}


def quince(stack, *arguments):
    command = [*QUINCE, *arguments]
    return subprocess.run(command, env=stack.env, capture_output=True, text=True, check=True)


def test_a_report_leads_to_a_bar_and_to_a_closed_channel_and_both_are_undone(
    visit, live, stack, rounds
):
    ann, zed, head = live.player("Ann"), live.player("<b>Zed</b>"), live.player("Head")
    with_account(head)
    quince(stack, "players", "role", head.get("/v1/me")["username"], "admin")
    channel = rounds.channel(zed, ann)
    zed.enter(channel, "trap")
    rounds.advance(channel, "review")
    reporter, admin = visit(ann, **PHONE).open(channel), visit(head).open()
    reporter.press("Report a player")
    reporter.dialog.get_by_label("What happened?").fill("Too <i>fast</i>")
    reporter.press("Send")
    expect(reporter.notices).to_contain_text("Your report has been sent.")

    admin.set_hidden(False)
    admin.follow("Administration (1 reported)")
    row = admin.main.get_by_role("listitem").filter(has_text=zed.id)
    expect(row).to_contain_text("Too <i>fast</i>")
    row.get_by_text("Points: 1").click()
    expect(row.get_by_text("trap", exact=True)).to_be_visible()
    assert admin.violations() == []
    admin.press("Bar", "Bar")
    expect(admin.main).to_contain_text("No report is open.")
    assert zed.get("/v1/me")["barred"]

    admin.follow("Channels")
    admin.press("Close a channel by its link")
    admin.dialog.get_by_label("Link").fill(reporter.page.url)
    admin.press("Close the channel")
    expect(reporter.main).to_contain_text("has closed")

    admin.follow("Log")
    for entry in ("Channel closed", "Player changed"):
        done = admin.main.get_by_role("listitem").filter(has_text=entry)
        done.get_by_role("button", name="Undo").click()
        expect(done).to_contain_text("Undone")
    zed.join(channel)


def test_an_invitation_outlasts_a_lost_reply_and_a_reload(world, served, visit_served):
    world.lobby(access="invited")
    served.app = world.apps[-1]
    head = visit_served().open(f"/invite/{invitation(world)}")
    head.page.route("**/v1/players", lambda route: (route.fetch(), route.abort()), times=1)
    expect(arrive(head, "Head").dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    head.page.reload()
    expect(arrive(head, "Head").button("Create an account")).to_be_visible()


@pytest.fixture
def school(playwright, tmp_path):
    """Its stack, and a function that opens a link in a new browser profile."""
    site, visitors = nginx.SITE, []
    for old, new in EDITS.items():
        site = site.replace(old, new)
    nginx.make_certificate(tmp_path)
    with Stack(tmp_path, SCHOOL) as stack, nginx.serving(tmp_path, stack.port, site) as port:
        browser = launch(playwright, hosts={"school.example": f"127.0.0.1:{port}"})

        def open_link(link):
            visitors.append(Visitor(browser, HOME, ignore_https_errors=True))
            visitors[-1].page.goto(link)
            return visitors[-1]

        yield stack, open_link
        browser.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


def arrive(visitor, name):
    visitor.dialog.get_by_label("Your name").fill(name)
    visitor.press("Play")
    return visitor


def test_a_school_lets_in_only_by_invitation_code_or_card(school):
    stack, open_link = school
    head = arrive(open_link(quince(stack, "invite").stderr.strip()), "Head")
    head.press("Create an account")
    head.dialog.get_by_label("Username").fill("head")
    head.dialog.get_by_label("Password", exact=True).fill(PASSWORD)
    head.key("Enter")
    head.dialog.get_by_role("button", name="saved").click()
    quince(stack, "players", "role", "head", "admin")
    head.follow("Title screen")
    head.follow("Administration")
    head.follow("Server")
    expect(head.panel("Status")).to_contain_text("scheduler")
    head.main.get_by_label("The site’s name").fill("Hill School")
    head.main.get_by_role("textbox", name="Privacy").fill("Ask at *the office*.")
    head.press("Save")
    expect(head.page).to_have_title("Administration · Hill School")
    head.press("Make an invitation")
    code = head.dialog.get_by_label("Link", exact=True).input_value().rpartition("/")[2]
    teacher = Client.of_url(stack.url).player("Ms Reed", invitation=code)

    stranger = open_link(f"{HOME}/#/leaderboard")
    with stranger.context.expect_page() as notice:
        stranger.follow("Privacy and house rules")
    expect(notice.value.locator("em")).to_have_text("the office")
    stranger.dialog.get_by_label("Invitation").fill(code)
    expect(arrive(stranger, "Zed").dialog).to_contain_text("wrong, used up or too old")

    group = group_of(with_account(teacher, "reed"), kind="class")
    [pupil] = teacher.ok("POST", f"{group}/members", {"names": ["Pia"]})["items"]
    stranger.page.goto(f"{HOME}/#/card/{pupil['card']}")
    expect(stranger.button("Your player: Pia")).to_be_visible()

    link = f"{HOME}/#/join/{id_of(group)}/{teacher.get(group)['invitation']}"
    expect(arrive(open_link(link), "Mo").main.locator("h1")).to_have_text("Larks")

    head.key("Escape")
    head.open("/channels").press("New channel", "Create")
    box = head.dialog.get_by_label("Link", exact=True)
    expect(box).to_have_value(re.compile("/#/code/"))
    guest = arrive(open_link(box.input_value()), "Gus")
    expect(head.dialog).to_contain_text("Gus")
    expect(guest.open("/v1/channels/euclidian").main).to_contain_text("does not reach this far")
