"""The board in these tests:   QU I T E / S A R N / L O P D / M E C H"""

from playwright.sync_api import expect

from tests.support.api import BOARD_A
from tests.support.browser import PHONE

TRAP = (2, 6, 5, 10)
SENT = (4, 3, 7, 2)


def test_a_drag_enters_a_word_and_a_diagonal_passes_the_tiles_beside_it(ann):
    game = ann.api.game(board=BOARD_A)
    ann.play(game).drag(*TRAP)
    ann.expect_words("trap")

    # From A to P, bowing so far towards R that it crosses the corner of that tile.
    (ax, ay), (px, py) = ann.centre(5), ann.centre(10)
    ann.drag(4, 5, release=False)
    ann.page.mouse.move(ax + 0.65 * (px - ax), ay + 0.35 * (py - ay), steps=4)
    ann.page.mouse.move(px, py, steps=4)
    ann.page.mouse.up()
    ann.expect_words("trap", "sap")

    ann.drag(0, 3)
    ann.expect_words("trap", "sap", "quite")
    assert [each["word"] for each in ann.api.get(game)["words"]] == ["trap", "sap", "quite"]


def test_dragging_back_over_the_tile_before_the_tail_backs_up(ann):
    ann.play(ann.api.game(board=BOARD_A)).drag(2, 6, 5, 4, 5, release=False)
    ann.expect_lit(2, 6, 5)
    expect(ann.box).to_have_value("tra")
    ann.move(2)
    ann.expect_lit(2, 6, 5)
    ann.move(6, 2)
    ann.page.mouse.up()
    ann.expect_lit()
    ann.expect_words()


def test_a_finger_drags_and_taps(visit, live, rounds):
    ann = visit(live.player("Ann"), **PHONE)
    channel = rounds.channel(ann.api)
    ann.play(channel).swipe(*TRAP)
    ann.expect_words("trap")
    expect(ann.box).not_to_be_focused()

    ann.tap(15, 4, 9, 8, 12, 8)
    ann.expect_lit(4, 9, 8)
    ann.tap(5, 6, 6)
    ann.tap(4, 9, 5, 10)
    ann.button("Enter word").tap()
    ann.expect_words("trap", "solar", "soap")

    ann.notepad.get_by_text("solar").tap()
    ann.button("Remove").tap()
    ann.expect_words("trap", "soap")


def test_a_pen_drags_and_clicks_end_with_enter(ann):
    pen = ann.play(ann.api.game(board=BOARD_A)).devtools()
    kinds = ["mousePressed", "mouseMoved", "mouseMoved", "mouseMoved", "mouseReleased"]
    for kind, (x, y) in zip(kinds, map(ann.centre, (*TRAP, 10)), strict=True):
        held = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
        pen.send(
            "Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "pointerType": "pen"} | held
        )
    for cell in (4, 5, 10):
        ann.page.mouse.click(*ann.centre(cell))
    ann.key("Enter")
    ann.expect_words("trap", "sap")


def test_the_three_buttons_and_their_keys_turn_the_board(ann):
    ann.play(ann.api.game(board=list("abcdefghi")))
    for button, key, cells in [
        ("Turn clockwise", "<", [6, 3, 0, 7, 4, 1, 8, 5, 2]),
        ("Turn counter-clockwise", ">", [2, 5, 8, 1, 4, 7, 0, 3, 6]),
        ("Flip vertically", "-", [6, 7, 8, 3, 4, 5, 0, 1, 2]),
    ]:
        ann.press(button)
        assert ann.shown_cells() == cells
        ann.key(key)
        assert ann.shown_cells() == list(range(9))


def test_shift_carries_a_drag_across_a_wrapped_board_in_all_eight_orientations(ann):
    ann.play(ann.api.game(board=BOARD_A, rules={"wrap": True}))
    seen = set()
    for turn in ">>>->>>-":
        ann.key(turn)
        seen.add(tuple(ann.shown_cells()))
        ann.drag(4, release=False)
        ann.page.keyboard.down("Shift")
        ann.move(5, 3)
        ann.page.keyboard.up("Shift")
        ann.move(7, 2)
        ann.expect_lit(*SENT)

        # The path leaves beside S, at the rim, and comes back beside E.
        tiles = ann.page.locator(".tiles").bounding_box()
        for gate, cell in ((".gate.leaves", 4), (".gate.enters", 3)):
            box = ann.page.locator(gate).bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            cell_x, cell_y = ann.centre(cell)
            assert max(abs(x - cell_x), abs(y - cell_y)) < tiles["width"] / 6
            across, down = x - tiles["x"], y - tiles["y"]
            assert min(across, down) < 0 or max(across, down) > tiles["width"]
        ann.page.mouse.up()
    assert len(seen) == 8
    ann.expect_words("sent")
    expect(ann.message).to_have_text("SENT is already on your list")


def test_a_drag_neither_enters_a_blocked_tile_nor_jumps_it(ann):
    ann.play(ann.api.game(board=list("a#bcdefgh"))).drag(0, 1, 2, release=False)
    ann.expect_lit(0)


def test_every_way_of_ending_a_drag_saves_the_whole_word_or_none(ann):
    ann.play(ann.api.game(board=BOARD_A, rules={"wrap": True}))
    mouse, keyboard = ann.page.mouse, ann.page.keyboard

    def jump(*cells, to):
        ann.drag(*cells, release=False)
        keyboard.down("Shift")
        ann.move(to)
        mouse.up()
        keyboard.up("Shift")

    jump(2, 3, 7, to=4)
    ann.expect_words("tens")
    jump(2, 3, 7, to=13)
    expect(ann.box).to_have_value("ten")

    for interrupt in (
        lambda: ann.key("Escape"),
        lambda: ann.page.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        ann.drag(9, 4, release=False)
        interrupt()
        ann.move(5, 6, 10)
        mouse.up()
        expect(ann.box).to_have_value("")

    ann.drag(4, 5, 10, release=False)
    ann.key("Enter")
    ann.move(6, 1, 2)
    mouse.up()
    ann.expect_words("tens", "sap")


def test_a_reload_remembers_how_the_board_was_turned(ann, rounds):
    ann.play(rounds.channel(ann.api)).key(">")
    turned = ann.shown_cells()
    ann.page.reload()
    expect(ann.box).to_be_visible()
    assert ann.shown_cells() == turned != list(range(16))
