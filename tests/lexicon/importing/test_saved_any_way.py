import csv
from io import StringIO
from random import Random
from unicodedata import normalize

import pytest

from quince.lexicon.reader import Skip
from tests.support.documents import workbook

LISTS = {
    "fr": ("cp1252", "élève forêt garçon cœur maison été château noël"),
    "pt": ("cp1252", "irmã avó três coração pão maçã lápis você"),
    "de": ("cp1252", "Bär Straße grün Löwe Haus fünf spät Tür"),
    "pl": ("cp1250", "żółw książka śnieg gęś mąka dzień łóżko ćma"),
    "ru": ("koi8-r", "кошка собака дом окно школа книга молоко город"),
}


def as_saved(random, rows, code_page):
    text = StringIO()
    csv.writer(
        text,
        delimiter=random.choice(",;\t"),
        quoting=random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        lineterminator=random.choice(["\n", "\r\n", "\r"]),
    ).writerows(rows)
    encoding = random.choice([code_page, "utf-8", "utf-8-sig", "utf-16", "utf-32"])
    form = "NFC" if encoding == code_page else random.choice(["NFC", "NFD"])
    return normalize(form, text.getvalue()).encode(encoding)


@pytest.mark.parametrize("language", LISTS)
def test_a_list_gives_the_same_words_however_it_was_saved(read, language):
    random, (code_page, words) = Random(language), LISTS[language]
    for trial in range(20):
        pad, width = random.choice(["", " ", "\xa0"]), random.choice([1, 3])
        rows = [[each + pad, n, "a few notes"][:width] for n, each in enumerate(words.split())]
        rows[:0] = [["Word", "Count", "Notes"][:width]] * random.randrange(2)
        rows[:0] = [["Class 4, week 2"] + [""] * (width - 1), []] * random.randrange(2)
        rows += [[""] * width] * random.randrange(3)
        rows = [[""] * (trial % 3 == 0) + row for row in rows]
        data = as_saved(random, rows, code_page) if trial else workbook({"S": rows})
        assert " ".join(read(data, language).spellings) == words, data


@pytest.mark.parametrize("end", [None, "\n", ";;\r\n"], ids=["workbook", "lines", "csv"])
def test_empty_rows_by_the_thousand_change_nothing(read, end):
    rows = ["Week 1", "horse", "window", *[""] * 12_000, "Week 2", "milk", "apple", *[""] * 12_000]
    data = end.join(rows) + end if end else workbook({"S": [[row] for row in rows]})
    report = read(data)
    assert list(report.spellings) == ["horse", "window", "milk", "apple"]
    assert list(report.texts[Skip.HEADING]) == ["Week 1", "Week 2"]
