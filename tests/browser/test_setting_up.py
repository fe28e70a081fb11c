"""Setting up for a class or a club, and the host's hand."""

import re
from itertools import islice, product

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.documents import workbook


def made_channel(host):
    host.page.wait_for_url(lambda url: not url.endswith("/channels"))
    return "/v1/channels/" + host.page.url.rpartition("/")[2]


def test_a_club_night_in_teams_from_the_code_to_the_next_match(visit, live):
    host, guest = visit(live.player("Lee")), visit(live.player("Rudolf"), **PHONE)
    host.open("/channels").press("New channel")
    host.dialog.get_by_label("Club night").check()
    expect(host.dialog.get_by_label("Channel name")).to_have_value(re.compile("^Club night, "))
    brief = host.dialog.get_by_role("list", name="The rules in brief")
    expect(brief).to_contain_text("Match of 5 roundsTables of 5")
    host.dialog.get_by_text("All rules").click()
    host.dialog.locator("[name=rounds]").select_option("1")
    host.dialog.get_by_label("Tables or teams").select_option("Teams")
    host.dialog.get_by_label("Team names").fill("Owls")
    host.press("Create")
    expect(host.dialog.get_by_role("alert")).to_contain_text("at least two teams")
    host.dialog.get_by_label("Team names").fill("Owls\n\n Larks ")
    host.press("Create")
    channel = made_channel(host)
    made = live.get(channel)
    assert (made["teams"], made["rules"]["table_size"]) == (["Owls", "Larks"], None)

    code = host.dialog.locator(".invite-code strong")
    expect(code).not_to_be_empty()
    box = guest.open().page.get_by_label("Have a code?")
    for wrong, why in [("../", "6 letters and digits"), ("AAAAAA", "No channel has that code")]:
        box.fill(wrong)
        guest.press("Go")
        expect(guest.main).to_contain_text(why)
    box.fill(" ".join(code.inner_text().lower()))
    guest.key("Enter")
    expect(guest.main).to_contain_text("A word counts once for a team")
    expect(host.main).to_contain_text("Rudolf joined.")
    assert host.violations() == []
    host.key("Escape")

    host.press("Host")
    host.dialog.get_by_label("Team of Rudolf").select_option("Owls")
    expect(guest.notices).to_contain_text("You are in another team now.")
    host.press("Rename")
    host.page.get_by_label("New name").fill("Rudi")
    host.key("Enter")
    expect(host.page.locator(".seats .person")).to_contain_text(["Lee", "Rudi"])
    expect(host.page.locator("body")).not_to_contain_text("Rudolf")
    assert host.violations() == []
    host.key("Escape")
    assert [seat["team"] for seat in live.get(channel)["players"]] == ["Owls", "Owls"]

    host.press("Start now")
    expect(host.box).to_be_visible()
    host.press("Host", "End round")
    host.page.get_by_role("dialog", name="End the round now?").locator(".primary").click()
    host.press("Show the podium")
    expect(guest.main).to_contain_text("The next match starts when Lee says.")
    host.press("Host", "Change rules")
    host.page.get_by_label("Tables or teams").select_option("Tables of 4")
    host.press("Save")
    expect(guest.notices).to_contain_text("Lee ended the teams.")
    expect(host.dialog).to_have_count(0)
    host.press("Next match")
    expect(guest.box).to_be_visible()
    after = live.get(channel)
    assert (after["match"]["number"], after["round"]["rules"]["table_size"]) == (2, 4)


def test_every_word_that_cannot_fit_is_named_and_put_right_in_a_press(ann):
    ann.open("/channels").press("New channel")
    form = ann.dialog
    form.get_by_text("All rules").click()
    form.get_by_label("4×4").check()
    form.get_by_text("Bring your own words").click()
    filler = ["".join(letters) for letters in islice(product("bdlm", "aeio", repeat=2), 198)]
    words = ["cat", "dog", "misunderstandings", *filler]
    form.get_by_label("Focus words").fill("\n".join(["ice cream", *words]))
    ann.press("Create")
    expect(form.get_by_role("alert")).to_contain_text("Some focus words do not fit")
    expect(form.locator(".misfit p")).to_have_text(
        [
            "Under 4 letters, so too short for these rules: cat, dog",
            "Too long for a 4×4 board: misunderstandings",
            f"A channel takes 200 words. These are over: {filler[-1]}",
        ]
    )
    expect(form.locator(".aside")).to_contain_text(["single words: ice cream"])
    assert ann.violations() == []
    ann.press("Allow 3-letter words", "Use a 5×5 board", "Leave it out", "Create")
    channel = made_channel(ann)
    made = ann.api.get(channel)
    assert made["focus_words"] == words[:200]
    assert (made["rules"]["min_length"], made["rules"]["size"]) == (3, 5)

    expect(form).to_have_accessible_name("Invite players")
    ann.key("Escape")
    ann.press("Host", "Change rules")
    form = ann.page.get_by_role("dialog", name="Rules for the next round")
    pairs = [["Word", "German"], ["horse", "Pferd"], ["penis", "Glied"], ["brid", "Vögel"]]
    book = workbook({"Week 1": [["lamp"], ["nest"], ["frog"]], "Week 2": pairs})
    file = {"name": "weeks.xlsx", "mimeType": "application/zip", "buffer": book}
    form.get_by_label("Open a file").set_input_files(file)
    kept = form.get_by_role("table").get_by_role("button", pressed=True)
    expect(kept).to_have_text(["lamp", "nest", "frog"])
    form.get_by_label("Week 1").uncheck()
    form.get_by_label("Week 2").check()
    expect(kept).to_have_text(["horse", "penis", "brid"])
    expect(form).to_contain_text("check the spelling: brid")
    form.get_by_role("checkbox", name="German").check()
    expect(kept).to_have_count(6)
    form.get_by_role("checkbox", name="German").uncheck()
    form.get_by_role("button", name="brid").click()
    for key in ("ArrowRight", "ArrowUp", "ArrowUp", "Space"):
        ann.key(key)
    expect(kept).to_have_text(["horse", "Pferd", "penis"])
    assert ann.violations() == []
    form.get_by_label("Family-safe").check()
    ann.press("Save")
    expect(form.get_by_role("alert")).to_contain_text("counts as a rude word")
    ann.press("Leave it out", "Save")
    expect(ann.notices).to_contain_text("Ann changed the focus words.")
    assert ann.api.get(channel)["focus_words"] == ["horse", "Pferd"]
