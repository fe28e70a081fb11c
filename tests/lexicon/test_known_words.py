"""Counting a reader's objections to the words that puzzles demand."""

import pytest

from benchmarks.known_words import Count, count
from quince.lexicon.shipped import shipped_languages

SHEET = "# A heading\nélève/élevé tain\nmerde tain\n" + "chat chien\n" * 18


def counted(folder, objections):
    (folder / "fr.txt").write_text(SHEET, "utf-8")
    (folder / "fr.objections").write_text(objections, "utf-8")
    return count(shipped_languages()["fr"], folder)


@pytest.mark.parametrize(
    ("objections", "expected", "passes"),
    [
        ("", Count(20, 0, 0), True),
        ("tain  # obscure!\nÉlevé", Count(20, 2, 0), True),
        ("merde!", Count(20, 1, 1), False),
        ("chien", Count(20, 18, 0), False),
    ],
)
def test_one_puzzle_in_ten_may_be_objected_to_and_none_for_rudeness(
    tmp_path, objections, expected, passes
):
    found = counted(tmp_path, objections)
    assert (found, found.meets_target) == (expected, passes)


def test_an_objection_to_a_word_on_no_sheet_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"No puzzle of fr\.txt has tian"):
        counted(tmp_path, "tian")
