"""A whole lesson, from the pasted list to the spreadsheet."""

import csv
from collections import Counter
from itertools import count

from playwright.sync_api import expect

from tests.lobby.test_focus_words import SPELLINGS
from tests.support.browser import PHONE

FORMULA = "=1+1"


def test_thirty_pupils_play_the_teachers_words_and_the_report_has_them_all(visit, live):
    teacher, zoe = visit(live.player("Ms Lee")), visit(**PHONE)
    teacher.open().follow("Play Quince")
    teacher.press("New channel")
    teacher.dialog.get_by_label("Class", exact=True).check()
    numbered = [f"{number}. {word}" for number, word in enumerate(SPELLINGS, 1)]
    teacher.dialog.get_by_label("Focus words").fill("\n".join(numbered))
    kept = teacher.dialog.get_by_role("list", name="Words to play").get_by_role("listitem")
    expect(kept).to_have_text(SPELLINGS)
    expect(teacher.dialog).to_contain_text("about 3 rounds, or 6 min of play")
    teacher.press("Create")
    code = teacher.page.locator(".projector-code").inner_text()
    channel = "/v1/channels/" + live.get(f"/v1/codes/{code}")["channel"]
    made = live.get(channel)
    assert (made["private"], made["rules"]["family_safe"], made["players"]) == (True, True, [])

    zoe.open().page.get_by_label("Have a code?").fill(code.lower())
    zoe.press("Go")
    zoe.dialog.get_by_label("Your name").fill("Zoë")
    zoe.press("Play")
    names = [FORMULA, *(f"Pupil {number}" for number in range(28))]
    _, *keen = pupils = [live.player(name) for name in names]
    for pupil in pupils:
        pupil.join(channel)
    expect(teacher.panel("30 players")).to_contain_text("Zoë")

    teacher.press("Start")
    expect(zoe.box).to_be_visible()
    found = {}
    for number in count(1):
        expect(teacher.main).to_contain_text(f"Round {number} of ")
        # Words that the board lacks are refused, which shows the ones that it has.
        verdicts = keen[0].enter(channel, *SPELLINGS, number=number)
        here = [
            word for word, verdict in zip(SPELLINGS, verdicts, strict=True) if verdict == "accepted"
        ]
        found[number] = here
        if number == 1:
            for pupil in keen[1:]:
                pupil.enter(channel, here[1])
            zoe.box.fill(here[1])
            zoe.key("Enter")
            expect(zoe.page.locator(".notepad .word:not(.sending)")).to_have_count(1)
        is_last = number >= 3 and set().union(*found.values()) == set(SPELLINGS)
        teacher.press("End round", "End round", "Show the podium" if is_last else "Next round")
        if is_last:
            break
    assert len(found[1]) >= 5
    expect(teacher.page.locator("[data-rank='1']")).to_contain_text("Pupil 0")
    expect(zoe.main).to_contain_text("The next match starts when Ms Lee says.")

    teacher.follow("Report")
    with teacher.page.expect_download() as download:
        teacher.press("Download CSV")
    data = download.value.path().read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert {row["player"] for row in rows} == {"Zoë", "'" + FORMULA, *names[1:]}
    shared = [row for row in rows if (row["round"], row["word"]) == ("1", found[1][1])]
    # Nobody loses a focus word because the rest of the class found it too.
    assert Counter(int(row["points"]) > 0 for row in shared) == {True: 29, False: 1}
    missed = {row["word"] for row in rows if (row["player"], row["status"]) == ("Zoë", "missed")}
    assert missed >= set(SPELLINGS) - {found[1][1]}
