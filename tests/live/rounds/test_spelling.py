"""A player sees their word as they spelled it."""

import gzip
import json
from urllib.parse import quote

import pytest

from quince.live.core.keys import channel_room, key
from quince.rules.spelling import as_typed, best_spelling
from tests.support.api import id_of, padded

FRENCH = padded("E L E V", "P E Z E")


def shown(words):
    return [each["display"] for each in words]


def test_a_word_is_shown_as_typed_in_play_and_as_the_dictionary_has_it_in_results(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel([FRENCH], language="fr")
    ann.join(channel)
    bob.join(channel)
    world.next_phase(channel)
    words = {"words": [" E\u0301lève ", "EPEE", "zélép", "élevé", "<b>"]}
    verdicts = ann.ok("POST", f"{channel}/rounds/1/words", words)["verdicts"]
    assert shown(verdicts) == ["Élève", "EPEE", "zélép", "élevé", "<b>"]
    assert shown(ann.get(channel)["me"]["words"]) == ["Élève", "EPEE", "zélép"]
    bob.enter(channel, "élevé")
    world.next_phase(channel)

    voted = bob.ok("PUT", f"{channel}/rounds/1/votes/zelep", {"accept": True})
    sheets = {each["name"]: shown(each["words"]) for each in voted["players"]}
    assert sheets == {"Ann": ["élève", "épée", "zélép"], "Bob": ["élevé"]}
    assert shown(voted["questionable"]) == ["zélép"]
    entry = next(each for each in voted["solution"] if each["word"] == "eleve")
    assert {"élève", "élevé"} <= set(entry["spellings"])


def test_a_game_and_its_challenge_keep_each_players_spelling(world):
    ann, bob = world.players("Ann", "Bob")
    game = ann.game(board=FRENCH, language="fr")
    ann.enter(game, "élevé")
    assert shown(ann.get(game)["words"]) == ["élevé"]
    ann.finish(game)
    reply = bob.game(challenge=ann.ok("POST", f"{game}/challenge")["id"])
    bob.enter(reply, "élève")
    sheets = {each["name"]: shown(each["words"]) for each in bob.finish(reply)["players"]}
    assert sheets == {"Ann": ["élevé"], "Bob": ["élève"]}


def test_results_that_an_earlier_release_stored_take_the_solutions_spelling(world):
    (ann,) = world.players("Ann")
    channel = ann.channel([FRENCH], language="fr")
    ann.join(channel)
    world.next_phase(channel)
    ann.enter(channel, "epee", "zelep")
    world.next_phase(channel)
    old = ann.results(channel)
    for each in (*old["players"][0]["words"], *old["questionable"]):
        del each["display"]
    for each in old["solution"]:
        del each["spellings"]
    stored = gzip.compress(json.dumps(old).encode())
    world.store.call("HSET", key("results", room=channel_room(id_of(channel))), 1, stored)

    results = ann.results(channel)
    assert shown(results["players"][0]["words"]) == ["épée", "zelep"]
    assert shown(results["questionable"]) == ["zelep"]
    assert ["épée"] in [each["spellings"] for each in results["solution"]]


def test_a_word_is_looked_up_in_the_spelling_that_was_asked_for(world):
    asked = ["masse", "maße", "buendnisse"]
    found = [world.anyone.get(f"/v1/words/de/{quote(each)}") for each in asked]
    assert shown(found) == ["Masse", "Maße", "Bündnisse"]


@pytest.mark.parametrize(
    ("text", "word", "kept"),
    [
        ("\n Straße\u2028", "strasse", "Straße"),
        ("a-b c\u202e\u0336", "abc", ""),
        ("abc" + "ъ" * 9, "abc", ""),
    ],
)
def test_what_a_language_folds_away_is_shown_to_nobody(text, word, kept):
    assert as_typed(text, word) == kept


@pytest.mark.parametrize(
    ("typed", "spellings", "best"),
    [
        ("eleve", "élève élevé", "élève"),
        ("elevé", "élève élevé", "élevé"),
        ("papa", "papá papa", "papa"),
        ("PAPÁ", "papa papá", "papá"),
        ("haus", "Haus haus", "Haus"),
        ("Essen", "essen Essen", "Essen"),
        ("maße", "Masse Maße", "Maße"),
    ],
)
def test_the_nearest_spelling_is_chosen(typed, spellings, best):
    assert best_spelling(typed, spellings.split()) == best
