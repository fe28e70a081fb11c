import gzip
import json
import random
import unicodedata

import pytest

from quince.lexicon.importing import textfile
from quince.lexicon.importing.entries import MAX_ENTRIES
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.reader import Skip, read_words
from tests.support.lexicon import ENGLISH, GERMAN, POLISH, RUSSIAN, TURKISH

SPELLINGS = ["quite", "trap", "café", "solar", "naïve", "word", "crème", "soap"]
WORDS = ("cafe", "creme", "naive", "quite", "soap", "solar", "trap", "word")
CLEAN = "\n".join(SPELLINGS) + "\n"


def lines(template, head=""):
    rows = (template.format(w=w, W=w.upper(), n=n) for n, w in enumerate(SPELLINGS, 1))
    return head + "\n".join(rows)


@pytest.fixture
def read(tmp_path):
    def read(content, language=ENGLISH, name="words.txt", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_words(path, language, **options)

    return read


SHAPES = {
    "clean": CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "Latin-1": CLEAN.encode("latin-1"),
    "upper case in Latin-1": CLEAN.upper().encode("latin-1"),
    "gzip": gzip.compress(CLEAN.encode()),
    "gzip of UTF-16": gzip.compress(CLEAN.encode("utf-16")),
    "blank lines": "\n\n" + lines("{w}\n"),
    "a blank second line": CLEAN.replace("\n", "\n\n", 1),
    "spaces": lines("  {w} \t"),
    "upper case": CLEAN.upper(),
    "capitalised": CLEAN.title(),
    "title": "My spelling list\n" + CLEAN,
    "title of one word": "Spellings\n" + CLEAN,
    "title in capitals": "SOWPODS\n" + CLEAN,
    "two titles": "Spellings\nYear 5, week 3\n=====\n\n" + CLEAN,
    "title above capitals": "Animals\n" + CLEAN.upper(),
    "title set apart": "ANIMALS\n\n" + CLEAN.upper(),
    "header": "words\n" + CLEAN,
    "comments": lines("{w}  # seen {n} times", "# a list\n#draft\n"),
    "definitions": lines("{W} a thing, of a kind [n -S]"),
    "definitions under a title": lines("{W}\tsome thing", "Collins Words (2019), in full\n\n"),
    "lower-case definitions": lines("{w} is a thing", "Our class list\n"),
    "definitions after a dash": lines("{w} - thing"),
    "definitions after a colon": lines("{w}: a thing"),
    "a few definitions": CLEAN.upper().replace("TRAP", "TRAP a snare"),
    "word count": lines("{w} {n}234"),
    "word count under a header": lines("{w} {n}", "word count\n"),
    "count word": lines("  {n}234 {w}"),
    "count with a comma": lines("{w} {n},234"),
    "numbered": lines("{n}. {w}", "Spellings\n"),
    "bullets": lines("- {w}"),
    "CSV": lines('{n},{w},"a thing, or two"', "rank,Word,meaning\n"),
    "CSV with the word last": lines("noun,thing,{w}", "pos,meaning,word\n"),
    "CSV with other headings": lines("{n};noun;{w}", "nr;soort;tekst\n"),
    "CSV with no header": lines("{w},{n}"),
    "CSV with numbers first": lines("{n},{w}", "#,word\n"),
    "CSV with title rows": lines('"{w}","{n}"', "sep=,\nClass list,\n,\nword,count\n"),
    "CSV with a total": lines("{w},{n}", "word,count\n") + "\nTotal,36",
    "TSV": lines("{w}\t{n}.5", "word\tfrequency\n").encode("utf-16"),
    "TSV with a stray quote": lines('{w}\t5" long\t{n}'),
    "one line with commas": ", ".join(SPELLINGS),
    "one line with spaces": " ".join(SPELLINGS),
    "JSON": json.dumps(SPELLINGS),
    "JSON on many lines": json.dumps(SPELLINGS, indent=2, ensure_ascii=False),
    "JSON objects": json.dumps([{"pos": "noun", "word": word} for word in SPELLINGS]),
    "JSON wrapped": json.dumps({"title": "Mine", "words": SPELLINGS}),
    "JSON keys": json.dumps(dict.fromkeys(SPELLINGS, 1)),
    "JSON lines": lines('{{"word": "{w}"}}'),
    "Markdown fence": f"```text\n{CLEAN}```\n",
    "hunspell": lines("{w}/SM po:noun", "8\n"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_words_of_the_clean_list(read, shape):
    assert read(SHAPES[shape]).words.words == WORDS


@pytest.mark.parametrize("head", ["term\n", "Class list\n\nWord\n"])
def test_a_csv_of_one_column_loses_its_header(read, head):
    assert read(head + "cat\ndog\n", name="list.csv").words.words == ("cat", "dog")


def test_a_list_may_be_one_word(read):
    assert read("Trap").words.words == ("trap",)


def test_what_is_skipped_is_counted_with_its_reason(read):
    odd = ["ice cream", "x-ray", "it's", "кот", "ox", "a" * 65, "TRAP"]
    reading = read("Spellings\n" + CLEAN + "\n".join(odd))
    assert reading.words.words == WORDS
    assert reading.report.kept == 8
    assert reading.report.skipped == {
        Skip.HEADING: 1,
        Skip.PHRASE: 1,
        Skip.HYPHENATED: 1,
        Skip.NOT_LETTERS: 2,
        Skip.TOO_SHORT: 1,
        Skip.TOO_LONG: 1,
        Skip.REPEATED: 1,
    }
    assert "Skipped 1, hyphenated: 'x-ray'" in reading.report.lines()


def test_capitalised_entries_are_words_even_on_top(read):
    words = read("Aal\nBär\nStraße\nessen\ngehen\nlaufen", GERMAN).words
    assert words.words == ("aal", "baer", "essen", "gehen", "laufen", "strasse")


def test_the_first_spelling_that_is_not_all_capitals_is_displayed(read):
    words = read("MASSE\nMaße\nMasse\nUNO\nessen\nEssen", GERMAN).words
    assert words.displays == {"masse": "Maße"}


def test_an_upper_case_list_folds_by_its_language(read):
    assert read("KAPI\nİSİM".encode("cp1254"), TURKISH).words.words == ("isim", "kapı")


POLISH_LIST = ["książka", "mąka", "śnieg", "świat", "żółw"]


@pytest.mark.parametrize("encoding", ["iso8859-2", "cp1250"])
def test_a_central_european_list_is_not_read_as_latin_1(read, encoding):
    assert list(read("\n".join(POLISH_LIST).encode(encoding), POLISH).words.words) == POLISH_LIST


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_an_old_encoding_is_read_by_its_name(read, encoding):
    assert read(CLEAN.encode(encoding), encoding=encoding).words.words == WORDS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
def test_the_first_accent_may_come_late(read, encoding):
    reading = read(("cat\n" * 80_000 + "café\n").encode(encoding))
    assert reading.words.words == ("cafe", "cat")
    assert f"Read as {encoding}," in reading.report.lines()[0]


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig"])
def test_ascii_and_a_byte_order_mark_are_reported_as_utf_8(read, encoding):
    assert read("cat\ndog\n".encode(encoding)).report.encoding == "utf-8"


@pytest.mark.parametrize("first", ["BMW", "OTTO", "MZUNGU", "dex"])
def test_a_list_may_start_as_a_binary_format_does(read, first):
    assert set(read(f"{first}\nCAFÉ\n").words.words) == {first.lower(), "cafe"}


def test_a_damaged_byte_is_refused_with_its_place(read):
    with pytest.raises(FileError, match="position 6"):
        read(b"cat\nca\x81t\n")


def test_a_word_that_was_garbled_before_it_was_saved_is_not_kept(read):
    assert read("cat\ncafÃ©\n").words.words == ("cat",)


def test_a_quote_that_is_never_closed_loses_no_row(read):
    assert read('word,n\n"cat,1\ndog,2\nfox,3\n').words.words == ("cat", "dog", "fox")


def test_a_hunspell_dictionary_takes_its_encoding_from_the_aff_and_says_stems(read, tmp_path):
    (tmp_path / "ru.aff").write_text("# Russian\nSET KOI8-R\n")
    reading = read("2\nёжик/K\nкот\n".encode("koi8-r"), RUSSIAN, name="ru.dic")
    assert reading.words.words == ("ежик", "кот")
    assert "stems only" in reading.report.lines()[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (gzip.compress(b""), "empty"),
        (b"# nothing yet\n", "no words of English"),
        ("кот\nпёс\n", "no words of English"),
        (b"[]", "no words of English"),
        (bytes(5000), "binary"),
        (random.Random(1).randbytes(20_000), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04word/document.xml", "damaged"),
        (gzip.compress(CLEAN.encode())[:-12], "cut short"),
        (b'["cat", "do', "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_a_file_that_is_no_list_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(FileError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "no text encoding"), ("hex", "no text encoding"), ("ascii", "not valid ascii")],
)
def test_a_wrong_encoding_is_refused(read, encoding, cause):
    with pytest.raises(FileError, match=cause):
        read(CLEAN, encoding=encoding)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_size_limit_counts_unpacked_bytes(read, monkeypatch, pack):
    monkeypatch.setattr(textfile, "MAX_BYTES", 2**20)
    with pytest.raises(FileError, match="limit of 1 MiB"):
        read(pack(b"trap\n" * 300_000))


def test_the_limit_on_entries_is_above_five_million(read):
    assert MAX_ENTRIES > 5_000_000
    with pytest.raises(FileError, match="limit of 8,000,000 entries"):
        read(gzip.compress(b"cat\n" * (MAX_ENTRIES + 1), compresslevel=1))


def test_progress_is_told_from_start_to_end(read):
    calls = []
    read("cat\n" * 60_000, progress=lambda done, total: calls.append((done, total)))
    assert calls == [(0, 60_000), (50_000, 60_000), (60_000, 60_000)]


def test_a_header_with_no_rows_is_not_taken_for_words(read):
    with pytest.raises(FileError, match="holds no words"):
        read("word,count,kind\n", name="words.csv")
