"""Stores that the released code wrote after much play read the same once they are upgraded.

`make_store.py` tells what happened in them.
"""

from contextlib import closing
from pathlib import Path

import pytest

from quince.db.copying import copy_into
from quince.db.database import Database
from quince.db.engine import snapshot
from quince.live.core.limits import DAY_MS
from quince.schema import metadata
from tests.compat.opening import as_then, opened, put_back, run_upgrade
from tests.support.api import Client, by_name
from tests.support.stored import commands_for, everything_stored

HERE = Path(__file__).parent
FORMAT_2 = ["format-2", "format-2-no-archive"]
ACCOUNT = {"username": "annie", "password": "a long walk by the sea"}


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/archive"


def players_of(saved, world):
    return {name: Client(world.anyone.send, token) for name, token in saved["tokens"].items()}


def replace_values(reply, changes):
    """`changes` has the new value for each pair of a field and its old value."""
    if isinstance(reply, list):
        return [replace_values(each, changes) for each in reply]
    if not isinstance(reply, dict):
        return reply
    return {
        name: changes.get((name, it), it) if isinstance(it, str) else replace_values(it, changes)
        for name, it in reply.items()
    }


def with_todays_names(saved):
    """Whoever was renamed, removed or deleted is so in the past too. A game keeps its name."""
    paths = saved["paths"]
    deleted = dict.fromkeys([("name", "Dee"), ("name", "Fay")], "Deleted player")
    club = {("name", "Bob"): "Rob", ("name", "Gus"): "Removed player", ("name", "Test"): "Club"}
    by_channel = {
        paths["club"]: club | {("was", "Bob"): None},
        paths.get("school"): {("name", "Rob"): "Robert"},
    }
    for reads in saved["reads"].values():
        for path, reply in reads.items():
            here = by_channel.get("/".join(path.split("/")[:4]), {})
            reads[path] = replace_values(reply, deleted | here)
        for line in reads.get("/v1/me/history", {"items": []})["items"]:
            if line["kind"] == "round":
                line["name"] = reads["/v1/me"]["name"]


def with_seven_high_scores_each(saved):
    table = saved["reads"]["Ann"]["/v1/high-scores?language=class&limit=100"]
    eighth = [row for row in table["items"] if row["name"] == "Bob"][7]
    table["items"].remove(eighth)
    for its in saved["reads"].values():
        for reply in its.values():
            if (place := reply.get("place") or 0) >= eighth["rank"]:
                reply["place"] = None if place == eighth["rank"] else place - 1
    for rank, row in enumerate(table["items"], start=1):
        row["rank"] = rank


def with_the_review_rated(saved):
    """Format 2 would have moved these ratings as the review ended, to the very same."""
    results = saved["reads"]["Ann"][f"{saved['paths']['rated_too']}/rounds/1/results"]
    for name, sheet in zip(("Cy", "Bob", "Ann"), results["players"], strict=True):
        stats, after = saved["reads"][name]["/v1/me/stats?language=class"], saved["ratings"][name]
        before, stats["rating"] = stats["rating"], after
        sheet["rating"] = {"before": before["value"], "after": after["value"], "provisional": True}


def with_a_profile_of_public_play(saved):
    reads = saved["reads"]["Ann"]
    ranked = {game["id"] for game in reads["/v1/games"]["items"] if game["ranked"]}
    history, profile = reads["/v1/me/history"]["items"], reads["/v1/profiles/annie"]
    is_public = [it["game"] in ranked or len(it["channel"] or "") == 10 for it in history]
    public = [it for it, shown in zip(history, is_public, strict=True) if shown]
    rounds = [it for it in public if it["kind"] == "round"]
    assert 0 < len(rounds) < len(public) < len(history)
    paths = [f"/v1/channels/{it['channel']}/rounds/{it['round']}/results" for it in rounds]
    paths += [f"/v1/games/{it}/results" for it in ranked]
    me = reads["/v1/me"]["id"]
    solutions = (reads[path]["solution"] for path in paths if path in reads)
    found = {it["word"]: it["points"] for its in solutions for it in its if me in it["found_by"]}
    best = sorted(found, key=lambda word: (-len(word), -found[word], word))[:10]
    profile |= {"best_word": best[0], "best_words": [{"word": word} for word in best]}
    # Every word of this list is common.
    profile |= {name: sum(it[name] for it in public) for name in ("points", "common_total")}
    profile |= dict.fromkeys(("words", "common_found"), sum(it["common_found"] for it in public))
    profile |= {
        "history": [it for it, shown in zip(profile["history"], is_public, strict=True) if shown],
        "rounds": len(rounds),
        "games": len(public) - len(rounds),
        "wins": sum(it["rank"] == 1 and it["points"] > 0 for it in rounds),
        "best_game": max(it["points"] for it in public if it["kind"] == "game"),
        "best_round": max(
            it["points"] for it, path in zip(rounds, paths, strict=False) if path in reads
        ),
        "most_words": max(it["common_found"] for it in public),
        "languages": ["class"],
    }


def without_what_format_1_showed_by_mistake(saved):
    """It kept a removed player in past results. Its lists of games also dropped those that were
    37 days old by the test's clock, though Redis's own had not let them expire."""
    reads = saved["reads"]["Ann"]
    results = reads[f"{saved['paths']['club']}/rounds/1/results"]
    (gus,) = (each for each in results["players"] if each["name"] == "Removed player")
    results["players"].remove(gus)
    for sheet in results["players"]:
        sheet["rank"] -= sheet["points"] < gus["points"]
    for word in results["solution"]:
        word["found_by"] = [each for each in word["found_by"] if each != gus["id"]]
    for its in (reads, saved["reads"]["Bob"]):
        page = its.pop("/v1/games")
        its[f"/v1/games?limit={len(page['items'])}"] = {"items": page["items"]}


def assert_reads_as_it_did(name, saved, world):
    world.advance(11)
    players = players_of(saved, world)
    with_todays_names(saved)
    with_seven_high_scores_each(saved)
    if name == "format-1":
        without_what_format_1_showed_by_mistake(saved)
    if name in FORMAT_2:
        with_the_review_rated(saved)
        with_a_profile_of_public_play(saved)
    for who, reads in saved["reads"].items():
        for path, then in reads.items():
            assert as_then(players[who].get(path), then) == then, (who, path)


@pytest.mark.parametrize("name", ["format-1", "format-1-in-2", *FORMAT_2])
def test_everything_reads_as_it_did(name, real_store, new_database):
    saved = put_back(HERE / f"{name}.json.gz", real_store, url := new_database())
    with opened(saved, real_store, url) as world:
        assert_reads_as_it_did(name, saved, world)
        stored = everything_stored(world)
        for deleted in ("Dee", "Fay", "Hal"):
            assert f"'{deleted}'".encode() not in stored
            assert f'"{deleted}"'.encode() not in stored


def test_a_backup_is_migrated_without_its_redis_and_then_upgraded(real_store, url, new_database):
    saved = put_back(HERE / "format-2.json.gz", real_store, url)
    with closing(Database(url)) as backup, closing(Database(restored := new_database())) as target:
        backup.prepare()
        with snapshot(backup.engine) as db:
            copy_into(target, db, metadata)
    with opened(saved, real_store, restored) as world:
        assert_reads_as_it_did("format-2", saved, world)


@pytest.mark.parametrize("name", FORMAT_2)
def test_a_review_is_rated_once_and_play_goes_on(name, real_store, url):
    saved = put_back(HERE / f"{name}.json.gz", real_store, url)
    with opened(saved, real_store, url) as world:
        players, paths = players_of(saved, world), saved["paths"]
        ann, bob, rated = players["Ann"], players["Bob"], paths["rated_too"]
        before = by_name(ann.results(rated), "rating")
        ann.ok("DELETE", f"{rated}/players/{players['Cy'].get('/v1/me')['id']}")
        world.settle()
        assert by_name(ann.results(rated), "rating").items() < before.items()
        ann.ok("POST", f"{rated}/start")
        world.settle()
        for who, player in players.items():
            assert player.get("/v1/me/stats?language=class")["rating"] == saved["ratings"][who]

        assert ann.ok("POST", f"{paths['school']}/start")["match"]["number"] == 4
        world.settle()
        assert len(ann.get(f"{paths['school']}/matches")["items"]) == 4
        bob.ok("POST", f"{paths['taking']}/resume")
        assert set(by_name(bob.finish(paths["taking"]))) == {"Rob", "Queen Ann"}
        takers = ann.get(f"/v1/challenges/{paths['challenge']}")["takers"]
        assert [(each["name"], each["points"] is None) for each in takers] == [
            ("Cy", False),
            ("Rob", False),
        ]


@pytest.mark.parametrize("name", FORMAT_2)
def test_a_rename_shows_wherever_a_game_had_no_name_of_its_own(name, real_store, url):
    saved = put_back(HERE / f"{name}.json.gz", real_store, url)
    with opened(saved, real_store, url) as world:
        ann = Client(world.anyone.send, world.anyone.ok("POST", "/v1/sessions", ACCOUNT)["token"])
        ann.ok("PATCH", "/v1/me", {"name": "Anna"})
        for path in ("/v1/games", "/v1/me/history"):
            assert {each["name"] for each in ann.get(path)["items"]} == {"Anna", "Queen Ann"}
        table = ann.get("/v1/high-scores?language=class&limit=100")["items"]
        assert {each["name"] for each in table} == {"Anna", "Queen Ann", "Bob", "Cy", "Eve"}


def test_a_review_of_the_first_release_takes_a_ruling_on_any_word(real_store, url):
    saved = put_back(HERE / "format-1.json.gz", real_store, url)
    with opened(saved, real_store, url) as world:
        bob, club = players_of(saved, world)["Bob"], saved["paths"]["club"]
        (before,) = (each for each in bob.results(club, 2)["players"] if each["name"] == "Ann")
        word = next(each for each in before["words"] if each["points"])
        bob.ok("PUT", f"{club}/rounds/2/rulings/{word['word']}", {"accept": False})
        world.settle()
        totals = by_name({"players": bob.get(f"{club}/standings")["items"]})
        assert totals["Ann"] == before["total_points"] - word["points"]
        assert totals["Cy"] > 0


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_redis_keeps_no_secret_no_copy_of_a_name_and_nothing_that_runs_out(name, real_store, url):
    put_back(HERE / f"{name}.json.gz", real_store, url)
    for old in ("rate:crowd:192.0.2.1", "claims:player:x", "held", "written", "weighings"):
        real_store.call("SET", f"quince:{old}", "192.0.2.1")
    timers = dict(real_store.text.zrange("quince:timers", 0, -1, withscores=True))
    run_upgrade(real_store, url)
    for command, key, *values in commands_for(real_store.raw):
        text = " ".join(values)
        assert not {"token_hash", "password_hash", "recovery_hash", "spellings"} & set(values), key
        assert "192.0.2.1" not in text
        if key.startswith(("quince:channel:", "quince:game:")):
            assert command != "PEXPIRE"
            assert '"name":' not in text, key
            assert "Player " not in text, key
    for timer, due in real_store.text.zrange("quince:timers", 0, -1, withscores=True):
        is_shifted = timer.startswith("expire") and real_store.text.exists(f"quince:{timer[7:]}")
        assert due == timers[timer] - 14 * DAY_MS * is_shifted
