"""Each final result goes to the archive once, and reads from there as it did from Redis."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from quince.errors import UnavailableError
from quince.live.operations import outbox
from quince.record import tables
from quince.schema import metadata
from quince_services import scorer
from tests.support.api import BOARD_A, by_name
from tests.support.world import DAY


def archived(world):
    return world.server.query(lambda db: db.scalar(select(func.count(tables.results.c.id))))


def test_the_migrations_make_the_tables_that_the_code_uses(world):
    with world.server.database.engine.connect() as db:
        context = MigrationContext.configure(db, opts={"version_table": "quince_version"})
        assert compare_metadata(context, metadata) == []


@pytest.mark.no_limits
def test_everything_reads_the_same_from_the_archive(world):
    world.absent = {"archivist"}
    channel, ann, bob = world.playing("Ann", "Bob", rounds=2, table_size=2)
    ann.enter(channel, "solar", "tarpo")
    world.next_phase(channel)
    bob.ok("PUT", f"{channel}/rounds/1/votes/tarpo", {"accept": True})
    world.next_round(channel)
    world.next_phase(channel)
    game = ann.game(board=BOARD_A)
    ann.enter(game, "solar")
    ann.finish(game)
    challenge = ann.ok("POST", f"{game}/challenge")["id"]
    taken, daily = ann.game(challenge=challenge), ann.game(daily=True)
    paths = ["/v1/games", "/v1/games?limit=2", f"/v1/challenges/{challenge}", f"{game}/language"]
    for each in (game, taken, daily):
        ann.finish(each)
        paths += [each, f"{each}/results"]
    rest = (
        "rounds",
        "rounds?limit=1&after=2",
        "rounds/1/results",
        "standings",
        "matches",
        "report",
    )
    paths += [f"{channel}/{each}" for each in rest]
    before = {path: ann.get(path) for path in paths}

    world.absent = set()
    world.settle()
    assert archived(world) == 5
    assert not [name for name in world.stored_keys() if ":game:" in name or "results" in name]
    assert {path: ann.get(path) for path in paths} == before
    assert ann.game(daily=True) == daily
    assert ann.ok("POST", f"{game}/challenge")["id"] == challenge
    assert ann.ok("POST", f"{game}/give-up") == before[game]
    for path, body in (("pause", None), ("resume", None), ("words", {"words": ["trap"]})):
        assert ann.problem("POST", f"{game}/{path}", body) == (409, "game_over")
        assert bob.problem("POST", f"{game}/{path}", body) == (404, "not_found")
    assert bob.problem("GET", f"{game}/results") == (404, "not_found")


@pytest.mark.parametrize("end", ["timer", "host", "leaving", "closing"])
def test_a_round_is_archived_however_its_review_ends_and_not_before(world, end):
    channel, ann = world.playing("Ann", review_seconds=30 if end == "timer" else None)
    ann.enter(channel, "solar")
    world.next_phase(channel)
    assert archived(world) == 0
    if end != "timer":
        way = {
            "host": ("POST", "/start"),
            "leaving": ("DELETE", "/players/me"),
            "closing": ("DELETE", ""),
        }
        ann.ok(way[end][0], channel + way[end][1])
    world.advance(30)
    assert [each["points"] for each in ann.get("/v1/me/history")["items"]] == [2]
    assert ann.request("GET", f"{channel}/rounds/1/results").status == (
        404 if end == "closing" else 200
    )
    assert not [name for name in world.stored_keys() if name.endswith((":results", ":history"))]


def test_what_was_void_stays_void(world, monkeypatch):
    channel, ann = world.playing("Ann")
    game = ann.game()
    monkeypatch.setattr(scorer, "build_results", lambda *_: 1 / 0)
    for seconds in (181, 1, 1, 1, 30):
        world.advance(seconds)
    assert archived(world) == 2
    for path in (f"{channel}/rounds/1", game):
        assert ann.problem("GET", f"{path}/results") == (409, "round_voided")
    assert ann.get(f"{channel}/rounds")["items"][0]["voided"]


def test_an_archivist_that_dies_after_its_commit_counts_nothing_twice(world, monkeypatch):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "solar")
    world.next_phase(channel)

    def die(*_):
        raise UnavailableError

    with monkeypatch.context() as patch, pytest.raises(UnavailableError):  # noqa: PT012
        patch.setattr(outbox, "release", die)
        world.next_phase(channel)
    assert len(bob.get(f"{channel}/rounds")["items"]) == archived(world) == 1
    world.settle()
    assert (archived(world), ann.get("/v1/me/stats")["points"]) == (1, 2)
    assert outbox.backlog(world.store).entries == 0


@pytest.mark.slow
def test_nothing_leaves_redis_until_sql_has_it_however_long_that_takes(world):
    world.absent = {"archivist"}
    channel, ann = world.playing("Ann", rounds=1)
    ann.ok("POST", f"{ann.game(number=7)}/give-up")
    for number in range(1, 116):
        ann.enter(channel, "solar", number=number)
        world.next_round(channel)
        ann.ok("POST", f"{channel}/start")
    ann.ok("DELETE", f"{channel}/players/me")
    kept = [it for it in world.stored_keys() if ":game:" in it or ":channel:" in it]
    assert {world.store.call("TTL", each) for each in kept} == {-1}
    world.advance(200)
    world.advance(500 * DAY)
    world.absent = set()
    world.settle()
    assert archived(world) == 117
    assert by_name(ann.results(channel, 1)) == {"Ann": 2}
    assert ann.get(f"{channel}/standings?match=1")["items"][0]["points"] == 2


def test_games_and_challenges_outlive_their_thirty_days(world):
    ann, bob = world.players("Ann", "Bob")
    game = ann.game(board=BOARD_A)
    ann.enter(game, "solar")
    ann.finish(game)
    challenge = ann.ok("POST", f"{game}/challenge")["id"]
    bob.finish(bob.game(challenge=challenge))
    before = ann.get(f"/v1/challenges/{challenge}")
    world.advance(100 * DAY)
    assert ann.get(f"/v1/challenges/{challenge}") == before
    assert (
        bob.request("POST", "/v1/games", {"challenge": challenge}).json["reason"]
        == "challenge_expired"
    )
    again = ann.ok("POST", f"{game}/challenge")["id"]
    assert ann.get(game)["offered_as"] == again != challenge
    assert by_name(bob.finish(bob.game(challenge=again))) == {"Ann": 2, "Bob": 0}


@pytest.mark.parametrize("account", [True, False], ids=["an account", "a guest"])
def test_a_channel_lasts_as_long_as_its_host_does(world, account):
    league, ann = world.playing("Ann", rounds=1)
    if account:
        ann.ok("PUT", "/v1/me/account", {"username": "ann", "password": "correct horse"})
    ann.enter(league, "solar")
    passing = world.players("Bob")[0].channel()
    world.next_round(league)
    for month in range(16):
        world.advance(31 * DAY)
        if month == 5:
            assert ann.get(f"{league}/report")["rounds"] == [1]
    assert by_name(world.anyone.results(league)) == {"Ann": 2}
    assert world.anyone.problem("GET", passing) == (404, "not_found")
