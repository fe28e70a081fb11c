"""During a round the keys belong to the word, whatever was clicked last.

The board in these tests:   QU I T E / S A R N / L O P D / M E C H
"""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import BOARD_A, padded
from tests.support.browser import DESKTOP, PHONE


def click(visitor, *cells):
    for cell in cells:
        visitor.page.mouse.click(*visitor.centre(cell))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "tablet with keys"])
def test_backspace_takes_a_tile_off_though_a_saved_word_was_picked_before(
    visit, live, rounds, device
):
    ann = visit(live.player("Ann"), **device)
    channel = rounds.channel(ann.api)
    ann.play(channel).type("trap\n")
    ann.notepad.get_by_text("trap").click()
    ann.drag(4, 9, 5, 10)
    click(ann, 4, 9, 8, 5)
    ann.key("Backspace")
    ann.expect_lit(4, 9, 8)
    ann.expect_words("trap", "soap")
    assert ann.api.words(channel) == ["trap", "soap"]


def test_backspace_takes_off_a_whole_tile_and_leaves_the_others_where_they_were_tapped(ann):
    ann.play(ann.api.game(board=padded("B A X X", "B A TH X")))
    click(ann, 4, 5, 6)
    ann.key("Backspace")
    ann.expect_lit(4, 5)
    expect(ann.box).to_have_value("ba")


def test_enter_enters_a_tapped_word_whatever_was_clicked_before_or_meanwhile(ann, rounds):
    ann.play(rounds.channel(ann.api)).press("Flip vertically")
    flipped = ann.shown_cells()
    click(ann, 2, 6, 5, 10)
    ann.key("Enter")
    ann.expect_words("trap")

    ann.notepad.get_by_text("trap").click()
    click(ann, 4, 9, 5, 10)
    ann.key("Enter")
    ann.expect_words("trap", "soap")
    assert ann.shown_cells() == flipped

    click(ann, 10, 5, 6, 2)
    ann.press("Flip vertically", "Sound")
    ann.key("Enter")
    ann.expect_words("trap", "soap", "part")
    assert ann.shown_cells() == list(range(16))


def test_a_button_that_was_reached_with_tab_keeps_its_enter(ann):
    ann.play(ann.api.game(board=list("abcdefghi"))).type("ab")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        ann.key(key)
    assert ann.shown_cells() == [6, 7, 8, 3, 4, 5, 0, 1, 2]
    expect(ann.box).to_have_value("ab")


def test_a_hyphen_inside_a_typed_word_leaves_the_board_alone(ann):
    ann.play(ann.api.game(board=BOARD_A)).type("so-ap")
    expect(ann.message).to_have_text("“-” is not a letter in English")
    expect(ann.box).to_have_value("soap")
    assert ann.shown_cells() == list(range(16))


def test_a_screen_reader_gets_the_board_its_rows_after_a_turn_and_the_time(ann, rounds):
    channel = rounds.channel(ann.api)
    said = ann.announcer.locator("p").last
    whole = "Row 1: QU, I, T, E. Row 2: S, A, R, N. Row 3: L, O, P, D. Row 4: M, E, C, H"
    expect(ann.play(channel).announcer).to_contain_text(f"Round 1 has started.{whole}")
    expect(ann.box).to_be_focused()
    expect(ann.box).to_have_accessible_description(re.compile("Press 0 to hear the board"))
    expect(ann.page.get_by_role("group", name="Board")).to_match_aria_snapshot(
        """
        - group "Board":
          - /children: equal
          - heading "Board" [level=2]
          - paragraph: "Row 1: QU, I, T, E"
          - paragraph: "Row 2: S, A, R, N"
          - paragraph: "Row 3: L, O, P, D"
          - paragraph: "Row 4: M, E, C, H"
        """
    )

    # In the middle of a word, which none of these keys disturbs.
    ann.type("tr")
    for key, text in [
        ("2", "Row 2: S, A, R, N"),
        ("0", whole),
        ("9", re.compile(r"^Time left: (10|9) minutes, \d+ seconds?$")),
        (">", "Row 1: M, L, S, QU. Row 2: E, O, A, I. Row 3: C, P, R, T. Row 4: H, D, N, E"),
        ("4", "Row 4: H, D, N, E"),
    ]:
        ann.key(key)
        expect(said).to_have_text(text)
    ann.type("ap\n")
    expect(said).to_have_text("TRAP added")

    rounds.advance(channel, "review")
    expect(said).to_have_text("Results. You scored 1 point.")
    expect(ann.main).to_be_focused()
    ann.key("9")
    expect(said).to_have_text(re.compile("^Next round: (10|9) minutes"))


def test_boards_that_are_turned_in_two_tabs_both_stay_turned(ann):
    first, second = (ann.api.game(board=list(tiles)) for tiles in ("abcdefghi", "jklmnopra"))
    ann.play(first).key("-")
    ann.new_tab().play(second).key("-")
    ann.page.reload()
    ann.page.get_by_role("button", name="Paused").or_(ann.box).click()
    expect(ann.box).to_be_visible()
    assert ann.shown_cells() == [6, 7, 8, 3, 4, 5, 0, 1, 2]
