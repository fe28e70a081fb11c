import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quince.lexicon.importing import textfile
from quince.lexicon.importing.dictionary import Dictionary, shipped_list
from quince.lexicon.importing.entries import Options, read_entries, sort_entries
from quince.lexicon.reader import FileError, Skip
from tests.support.lexicon import ENGLISH
from tests.support.spreadsheets import ods, xlsx

SIX = ["yacht", "rhythm", "queue", "bruise", "muscle", "vehicle"]
PAIRS = "English,Spanish\nhouse,casa\nbread,pan\nmilk,leche\n"


SHAPES = {
    "marks": 'yacht*\n**rhythm**\nqueue (n)\nbruise (verb)\n"muscle"\n6.vehicle!',
    "sections": "Unit 1\nyacht\nrhythm\nUnit 2\nqueue\nbruise\n\nExtra\nmuscle\nvehicle",
    "numbered and plain": "1.\tyacht\n2.\trhythm\n3.\tqueue\n4.\tbruise\n\nExtra\nmuscle\nvehicle",
    "numbered side by side": "1. yacht 4. rhythm\n2. queue 5. bruise\n3. muscle 6. vehicle",
    "mixed delimiters": "yacht, rhythm | queue\nbruise; muscle, vehicle",
    "a few on one line": "yacht\nrhythm, queue\nbruise\nmuscle\nvehicle",
    "weeks in columns": "Week 1,Week 2,Week 3\nyacht,rhythm,queue\nbruise,muscle,vehicle",
    "cards on one line": "".join(f"{word},some thing;" for word in SIX),
    "HTML in cells": "".join(f"<b>{word}</b>&nbsp;\tone<br>two\n" for word in SIX),
    "an HTML list": "<ul>" + "".join(f"<li>{word}</li>" for word in SIX) + "</ul>",
    "articles": "a yacht\nthe rhythm\nto queue\nto bruise\nmuscle\nvehicle",
    "xlsx": xlsx({"C2": "Word", **{f"C{n}": word for n, word in enumerate(SIX, 3)}}),
    "ods": ods([["meaning", "word"], *(["some thing", word] for word in SIX)]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_teachers_list_gives_its_words_in_order(read, shape):
    assert list(read(SHAPES[shape]).spellings) == SIX


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("de", "der Bär, -en\tbear\ndas Haus\thouse\ngehen\tto go", "Bär Haus gehen"),
        ("fr", "l’école\nla forêt\nse laver\nlent", "école forêt laver lent"),
        (
            "en",
            "one two six\nred blue green\ncat dog hen",
            "one two six red blue green cat dog hen",
        ),
        ("en", "ice cream - a dessert\npie - a dish\ntart - a pie", "pie tart"),
    ],
)
def test_words_are_told_from_what_stands_around_them(read, language, text, words):
    assert list(read(text, language).spellings) == words.split()


def test_a_dictionary_keeps_its_phrases_and_abbreviations_out(read):
    assert list(read("cat\n" * 20_000 + "a priori\netc.\n").spellings) == ["cat"]


@pytest.mark.parametrize("column", ["2", "B", "spanish"])
def test_a_column_is_chosen_by_number_letter_or_name(read, column):
    report = read(PAIRS, column=column)
    assert list(report.spellings) == ["casa", "pan", "leche"]
    assert list(report.texts[Skip.BESIDE]) == ["house", "bread", "milk"]


def test_every_column_can_be_read_and_a_missing_one_is_refused(read):
    assert read(PAIRS, column="all").kept == 6
    with pytest.raises(match=r"1 \('English'\), 2 \('Spanish'\), all"):
        read(PAIRS, column="3")


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD f\nNEEDAFFIX n\nONLYINCOMPOUND o", "S Sf n oS"),
        ("FLAG long\nFORBIDDENWORD Fw\nNEEDAFFIX Na\nONLYINCOMPOUND Cx", "aFwb SsFw Na Cx"),
        ("FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 2\nONLYINCOMPOUND 3", "12,31 7,1 2 3"),
        ("AF 2\nAF S\nAF Sn\nNEEDAFFIX n", "1 2 2 2"),
    ],
)
def test_what_hunspell_marks_as_no_word_is_left_out(read, tmp_path, affixes, flags):
    (tmp_path / "en.aff").write_text(affixes)
    report = read("4\ncat/{}\nteh/{}\nscissor/{}\ncran/{}".format(*flags.split()), name="en.dic")
    assert list(report.spellings) == ["cat"]
    assert list(report.texts[Skip.NOT_A_WORD]) == ["teh", "scissor", "cran"]


@pytest.mark.parametrize(
    "content",
    [
        xlsx({"A1": "cat", "XFD1048576": "dog"}),
        xlsx({"A1": "cat " * 500_000}),
        ods([["cat"]], down=1_000_000),
        ods([["cat"]], down=10_000, across=5_000),
    ],
    ids=["far cell", "long text", "repeated row", "repeated row and cell"],
)
def test_a_spreadsheet_that_unpacks_past_the_limit_is_refused(read, monkeypatch, content):
    monkeypatch.setattr(textfile, "MAX_BYTES", 2**20)
    with pytest.raises(FileError, match="It is over the limit of 1 MiB"):
        read(content)


def test_a_spreadsheet_of_billions_of_cells_is_refused(read):
    with pytest.raises(FileError, match="too large"):
        read(ods([["cat"]], down=1_000_000, across=16_000))


def test_a_spreadsheet_that_is_cut_short_is_refused(read):
    with pytest.raises(FileError, match="damaged"):
        read(SHAPES["ods"][:-40])


DICTIONARY = Dictionary(ENGLISH, shipped_list("en"))
WORD = st.sampled_from([*SIX, "Week", "BONUS", "the", "word", "Total", "café", "кошка", "ox"])
GAP = st.sampled_from(
    [*"\n\n\n\n\t,;|/ -", "\n\n", ", ", " - ", ": ", " (", ") ", "*\n", "\n# ", "\n1. ", " 7\n"]
)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(
    pieces=st.lists(st.tuples(WORD, GAP), min_size=1, max_size=25),
    name=st.sampled_from(["list.txt", "list.csv", "list.dic", "list.json"]),
    column=st.sampled_from([None, None, "all"]),
)
def test_whatever_the_shape_every_word_is_kept_or_named(tmp_path_factory, pieces, name, column):
    text = "".join(word + gap for word, gap in pieces)
    if name.endswith(".json"):
        text, column = json.dumps([line.split(",") for line in text.split("\n")]), None
    (path := tmp_path_factory.getbasetemp() / name).write_text(text)
    try:
        found = read_entries(path, DICTIONARY, Options("utf-8", None, column))
    except FileError:
        return  # All of it is headings, so it has no column.
    kept, report = sort_entries(found, ENGLISH, None), found[2]
    named = set(re.findall(r"\w+", " ".join(t for each in report.texts.values() for t in each)))
    lost = {word for word, _ in pieces if ENGLISH.fold(word) not in kept and word not in named}
    assert lost <= {"ox"}
