"""The board in most of these tests:   QU I T E / S A R N / L O P D / M E C H"""

from playwright.sync_api import expect

from tests.support.api import BOARD_A, padded

BEEP = [196, 165]
BOARD_W = [*"STARE", *"LINOD", *"MECHP", "QU", *"ITEB", *"GOLFS"]


def test_typing_lights_the_path_and_full_checking_ignores_a_letter_and_says_why(ann):
    ann.play(ann.api.game(board=BOARD_A)).type("tRa")
    ann.expect_lit(2, 6, 5)
    for letter, warning in [
        ("z", "There is no Z on the board"),
        ("h", "No H comes next to TRA"),
        ("t", "That T is already in this word"),
        ("7", "“7” is not a letter in English"),
    ]:
        ann.notes()
        ann.type(letter)
        expect(ann.message).to_have_text(warning)
        expect(ann.announcer).to_contain_text(warning)
        expect(ann.box).to_have_value("tRa")
        assert ann.notes() == BEEP

    ann.type("s")
    ann.key("Backspace")
    ann.type("p\n\ntr\n")
    ann.expect_words("trap")
    expect(ann.announcer).to_contain_text("TRAP added")
    expect(ann.message).to_have_text("TR is too short: 3 letters or more")

    ann.press("Sound")
    ann.notes()
    ann.type("zsap\n\n")
    ann.expect_words("trap", "sap")
    assert ann.notes() == []


def test_what_is_left_of_a_word_is_saved_only_by_a_second_enter(ann):
    game = ann.api.game(board=BOARD_W, rules={"wrap": True})
    ann.play(game).type("stamen")
    expect(ann.box).to_have_value("stan")
    expect(ann.message).to_have_text("No E comes next to STA")
    ann.page.keyboard.down("Enter")
    ann.page.keyboard.down("Enter")
    ann.page.keyboard.up("Enter")
    expect(ann.message).to_have_text("STAN lost M, E. Enter again adds it")
    ann.expect_words()

    # Straight on to the next words, without looking.
    ann.type("sta")
    expect(ann.box).to_have_value("sta")
    expect(ann.message).to_have_text("STAN lost M, E, so it was not added")
    ann.type("rts\nline\nzrod\nstaz")
    ann.key("Backspace")
    ann.type("in\n")
    ann.key("Escape")
    ann.type("stamen\n\n")
    ann.expect_words("line", "stan")
    assert [each["word"] for each in ann.api.get(game)["words"]] == ["line", "stan"]


def test_partial_checking_ignores_only_a_letter_that_is_not_on_the_board(ann):
    ann.play(ann.api.game(board=BOARD_A, rules={"checking": "partial"})).type("hazt")
    expect(ann.box).to_have_value("hat")
    ann.type("\n\n")
    ann.expect_words("hat")


def test_q_adds_its_u_and_typing_the_u_does_no_harm(ann):
    ann.play(ann.api.game(board=BOARD_A)).type("q")
    expect(ann.box).to_have_value("qu")
    ann.key("Backspace")
    expect(ann.box).to_have_value("")
    ann.type("qite\nqu")
    expect(ann.message).to_have_text("")
    ann.type("it\nsa")
    ann.key("Escape")
    ann.expect_words("quite", "quit")
    expect(ann.box).to_have_value("")


def test_any_two_letter_tile_is_typed_a_letter_at_a_time_and_used_whole(ann):
    ann.play(ann.api.game(board=["B", "A", "TH", "#", "X", "ER", *"XXX"])).type("bat")
    ann.expect_lit(0, 1, 2)
    ann.type("\n")
    expect(ann.message).to_have_text("BAT is not on the board")
    ann.type("bather\n")
    ann.expect_words("bather")


def test_a_word_in_the_notepad_shows_on_the_board_and_goes_where_the_rules_allow(ann, rounds):
    channel = rounds.channel(ann.api, unknown_words="reject")
    ann.play(channel).type("trap\nsolar\nsoap\ntarpo\n")
    expect(ann.message).to_have_text("TARPO is not in the dictionary")
    ann.expect_words("trap", "solar", "soap")
    ann.notepad.get_by_text("trap").click()
    ann.expect_lit(2, 6, 5, 10)
    ann.key("Delete")
    ann.notepad.get_by_text("soap").click()
    ann.key("Backspace")
    ann.type("quite\n")
    ann.expect_words("solar", "quite")
    assert ann.api.words(channel) == ["solar", "quite"]

    rounds.advance(channel, "review")
    ann.play(ann.api.game(board=BOARD_A))
    ann.expect_words()
    ann.type("trap\n")
    ann.notepad.click()
    ann.key("Delete")
    ann.expect_words("trap")
    expect(ann.button("Remove")).to_have_count(0)


def compose(keyboard, *stages):
    for text in stages:
        place = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text} | place)


def test_dead_keys_and_phone_keyboards_compose_in_peace(ann):
    keyboard = ann.play(ann.api.game(board=padded("C O E U", "X T X R"))).devtools()
    ann.type("c")
    compose(keyboard, "^")
    expect(ann.box).to_have_value("c^")
    keyboard.send("Input.insertText", {"text": "ô"})
    expect(ann.box).to_have_value("cô")
    expect(ann.message).to_have_text("")
    ann.type("te\u0301\n")

    compose(keyboard, "C", "Cœ", "Cœu")
    ann.expect_lit(0, 1, 2, 3)
    expect(ann.box).to_have_value("Cœu")
    keyboard.send("Input.insertText", {"text": "Cœur "})
    ann.key("Enter")
    ann.expect_words("côté", "Cœur")


def test_a_sharp_s_is_two_tiles_and_the_results_spell_it_properly(ann):
    game = ann.api.game(board=padded("S T R A", "X E S S"), language="de")
    ann.play(game).type("Straße\n")
    ann.expect_words("Straße")
    ann.api.finish(game)
    ann.page.reload()
    expect(ann.panel("Your words").locator(".spelling")).to_have_text(["Straße"])
