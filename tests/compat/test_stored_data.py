"""What a release stored opens, whole, and play goes on from it."""

import pytest

from tests.compat import RELEASED, stored_data, stored_record
from tests.compat.opening import as_then, opened, put_back
from tests.support.api import BOARD_A, Client, by_name
from tests.support.groups import by_card
from tests.support.world import DAY

FORMATS = sorted(file.name.removesuffix(".json.gz") for file in RELEASED.glob("format-*"))


@pytest.fixture(params=FORMATS)
def name(request):
    return request.param


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture
def saved(name, real_store, database_url):
    return put_back(RELEASED / f"{name}.json.gz", real_store, database_url)


@pytest.fixture
def world(saved, real_store, database_url):
    with opened(saved, real_store, database_url) as world:
        yield world


def test_everything_reads_as_it_did(saved, world):
    ann, _ = stored_data.players_of(saved, world)
    for path, then in saved["ann_reads"].items():
        assert as_then(ann.get(path), then) == then, path


def test_the_first_start_archives_what_was_finished(saved, world):
    ann, _ = stored_data.players_of(saved, world)
    kinds = sorted(each["kind"] for each in ann.get("/v1/me/history")["items"])
    assert kinds == ["game"] * 3 + ["round"]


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


@pytest.mark.parametrize("name", FORMATS[1:], indirect=True)
def test_an_account_its_record_its_match_and_its_puzzle_go_on(saved, world):
    paths = saved["cy"]["paths"]
    cy = Client(world.anyone.send, saved["cy"]["token"])
    reads = saved["cy"]["reads"]
    # A profile shows only public play, and all of Cy's was private.
    profile = reads["/v1/profiles/cyril"]
    profile |= {name: 0 for name, value in profile.items() if isinstance(value, int)}
    profile |= {"history": [], "best_word": None, "best_words": [], "languages": []}
    for path, then in reads.items():
        assert as_then(cy.get(path), then) == then, path

    cy.token = world.anyone.ok("POST", "/v1/sessions", stored_record.ACCOUNT)["token"]
    assert cy.game(preset="puzzle", day="2027-01-15") == paths["puzzle"]
    assert len(cy.ok("POST", f"{paths['puzzle']}/hint")["path"]) == 2
    assert cy.ok("POST", f"{paths['match']}/start")["match"]["number"] == 2


@pytest.mark.parametrize("name", FORMATS[2:], indirect=True)
def test_a_class_its_contests_its_race_and_a_token_go_on(saved, world):
    paths, reads = saved["groups"]["paths"], saved["groups"]["reads"]
    teacher, program = (
        Client(world.anyone.send, saved["groups"][it]) for it in ("teacher", "program")
    )
    for path, then in reads.items():
        assert as_then(teacher.get(path), then) == then, path
    assert world.anyone.get("/v1/server")["name"] == "Lark School"
    assert program.get(paths["group"])["name"] == "Larks"
    assert program.request("GET", "/v1/me/export").status == 403

    kim = by_card(world.anyone, saved["groups"]["card"])
    assert teacher.enter(paths["race"], "trap", "solar") == ["taken", "accepted"]
    kim.ok("POST", f"{paths['game']}/give-up")
    world.settle()
    assert by_name(kim.get(f"{paths['open']}/results")) == {"Kim": 2, "Lee": 2}
    world.advance(DAY)
    series = teacher.get(f"{paths['group']}/contests")["items"]
    assert [it["state"] for it in series if it["repeat"]].count("open") == 1
