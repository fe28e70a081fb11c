"""What a release stored opens, whole, and play goes on from it."""

import pytest

from quince.settings import sqlite_url
from quince.store.core.connection import FORMAT, Store
from tests.compat import RELEASED, stored_data, stored_record
from tests.support.api import BOARD_A, Client, by_name
from tests.support.world import CLOCK, World

FORMATS = sorted(file.name.removesuffix(".json.gz") for file in RELEASED.glob("format-*"))
WITH_ARCHIVE = [f"{name}:{kind}" for name in FORMATS for kind in ("sqlite", "postgres")]


@pytest.fixture(params=["format-1:no archive", *WITH_ARCHIVE])
def case(request):
    return request.param.split(":")


@pytest.fixture
def saved(case, real_store):
    saved = stored_data.load(RELEASED / f"{case[0]}.json.gz", real_store.raw)
    real_store.check_format()
    assert real_store.call("GET", "quince:format") == str(FORMAT)
    return saved


@pytest.fixture
def world(request, case, saved, redis_server, tmp_path):
    url = sqlite_url(tmp_path / "archive") if case[1] == "sqlite" else None
    if case[1] == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    if "archive" in saved:
        stored_record.load_archive(saved["archive"], tmp_path / "archive", url)
    world = World(Store.connect(redis_server.url, CLOCK), saved["now"], url)
    world.work()
    yield world
    world.close()


def as_then(now, then):
    """A reply without the fields that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_everything_reads_as_it_did(saved, world):
    ann, _ = stored_data.players_of(saved, world)
    for path, then in saved["ann_reads"].items():
        assert as_then(ann.get(path), then) == then, path


def test_the_first_start_archives_what_was_finished(saved, world):
    ann, _ = stored_data.players_of(saved, world)
    history = ann.request("GET", "/v1/me/history").json
    kinds = sorted(each["kind"] for each in history.get("items", []))
    assert kinds == (["game"] * 3 + ["round"] if world.archive else [])


def test_a_review_takes_more_votes_and_leads_to_the_next_round(saved, world):
    (ann, bob), channel = stored_data.players_of(saved, world), saved["paths"]["voting"]
    assert by_name(ann.results(channel)) == {"Ann": 4, "Bob": 1}
    bob.ok("PUT", f"{channel}/rounds/1/votes/tarpo", {"accept": False})
    ann.ok("POST", f"{channel}/start")
    ann.enter(channel, "quite", number=2)
    world.next_phase(channel)
    assert by_name(ann.results(channel, 2), "total_points") == {"Ann": 4, "Bob": 1}


def test_a_round_under_way_is_scored_by_its_imported_list(saved, world):
    (ann, _), channel = stored_data.players_of(saved, world), saved["paths"]["playing"]
    assert ann.enter(channel, "quite", "tarpo", number=2) == ["duplicate", "accepted"]
    world.next_phase(channel)
    sheets = {sheet["name"]: sheet for sheet in ann.results(channel, 2)["players"]}
    assert [word["verified"] for word in sheets.pop("Ann")["words"]] == [False, True]
    assert [bool(sheet["words"]) for sheet in sheets.values() if sheet["bot"]] == [True]


def test_games_go_on(saved, world):
    (ann, bob), paths = stored_data.players_of(saved, world), saved["paths"]
    again = ann.ok("POST", "/v1/games", {"board": BOARD_A}, stored_data.ONCE)
    assert paths["paused"].endswith(again["id"])
    ann.ok("POST", f"{paths['paused']}/resume")
    ann.enter(paths["paused"], "solar")
    assert by_name(ann.finish(paths["paused"])) == {"Ann": 3}

    assert ann.game(daily=True) == paths["daily"]
    assert bob.get(bob.game(daily=True))["board"] == ann.get(paths["daily"])["board"]
    results = bob.finish(bob.game(challenge=paths["challenge"].rpartition("/")[2]))
    assert by_name(results) == {"Ann": ann.get(paths["ranked"])["points"], "Bob": 0}
    assert bob.finish(bob.game())["ranked"]


@pytest.mark.parametrize("case", WITH_ARCHIVE[2:], indirect=True)
def test_an_account_its_record_its_match_and_its_puzzle_go_on(saved, world):
    paths = saved["cy"]["paths"]
    cy = Client(world.anyone.send, saved["cy"]["token"])
    for path, then in saved["cy"]["reads"].items():
        assert as_then(cy.get(path), then) == then, path

    cy.token = world.anyone.ok("POST", "/v1/sessions", stored_record.ACCOUNT)["token"]
    assert cy.game(preset="puzzle", day="2027-01-15") == paths["puzzle"]
    assert len(cy.ok("POST", f"{paths['puzzle']}/hint")["path"]) == 2
    assert cy.ok("POST", f"{paths['match']}/start")["match"]["number"] == 2
