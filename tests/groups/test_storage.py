"""Groups while the database is away, after either store is put back, and against the quotas."""

from contextlib import closing

import pytest

from quince import schema
from quince.db.copying import copy_into
from quince.db.database import Database
from tests.record.test_two_stores import snapshot
from tests.support.api import by_name, id_of
from tests.support.groups import HOUR, by_card, class_of, contest_in, group_of, play


@pytest.fixture
def store(real_store):
    return real_store


def test_play_goes_on_while_the_database_is_away_and_the_deadline_is_kept(world, tmp_path):
    group, teacher, pia = class_of(world, "Pia")
    contest = contest_in(world, teacher, group, hours=1, rules={"round_seconds": None})
    night = contest_in(world, teacher, group, opens_in=2, kind="live")
    channel, game = f"/v1/channels/{pia.get(night)['channel']}", pia.game(contest=id_of(contest))
    away = world.lobby(database_url=f"sqlite:///{tmp_path}/no/such/folder")
    world.absent, pia.send = {"archivist"}, away.send

    assert pia.enter(game, "trap") == ["accepted"]
    assert pia.request("GET", "/v1/me/agenda").json["reason"] == "archive_away"
    assert away.player("Zed").problem("GET", channel) == (404, "not_found")
    pia.join(channel)
    world.advance(2 * HOUR)
    assert pia.problem("POST", f"{game}/words", {"words": ["pore"]}) == (409, "game_over")
    assert pia.problem("GET", f"{game}/results")[0] == 503
    assert pia.enter(channel, "quite") == ["accepted"]

    world.absent = set()
    world.settle()
    assert by_name(teacher.get(f"{contest}/results")) == {"Pia": 1}


def test_a_redis_that_is_put_back_learns_who_is_in_each_group_now(world):
    group, teacher, pia = class_of(world, "Pia")
    (bob,) = world.players("Bob")
    bob.ok("PUT", f"{group}/members/me", {"invitation": teacher.get(group)["invitation"]})
    channel = teacher.channel(group=id_of(group))
    world.advance(1)
    put_back = snapshot(world)
    world.advance(1)
    teacher.ok("DELETE", f"{group}/members/{bob.id}")
    teacher.ok("POST", f"{group}/members/{pia.id}/card")
    (newcomer,) = teacher.ok("POST", f"{group}/members", {"names": ["Max"]})["items"]
    world.settle()
    put_back()
    world.settle()
    assert bob.problem("GET", channel) == (404, "not_found")
    assert pia.problem("GET", channel) == (401, "unauthorized")
    assert by_card(world.anyone, newcomer["card"]).get(channel)["group"] == id_of(group)


def test_a_copy_of_the_database_has_the_cards_the_boards_and_the_results(world, new_database):
    group, teacher, pia = class_of(world, "Pia")
    play(pia, contest_in(world, teacher, group, hours=1, focus_words=["trap"]), "trap")
    world.advance(HOUR)
    contest = contest_in(world, teacher, group, repeat="daily", boards=None)
    world.settle()
    paths = [f"{group}/{it}" for it in ("members", "contests", "standings", "progress")]
    before = [teacher.get(each) for each in paths]
    with (
        closing(Database(url := new_database())) as copy,
        world.server.database.engine.connect() as db,
    ):
        copy_into(copy, db, schema.metadata)
    restored = world.lobby(database_url=url)
    teacher.send = restored.send
    assert [teacher.get(each) for each in paths] == before
    assert by_card(restored, pia.card).game(contest=id_of(contest))
    assert teacher.request("POST", f"{group}/members", {"names": ["Max"]}).status == 201


def test_a_contests_boards_count_towards_the_quota_of_whoever_has_them_dealt(world):
    (ann,) = world.players("Ann")
    group = group_of(ann)

    def cost(action):
        before = float(world.store.call("ZSCORE", "quince:written", f"player:{ann.id}"))
        action()
        return float(world.store.call("ZSCORE", "quince:written", f"player:{ann.id}")) - before

    request = cost(lambda: ann.ok("PATCH", group, {"name": "Owls"}))
    assert cost(lambda: contest_in(world, ann, group, boards=None)) > 5 * request


@pytest.mark.no_limits
def test_with_the_limits_off_a_contests_board_is_charged_to_nobody(world):
    (ann,) = world.players("Ann")
    play(ann, contest_in(world, ann, group_of(ann)))
    assert [key for key in world.stored_keys() if key.startswith("quince:claims:")] == []
