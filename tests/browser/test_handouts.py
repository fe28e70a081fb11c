"""The report and the worksheet."""

import csv
import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.browser_rounds import LONG

RICH = [*"RSCLSTDEIAERGNTRPSIAESOLLMIDCE#", "QU", *"NTAS"]

BROKEN_WORDS = """report => {
    const texts = document.createTreeWalker(report, NodeFilter.SHOW_TEXT), broken = [];
    for (let text; (text = texts.nextNode()); ) {
        for (const {0: word, index} of text.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) broken.push(word);
        }
    }
    return broken;
}"""


def page_counts(visitor):
    printed = [visitor.page.pdf(format=paper) for paper in ("A4", "Letter")]
    return [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in printed]


def test_the_host_reads_who_missed_what_and_downloads_it(visit, live, rounds):
    teacher, ann, bob = (live.player(name) for name in ("Teacher", "Zoë", "=1+1"))
    channel = teacher.channel(rules=LONG | {"rounds": 1}, focus_words=["solar", "trap"])
    address = "/report/" + channel.rpartition("/")[2]
    ann.join(channel)
    bob.join(channel)
    rounds.advance(channel, "playing")
    ann.enter(channel, "trap", "quite", "tarpo")
    bob.enter(channel, "quite")
    rounds.advance(channel, "review")

    host = visit(teacher, color_scheme="dark").open(address)
    missed = host.panel("Focus words, most missed first").get_by_role("listitem")
    expect(missed).to_have_text(["solarmissed by 2 of 2", "trapmissed by 1 of 2"])
    expect(host.page.locator("li:has-text('Zoë') .report-missed dd")).to_have_text("solar")
    host.page.get_by_label("Show").select_option(label="Match 1")
    expect(host.page).to_have_url(re.compile("/1$"))
    host.page.reload()
    with host.page.expect_download() as saving:
        host.press("Download CSV")
    assert saving.value.suggested_filename == "Test match 1.csv"
    rows = csv.DictReader(saving.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert ("Zoë", "solar", "missed") in [(r["player"], r["word"], r["status"]) for r in rows]
    assert host.violations() == []
    assert page_counts(host) == [1, 1]
    expect(visit(ann).open(address).main).to_contain_text("Only the host")


def test_the_report_keeps_long_words_whole_on_a_phone(visit, live, rounds):
    teacher, word = live.player("Teacher"), "responsibilities"
    snake = list((word[:4] + word[7:3:-1] + word[8:12] + word[:11:-1]).upper())
    channel = teacher.channel([snake], LONG, focus_words=[word])
    live.player("Ann").join(channel)
    rounds.advance(channel, "playing")
    rounds.advance(channel, "review")
    host = visit(teacher, **PHONE).open("/report/" + channel.rpartition("/")[2])
    expect(host.panel("Focus words, most missed first")).to_contain_text(word)
    assert host.main.evaluate(BROKEN_WORDS) == []
    assert host.page.evaluate("document.body.scrollWidth") <= PHONE["viewport"]["width"]


def test_a_struck_word_is_not_among_a_worksheets_answers(ann, rounds):
    channel = rounds.channel(ann.api)
    ann.api.enter(channel, "solar", "trap")
    rounds.advance(channel, "review")
    ann.api.ok("PUT", f"{channel}/rounds/1/rulings/solar", {"accept": False})
    ann.open(f"/worksheet/channel/{channel.rpartition('/')[2]}/1")
    expect(ann.panel("Answers")).to_contain_text("trap")
    expect(ann.panel("Answers")).not_to_contain_text("solar")


def test_any_board_prints_as_one_page_and_its_answers_as_another(ann, rounds):
    channel = rounds.channel(ann.api, board=RICH, wrap=True)
    ann.open(f"/worksheet/channel/{channel.rpartition('/')[2]}/1")
    expect(ann.main).to_contain_text("still being played")
    rounds.advance(channel, "review")
    ann.page.reload()
    expect(ann.panel("Answers")).to_contain_text("shortest common words are left out")
    solution = ann.api.results(channel)["solution"]
    printed = ann.page.locator(".worksheet-answers li > :first-child").all_inner_texts()
    assert len(solution) > 2000
    assert set(printed) < {each["display"] for each in solution if each["common"]}
    assert page_counts(ann) == [2, 2]
    spills = "page => page.scrollHeight > page.clientHeight || page.scrollWidth > page.clientWidth"
    assert not ann.panel("Answers").evaluate(spills)

    ann.press("New 4×4 board")
    expect(ann.panel("Find the words").locator(".worksheet-board span")).to_have_count(16)
    assert ann.violations() == []
    assert page_counts(ann) == [2, 2]

    game = ann.api.game(board=list("TEARSNLOP"))
    ann.api.finish(game)
    ann.open(game).follow("Worksheet")
    expect(ann.panel("Find the words").locator(".worksheet-board span")).to_have_count(9)
    assert page_counts(ann) == [2, 2]
