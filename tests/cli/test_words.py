import gzip
import json

import pytest
from click.testing import CliRunner

from quince.lexicon.importing import textfile
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.live import languages
from quince_services.cli import main
from tests.support.documents import workbook
from tests.support.lists import write_list
from tests.support.processes import CACHE_DIR


def run(url, *arguments):
    env = {"QUINCE_REDIS_URL": url, "QUINCE_CACHE_DIR": str(CACHE_DIR)}
    return CliRunner().invoke(
        main, ["words", *map(str, arguments)], env=env, catch_exceptions=False
    )


@pytest.fixture
def words(store, redis_server):
    return lambda *arguments: run(redis_server.url, *arguments)


def test_an_import_reports_what_it_kept_and_skipped(words, store, tmp_path):
    path = write_list(tmp_path, ["Year 5 spellings", "", "rhythm", "co-op", "yacht", "yacht", "ox"])
    done = words("import", path, "--language", "en-year5", "--like", "en", "--name", "Year 5")
    assert done.exit_code == 0
    for line in ("Kept 2 words", "1, hyphenated: 'co-op'", "1, repeated", "1, title or header"):
        assert line in done.stdout
    assert "too small" in done.stderr
    assert languages.words(store, languages.find(store, "en-year5")).words == ("rhythm", "yacht")
    listed = [line.split(None, 3) for line in words("list").stdout.splitlines()]
    assert ["en-year5", "2", "imported", "Year 5"] in listed
    assert ["de", "677,464", "shipped", "Deutsch"] in listed


def list_that_fills_boards(folder):
    english = shipped_words("en")
    return write_list(folder, [w for w in english.words if len(w) < 6 and w not in english.rare])


def test_removing_a_list_asks_before_it_deletes_results(words, world, tmp_path):
    path = list_that_fills_boards(tmp_path)  # With any other, each deal tries 20,000 boards.
    words("import", path, "--language", "en-small", "--like", "en")
    (ann,) = world.players("Ann")
    ann.join(channel := ann.channel(language="en-small"))
    world.next_round(channel)
    asked = words("remove", "en-small")
    assert (asked.exit_code, "(rounds: 1)" in asked.output) == (1, True)
    assert ann.results(channel)["round"] == 1
    assert words("remove", "en-small", "--yes").exit_code == 0


def test_a_list_that_fills_boards_gets_no_warning(words, tmp_path):
    done = words("import", list_that_fills_boards(tmp_path), "--language", "short")
    assert (done.exit_code, done.stderr) == (0, "")


def test_a_long_import_shows_its_progress(words, tmp_path):
    done = words("import", write_list(tmp_path, shipped_words("en").words), "--language", "copy")
    assert "50% of 255,230" in done.stderr


def test_overwriting_needs_replace(words, store, tmp_path):
    path = write_list(tmp_path, "trap solar")
    refused = words("import", path, "--language", "en")
    assert refused.exit_code == 1
    assert "--replace" in refused.stderr
    assert languages.find(store, "en").word_count > 2
    assert words("import", path, "--language", "EN", "--replace").exit_code == 0
    assert languages.find(store, "en").word_count == 2
    assert "shipped list is back" in words("remove", "en").stdout


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (bytes(range(256)), "binary"),
        (gzip.compress(b"word\n" * 500_000), "over the limit"),
        (gzip.compress(b"word\n" * 500)[:-9], "cut short"),
        (b"12\n34\n56\n", "no words"),
    ],
    ids=["empty", "binary", "oversized", "cut short", "numbers"],
)
def test_a_bad_file_is_refused_and_the_old_list_stays(
    words, store, tmp_path, monkeypatch, content, reason
):
    monkeypatch.setattr(textfile, "MAX_BYTES", 2**20)
    path = write_list(tmp_path, "trap solar")
    words("import", path, "--language", "mine")
    before = languages.find(store, "mine")
    path.write_bytes(content)
    refused = words("import", path, "--language", "mine", "--replace")
    assert refused.exit_code == 1
    assert reason in refused.stderr
    assert languages.find(store, "mine") == before
    assert languages.words(store, before).words == ("solar", "trap")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["import", __file__, "--language", "a:b"], "not an id"),
        (["import", __file__, "--language", ""], "not an id"),
        (["import", __file__, "--language", "x", "--like", "y"], "Choose from: en, de"),
        (["import", __file__, "--language", "x", "--name", "a\nb"], "one line"),
        (["remove", "de"], "ships with Quince"),
        (["remove", "nope"], "no list 'nope'"),
    ],
)
def test_a_wrong_argument_is_named(words, arguments, reason):
    refused = words(*arguments)
    assert refused.exit_code != 0
    assert reason in refused.stderr


def test_a_full_redis_takes_no_list(words, store, tmp_path):
    limit = store.call("CONFIG GET", "maxmemory")["maxmemory"]
    store.call("CONFIG SET", "maxmemory", int(store.text.info()["used_memory"] * 1.1))
    try:
        refused = words("import", write_list(tmp_path, "trap"), "--language", "mine")
    finally:
        store.call("CONFIG SET", "maxmemory", limit)
    assert "no room" in refused.stderr
    assert languages.find(store, "mine") is None


def test_lists_are_managed_in_a_folder_where_quince_is_not_running(tmp_path):
    folder = ["--data-dir", tmp_path / "data"]
    assert "Deutsch" in run(None, "list", *folder).stdout
    assert not (tmp_path / "data").exists()
    done = run(None, "import", write_list(tmp_path, "кот дом"), "--language", "ru", *folder)
    assert done.exit_code == 0
    assert "Русский" in run(None, "list", *folder).stdout
    assert run(None, "remove", "ru", *folder).exit_code == 0
    assert "Русский" not in run(None, "list", *folder).stdout


@pytest.mark.parametrize(
    ("language", "listed", "board", "found"),
    [
        ("ru", "ёлка дом", "Е Л К/Ю Ю А/Ю Ю Ю", ["елка"]),
        ("el", "ΦΩΣ", "Φ Ω Σ/Ξ Ξ Ξ/Ξ Ξ Ξ", ["φωσ"]),
    ],
)
def test_solve_takes_a_list_in_a_language_that_does_not_ship(
    tmp_path, language, listed, board, found
):
    options = ["--words", str(write_list(tmp_path, listed)), "--language", language, "--json"]
    done = CliRunner().invoke(main, ["solve", board, "--preset", "boggly", *options])
    assert [entry["word"] for entry in json.loads(done.stdout)["words"]] == found


def test_no_shipped_language_is_displaced_without_replace(words, store, tmp_path):
    path = write_list(tmp_path, "été tête")
    for language_id, shipped in shipped_languages().items():
        assert "--replace" in words("import", path, "--language", language_id).stderr
        assert languages.find(store, language_id) == shipped
    assert words("import", path, "--language", "fr", "--replace").exit_code == 0
    assert languages.find(store, "fr").word_count == 2


def test_a_dry_run_needs_no_server_or_language_and_names_all_that_it_skips(tmp_path):
    meanings = [f"sinn{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    path = write_list(tmp_path, [f"das Bär{each}\t{each}" for each in meanings])
    done = run(None, "import", path, "--dry-run", "--data-dir", tmp_path / "data")
    assert done.stdout == "".join(f"Bär{each}\n" for each in meanings)
    assert all(repr(each) in done.stderr for each in meanings)
    assert not (tmp_path / "data").exists()
    assert run(None, "import", path, "--dry-run", "--column", 2).stdout.split() == meanings
    assert "--language" in run(None, "import", path).stderr


def test_a_dry_run_reads_the_sheet_that_it_is_pointed_at(tmp_path):
    (path := tmp_path / "weeks.xlsx").write_bytes(workbook({"A": [["cat"]], "B": [["dog"]]}))
    assert run(None, "import", path, "--dry-run", "--sheet", "B").stdout == "dog\n"
