"""A store of the first release, played in every language and with imports, meets today's lists."""

from pathlib import Path

import pytest

from quince.lexicon.shipped import is_shipped, known_languages, shipped_languages
from quince.live import languages
from quince.rules.dice import roll
from quince.settings import sqlite_url
from tests.compat import stored_data
from tests.compat.opening import as_then, opened, put_back
from tests.support.api import by_name
from tests.support.lists import add_list, remove_list


@pytest.fixture
def saved(real_store):
    return put_back(Path(__file__).with_name("store.json.gz"), real_store, None)


@pytest.fixture
def world(saved, real_store, tmp_path):
    with opened(saved, real_store, sqlite_url(tmp_path / "archive")) as world:
        yield world


def boards(world, saved, language_id):
    language = languages.find(world.store, language_id)
    return {
        str(size): [language.show(language.board(roll(dice, n))) for n in saved["numbers"]]
        for size, dice in language.dice.items()
    }


def test_old_game_numbers_give_their_old_boards(saved, world):
    for language in ("en", "de", "es", "nl", "fr", "pl"):
        assert boards(world, saved, language) == saved["boards"][language]
    ann, _ = stored_data.players_of(saved, world)
    tiles = ann.get(ann.game(number=saved["numbers"][0]))["board"]["tiles"]
    assert tiles == saved["boards"]["en"]["4"][0]


def test_scores_and_results_read_as_they_did(saved, world):
    ann, _ = stored_data.players_of(saved, world)
    for path, then in saved["ann_reads"].items():
        assert as_then(ann.get(path), then) == then, path


def test_games_go_on_in_every_language(saved, world):
    ann, bob = stored_data.players_of(saved, world)
    for language, played in saved["played"].items():
        ann.ok("POST", f"{played['paused']}/resume")
        assert ann.enter(played["paused"], played["word"]) == ["accepted"]
        (word,) = ann.finish(played["paused"])["players"][0]["words"]
        assert (word["verified"], word["points"] > 0) == (True, True), language

        assert ann.game(daily=True, language=language) == played["daily"]
        daily = bob.game(daily=True, language=language)
        assert bob.get(daily)["board"] == ann.get(played["daily"])["board"]
        bob.finish(daily)

        results = bob.finish(bob.game(challenge=played["challenge"]))
        assert by_name(results) == {"Ann": ann.get(played["ranked"])["points"], "Bob": 0}


def test_rounds_under_way_are_scored_and_lead_to_the_next(saved, world):
    ann, _ = stored_data.players_of(saved, world)
    for played in saved["played"].values():
        assert ann.enter(played["channel"], played["round_word"]) == ["accepted"]
    for language, played in saved["played"].items():
        world.next_phase(played["channel"])
        (word,) = ann.results(played["channel"])["players"][0]["words"]
        assert (word["verified"], word["points"] > 0) == (True, True), language
    world.next_phase(played["channel"])
    for played in saved["played"].values():
        assert ann.get(played["channel"])["round"]["number"] == 2


def test_an_import_keeps_the_id_that_now_ships(saved, world):
    ann, _ = stored_data.players_of(saved, world)
    french = languages.find(world.store, "fr")
    assert (french.word_count, is_shipped(french), french.knows_common) == (11, False, False)
    assert ann.get("/v1/words/fr/ete")["display"] == "été"
    assert ann.problem("GET", "/v1/words/fr/maison") == (404, "not_found")
    assert ann.get("/v1/languages/fr")["licence"] is None
    assert known_languages()["fr"].rude <= french.rude
    assert "kurwa" in languages.find(world.store, "pl").rude

    ann.join("/v1/channels/euclidian-fr")
    world.next_phase("/v1/channels/euclidian-fr")
    world.next_phase("/v1/channels/euclidian-fr")
    found = {entry["word"] for entry in ann.results("/v1/channels/euclidian-fr")["solution"]}
    assert found
    assert found <= set(languages.words(world.store, french).words)


def test_replacing_and_removing_such_an_import_keep_its_dice(saved, world, tmp_path):
    add_list(world.store, tmp_path, "fr", "rat tare terre maison")
    assert boards(world, saved, "fr") == saved["boards"]["fr"]
    assert remove_list(world.store, "fr") == 0
    french = languages.find(world.store, "fr")
    assert is_shipped(french)
    assert french in languages.every(world.store)
    assert boards(world, saved, "fr") == saved["boards"]["fr"]


def test_an_import_that_was_removed_leaves_its_dice_to_its_id(saved, world, tmp_path):
    assert is_shipped(languages.find(world.store, "sv"))
    assert boards(world, saved, "sv") == saved["boards"]["sv"]
    # These show ã, which the shipped list folds away.
    assert languages.find(world.store, "pt") == shipped_languages()["pt"]
    add_list(world.store, tmp_path, "pt", "mãe ama mão amo")
    assert boards(world, saved, "pt") == saved["boards"]["pt"]


def test_new_standing_channels_are_listed_after_the_old(saved, world):
    listed = world.anyone.get("/v1/channels?limit=17")["items"]
    assert [each["language"] for each in listed[3::2]] == ["de", "es", "nl", "fr", "pl", "pt", "sv"]
    assert [each["language"] for each in listed[4::2]] == ["de", "es", "nl", "fr", "pl", "pt", "sv"]
