"""Importing into real, running processes."""

import gzip
import secrets
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase

import psutil

from quince.lexicon.reader import Options, import_list
from quince.lexicon.shipped import shipped_words
from quince_services.solver import index_files
from quince_services.solver.solvers import SMALL_LIST
from tests.support.api import BOARD_A, Client, kinds
from tests.support.lexicon import ENGLISH
from tests.support.lists import write_list
from tests.support.processes import CACHE_DIR, QUINCE, Process, clean_env, free_port, wait_for


def words_command(env, *arguments):
    subprocess.run([*QUINCE, "words", *map(str, arguments)], env=env, check=True)


def test_a_channel_waits_for_its_index_and_the_others_play_on(live, stack, tmp_path):
    # One word of its own, so that no earlier run has left this index in the cache.
    unseen = "".join(secrets.choice(ascii_lowercase) for _ in range(20))
    path = write_list(tmp_path, [*shipped_words("en").words[-3 * SMALL_LIST :], unseen])
    language = import_list(path, "big", Options(), like=ENGLISH).language
    ann = live.player("Ann")
    rules = {"start_seconds": 0, "unknown_words": "reject"}

    # As if another solver on this machine were slow to build it.
    with index_files.building(CACHE_DIR, language):
        command = [*QUINCE, "words", "import", str(path), "--language", "big", "--like", "en"]
        importing = Process(command, tmp_path / "import.log", stack.env)
        wait_for(lambda: "Waiting for a solver" in importing.output, "the list to be stored")
        waiting, english = ann.channel(rules=rules, language="big"), ann.channel(rules=rules)
        ann.join(waiting)
        wait_for(lambda: "building an index" in stack.log("solver"), "the build to start")
        ann.join(english)
        ann.wait_for_event(english, "round_started")
        assert ann.get(waiting)["phase"] == "waiting"

    assert importing.popen.wait() == 0
    ann.wait_for_event(waiting, "round_started", number=1)
    assert ann.enter(waiting, "trap", "arid") == ["accepted", "not_on_board"]
    assert "round_voided" not in kinds(ann.events(waiting))

    assert index_files.exists(CACHE_DIR, language)
    words_command(stack.env, "remove", "big", "--yes")
    wait_for(lambda: not index_files.exists(CACHE_DIR, language), "the index to go")


def test_an_import_reaches_quince_up_through_its_folder(tmp_path):
    port, folder = free_port(), ["--data-dir", str(tmp_path / "data")]
    env, path = clean_env(), write_list(tmp_path, "trap solar")
    words_command(env, "import", path, "--language", "early", *folder)
    with Process([*QUINCE, "up", "--port", str(port), *folder], tmp_path / "up.log", env) as up:
        wait_for(lambda: up.require_running() or "is ready" in up.output, "quince up")
        words_command(env, "import", path, "--language", "en-year5", "--like", "en", *folder)
        ann = Client.of_url(f"http://127.0.0.1:{port}").player("Ann", language="early")
        results = ann.finish(ann.game(language="en-year5", board=BOARD_A))
        assert [entry["word"] for entry in results["solution"]] == ["solar", "trap"]
        up.stop()


def test_only_old_indexes_of_lists_that_are_gone_are_swept(tmp_path, monkeypatch):
    gone = replace(ENGLISH, list_digest="gone")
    (tmp_path / "indexes").mkdir()
    for language in (ENGLISH, gone):
        (tmp_path / "indexes" / f"{language.version}.1.index").touch()
    index_files.sweep(tmp_path, [ENGLISH])
    assert index_files.exists(tmp_path, gone)
    monkeypatch.setattr(index_files, "UNUSED_SECONDS", -60)
    index_files.sweep(tmp_path, [ENGLISH])
    assert [index_files.exists(tmp_path, each) for each in (ENGLISH, gone)] == [True, False]


def test_the_lobby_answers_while_a_preview_is_being_read(live):
    ann = live.player("Ann")
    data = gzip.compress(b"yacht is a boat\n" * 50_000)

    def readers():
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "quince.subprocesses" in child.cmdline():
                    return child
        return None

    with ThreadPoolExecutor(1) as pool:
        preview = pool.submit(ann.request, "POST", "/v1/word-lists/preview", data=data)
        reader = wait_for(readers, "the list to be read")
        reader.suspend()
        try:
            assert {live.player(f"Bob {n}").get("/v1/me")["name"][:3] for n in range(8)} == {"Bob"}
            assert not preview.done()
        finally:
            reader.resume()
        assert preview.result().json["words"] == ["yacht"]
