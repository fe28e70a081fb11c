import gzip

import pytest
from gevent.lock import Semaphore

from quince_services.lobby.views import word_lists
from tests.support.documents import pdf, workbook
from tests.support.spreadsheets import ods, xlsx

PATH = "/v1/word-lists/preview"


@pytest.fixture
def preview(world):
    (ann,) = world.players("Ann")
    return lambda data, query="": ann.request("POST", PATH + query, data=data)


def test_a_preview_keeps_order_and_spelling_and_names_the_rest(preview):
    text = "Wort;Englisch\ndie Straße;street\nder Bär;bear\nzu Hause;home\n"
    reply = preview(text.encode("cp1252"), "?language=de").json
    assert reply["words"] == ["Straße", "Bär"]
    assert {each["text"]: each["reason"] for each in reply["skipped"]} == {
        "Wort Englisch": "heading",
        "zu Hause": "phrase",
        **dict.fromkeys(["die", "street", "der", "bear", "home"], "beside"),
    }
    assert [(each["name"], each["chosen"]) for each in reply["columns"]] == [
        ("Wort", True),
        ("Englisch", False),
    ]
    (warning,) = reply["warnings"]
    assert warning.startswith("Other words stand beside those that were kept: 5, such as 'die'.")
    assert reply["warning_reasons"] == [
        {"reason": "words_beside", "values": {"count": 5, "example": "die"}}
    ]


def test_a_spelling_dictionary_without_its_affixes_has_a_warning_with_a_reason(preview):
    reply = preview(b"2\nyacht/SM\nqueue/DS\n").json
    assert reply["warning_reasons"] == [{"reason": "no_affix_file", "values": {}}]
    assert ".aff" in reply["warnings"][0]


def test_a_column_with_no_words_still_shows_the_columns(preview):
    reply = preview(ods([["1", "yacht"], ["2", "queue"]]), "?column=1").json
    assert (reply["words"], reply["columns"][1]["examples"]) == ([], ["yacht", "queue"])


@pytest.mark.parametrize(
    ("data", "query", "field", "cause"),
    [
        (b"", "", "body", "empty"),
        (gzip.compress(b"cat\n" * 3_000_000), "", "body", "limit of 8 MiB"),
        (xlsx({"A1": "cat", "XFD1048576": "dog"}), "", "body", "limit of 8 MiB"),
        (b"cat,1\ndog,2", "?column=%01", "column", "no column"),
        (b"cat,1\ndog,2", "?column=%00", "column", "NUL"),
        (b"cat", "?sheet=2", "sheet", "no sheet"),
        (b"cat", "?language=xx", "language", "no such language"),
    ],
    ids=["empty", "gzip", "far cell", "column", "NUL", "sheet", "language"],
)
def test_what_cannot_be_read_is_refused_with_its_cause(preview, data, query, field, cause):
    reply = preview(data, query)
    assert reply.status == 422
    assert cause in reply.json["errors"][field][0]


def test_a_scan_is_refused_with_a_reason_that_a_client_can_word(preview):
    assert preview(pdf("")).json["reason"] == "file_without_text"


def test_a_preview_shows_every_sheet_with_its_words_and_marks_those_unknown(preview):
    book = workbook({"One": [["1. frend (n)"], ["river"], ["cloud"]], "Old": [["cat"]]}, ["Old"])
    one, old = preview(book).json["sheets"]
    assert one["rows"][0]["cells"] == [
        [
            {"text": "1. "},
            {"text": "frend", "word": "frend", "listed": True, "unknown": True},
            {"text": " (n)"},
        ]
    ]
    assert not one["rows"][1]["cells"][0][0]["unknown"]
    assert [(each["name"], each["hidden"], each["chosen"]) for each in (one, old)] == [
        ("One", False, True),
        ("Old", True, False),
    ]


def test_a_preview_shows_only_the_start_of_a_long_file(preview):
    reply = preview(b"BMW\n" + b"CAT\n" * 1499 + b"DOG", "?encoding=utf-8").json
    (sheet,) = reply["sheets"]
    assert (len(sheet["rows"]), sheet["more_rows"]) == (1000, 501)
    assert reply["words"] == ["BMW", "CAT", "DOG"]


def test_only_so_many_lists_are_read_at_once(preview, monkeypatch):
    monkeypatch.setattr(word_lists, "_readers", readers := Semaphore(1))
    monkeypatch.setattr(word_lists, "WAIT_SECONDS", 0)
    assert [preview(data).status for data in (b"", b"cat")] == [422, 200]
    with readers:
        assert preview(b"cat").status == 429
