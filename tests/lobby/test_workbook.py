"""The host's report as files."""

import csv
from datetime import date, datetime
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from quince_services.lobby.http import files
from quince_services.lobby.http.files import XlsxFile


def sheets(data):
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    return {title: book.get_sheet_by_name(title).to_python() for title in book.sheet_names}


def test_a_workbook_keeps_text_as_text_and_numbers_and_dates_as_such():
    row = ["=1+1", "{=A1}", "007", "https://example.org", "<r>&</r>", "_x0041_", 7, True]
    row += [date(2027, 1, 15), datetime(2027, 1, 15, 12, 30)]
    data = XlsxFile.of("a.xlsx", {"One": [["x"] * len(row), row]}).data
    assert sheets(data)["One"][1] == row
    xml = ZipFile(BytesIO(data)).read("xl/worksheets/sheet1.xml").decode()
    assert ("<f" in xml, "hyperlink" in xml, 'state="frozen"' in xml) == (False, False, True)


def test_rows_that_a_sheet_cannot_hold_go_on_in_another(monkeypatch):
    monkeypatch.setattr(files, "SHEET_ROWS", 2)
    data = XlsxFile.of("a.xlsx", {"Words": [["word"], ["a"], ["b"], ["c"]]}).data
    assert sheets(data) == {"Words": [["word"], ["a"], ["b"]], "Words 2": [["word"], ["c"]]}


def test_the_files_tell_namesakes_apart_and_have_dates_and_a_row_for_everyone(world):
    channel, ann, namesake, cy = world.playing("Ann", "Ann", "=Cy")
    ann.enter(channel, "quite")
    namesake.enter(channel, "trap")
    world.next_phase(channel)
    text = ann.request("GET", f"{channel}/report.csv").body.decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [(it["player_id"], it["word"]) for it in rows] == [
        (ann.id, "quite"),
        (namesake.id, "trap"),
        (cy.id, ""),
    ]
    assert (rows[2]["status"], rows[2]["ended_at"]) == ("no_words", "2027-01-15T12:03:10.000Z")
    book = sheets(ann.request("GET", f"{channel}/report.xlsx").body)
    assert [(it[0], it[3]) for it in book["Players"][1:]] == [("Ann", 2), ("Ann", 1), ("=Cy", 0)]
    assert book["Words"][0] == list(rows[0])
    assert book["Words"][1][-3:] == [False, ann.id, datetime(2027, 1, 15, 12, 3, 10)]
    assert cy.problem("GET", f"{channel}/report.xlsx") == (403, "forbidden")


def test_a_struck_word_is_in_no_form_of_the_report(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    bob.enter(channel, "quite", "trap")
    world.next_phase(channel)
    ann.ok("PUT", f"{channel}/rounds/1/rulings/trap", {"accept": False})
    bodies = [ann.request("GET", f"{channel}/report{it}").body for it in ("", ".csv", ".xlsx")]
    for text in (bodies[0].decode(), bodies[1].decode(), str(sheets(bodies[2]))):
        assert ("quite" in text, "trap" in text) == (True, False)
