"""The lists that anyone can read: their names, their rows and their cost."""

import json
from unittest import mock

import pytest
from sqlalchemy import event

from quince.live.core.keys import channel_room, key
from quince.people import signing_in
from quince.record import high_scores
from quince.record.tables import matches, ratings
from tests.support.api import by_name
from tests.support.groups import class_of
from tests.support.world import World

UNFIT = {
    "Admin": "name_reserved",
    "the_4dm1n": "name_reserved",
    "Аdmin99": "name_reserved",
    "QuinceModerator": "name_reserved",
    "fuck_you": "name_offensive",
    "Sh1t": "name_offensive",
}


def register(player, username):
    body = {"username": username, "password": "correct horse"}
    return player.request("PUT", "/v1/me/account", body)


def test_no_username_or_listed_channel_swears_or_passes_for_the_servers_staff(world):
    (ann,) = world.players("Ann")
    listed, private = ann.channel(), ann.channel(private=True)
    for name, reason in UNFIT.items():
        replies = [
            register(ann, name),
            ann.request("POST", "/v1/channels", {"name": name}),
            ann.request("PATCH", listed, {"name": name}),
            ann.request("PATCH", listed, {"teams": ["Red", name]}),
        ]
        assert [each.json["reason"] for each in replies] == [reason] * 4
        assert ann.ok("PATCH", private, {"name": name})["name"] == name


def test_real_names_pass(world):
    names = ["Dick_Smith", "Fanny", "Scunthorpe", "Badminton", "Adminah", "Jasmin", "Ad.Minderhoud"]
    channel, ann, *_ = world.playing(*names)
    assert list(by_name(ann.get(channel), "id")) == names
    assert [ann.ok("PATCH", channel, {"name": each})["name"] for each in names] == names
    assert register(ann, names[0]).status == 200


@pytest.mark.parametrize("name", ["Admin", "Shit"])
def test_strangers_see_a_stand_in_for_such_a_players_name_and_friends_see_the_name(world, name):
    listed, ann = world.playing(name)
    ann.join(private := ann.channel(private=True))
    register(ann, "ann")
    for body in ({}, {"name": name}):
        ann.finish(ann.game(**body))
    world.next_round(listed)
    paths = [f"{listed}{it}" for it in ("", "/events?after=0", "/rounds/1/results", "/standings")]
    for path in (*paths, "/v1/high-scores", "/v1/profiles/ann"):
        shown = json.dumps(world.anyone.get(path))
        assert (name in shown, "Player " in shown) == (False, True), path
    assert list(by_name(ann.get(private), "id")) == [name]


def test_such_a_username_from_an_earlier_release_signs_in_but_is_off_the_leaderboard(world):
    players = world.players("Ann", "Shit")
    with mock.patch.object(signing_in, "check_name"):
        for player, username in zip(players, ("Admin", "bob"), strict=True):
            register(player, username)
    settled = {"language": "en", "value": 1600, "mu": 1600, "sigma": 50, "rounds": 10}
    rows = [settled | {"player": each.id} for each in players]
    world.server.write(lambda db: db.execute(ratings.insert(), rows))
    (row,) = world.anyone.get("/v1/leaderboard")["items"]
    assert (row["username"], row["name"].split()[0]) == ("bob", "Player")
    world.anyone.ok("POST", "/v1/sessions", {"username": "Admin", "password": "correct horse"})


def test_a_pupil_is_shown_nobody_on_the_leaderboard(world):
    _, teacher, pupil = class_of(world, "Pia")
    settled = {"language": "en", "value": 1600, "mu": 1600, "sigma": 50, "rounds": 10}
    world.server.write(lambda db: db.execute(ratings.insert(), settled | {"player": teacher.id}))
    assert [len(each.get("/v1/leaderboard")["items"]) for each in (teacher, pupil)] == [1, 0]


def test_one_player_cannot_fill_a_table_and_it_is_whole_once_they_are_deleted(world, monkeypatch):
    monkeypatch.setattr(high_scores, "PLACES", 8)
    hog, ann, bob = world.players("Hog", "Ann", "Bob")
    for player in [hog] * 9 + [ann, bob]:
        world.move(1)
        player.finish(player.game())

    def table():
        return [row["name"] for row in ann.get("/v1/high-scores?limit=100")["items"]]

    assert table() == ["Hog"] * 7 + ["Ann"]
    hog.ok("DELETE", "/v1/me")
    assert table() == ["Ann", "Bob"]


def test_a_page_of_matches_costs_the_same_however_many_there_are(real_store):
    world, store = World(real_store), real_store
    try:
        channel, ann = world.playing("Ann")
        room = channel_room(channel.rpartition("/")[2])
        match = {"room": room, "first_round": 1, "last_round": 1, "players": {ann.id: 1}}
        rows = [match | {"number": number, "teams": {}} for number in range(1, 5001)]
        world.server.write(lambda db: db.execute(matches.insert(), rows))
        store.call("HSET", key("room", room=room), "match", 5000)
        world.anyone.get(f"{channel}/matches?limit=1")

        asked, engine = [], world.apps[0].extensions["quince"].server.database.engine
        event.listen(engine, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        before = store.text.info("stats")["total_net_output_bytes"]
        (item,) = world.anyone.get(f"{channel}/matches?limit=1")["items"]
        assert store.text.info("stats")["total_net_output_bytes"] - before < 20_000
        assert (item["number"], item["winners"][0]["name"]) == (5000, "Ann")
        assert [values for sql, values in asked if "FROM matches" in sql] == [(room, 5000)]
    finally:
        world.close()
