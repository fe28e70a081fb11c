"""The game that homework and practice share."""

from playwright.sync_api import expect

from tests.support.api import padded
from tests.support.browser import PHONE

WORDS = ["Wednesday", "café", "ghost"]

# A headless browser has no voices. This one lists its own late, as Chromium does.
SPEECH = """
window.spoken = [];
speechSynthesis.speak = ({text, lang}) => spoken.push([text, lang]);
window.installVoices = (...tags) => {
  speechSynthesis.getVoices = () => tags.map(lang => ({lang}));
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};
"""


def test_each_word_is_heard_in_its_language_or_else_shown_until_it_is_begun(visit, live):
    ann = visit(live.player("Ann"), **PHONE)
    ann.context.add_init_script(SPEECH)
    ann.play(ann.api.game(preset="homework", focus_words=WORDS))
    speakers = ann.page.get_by_role("list", name="Words to practise").get_by_role("button")
    ann.page.evaluate("installVoices('de-DE')")
    ann.press("See word 2, of 5 letters")
    expect(ann.message).to_have_text("ghost")
    ann.box.fill("g")
    expect(ann.message).to_be_empty()
    ann.key("Escape")

    ann.page.evaluate("installVoices('de-DE', 'en_GB')")
    expect(speakers).to_have_text(["4", "5", "9"])
    ann.press("Hear word 1, of 4 letters")
    assert ann.page.evaluate("spoken") == [["café", "en-GB"]]
    page = ann.main.inner_html().lower()
    assert [word for word in ("wednesday", "caf", "ghost") if word in page] == []
    assert ann.violations() == []

    ann.press("Sound", "See word 1, of 4 letters")
    expect(ann.message).to_have_text("café")
    ann.press("Sound")

    ann.box.fill("cafe")
    ann.key("Enter")
    expect(ann.button("Hear café, which you have found")).to_be_visible()
    ann.press("Hint")
    expect(ann.page.get_by_role("img", name="A word of 5 letters begins with G")).to_be_visible()
    for word in ("ghost", "wednesday"):
        ann.box.fill(word)
        ann.key("Enter")
    expect(ann.main).to_contain_text("Solved!")


def test_practice_is_solved_by_the_missed_words_which_then_leave_the_list(ann):
    ann.api.finish(ann.api.game(preset="puzzle", board=padded("C A R T", "X X X S")))
    ann.open("/practice").press("Practise these words")
    expect(ann.box).to_be_visible()
    game = ann.api.get("/v1/games/" + ann.page.url.rpartition("/")[2])
    ann.type("".join(f"{word}\n" for word in game["focus_words"]))
    expect(ann.main).to_contain_text("Solved, with no hints!")
    ann.open("/practice")
    expect(ann.main).to_contain_text("None yet.")
