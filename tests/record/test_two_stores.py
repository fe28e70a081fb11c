"""When the database is away, or the two stores disagree about the past."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner

from quince.db.database import Database
from quince.db.tables import identity
from quince.errors import DatabaseAwayError, StoreError, UnavailableError
from quince.live.operations import outbox
from quince.server import Server
from quince.settings import sqlite_url
from quince_services import archivist
from quince_services.cli import main
from tests.support.admins import quince
from tests.support.api import BOARD_A, Client, by_name
from tests.support.stored import commands_for
from tests.support.world import World

ACCOUNT = {"username": "ann", "password": "correct horse"}


@pytest.fixture
def store(real_store):
    return real_store


def status(world, url=None):
    env = {"QUINCE_REDIS_URL": world.store.url, "QUINCE_DATABASE_URL": url or world.database_url}
    return CliRunner(env=env).invoke(main, ["status"]).output


def snapshot(world):
    """Returns a function that puts Redis back to now."""
    commands = list(commands_for(world.store.raw))

    def put_back():
        world.store.call("DEL", *world.stored_keys())
        for command in commands:
            world.store.raw.execute_command(*(part.encode("latin-1") for part in command))

    return put_back


def test_rounds_that_are_played_again_after_redis_is_put_back_are_both_kept(world):
    (ann,) = world.players("Ann")
    channel, put_back = ann.channel(), snapshot(world)
    for word in ("solar", "trap"):
        ann.join(channel)
        world.next_phase(channel)
        for number in (1, 2, 3):
            ann.enter(channel, word, number=number)
            world.next_round(channel)
        assert ("Redis was put back" in status(world)) == (word == "trap")
        if word == "solar":
            put_back()
    assert [by_name(ann.results(channel, number)) for number in (1, 2, 3)] == [{"Ann": 1}] * 3
    history = ann.get("/v1/me/export")["history"]
    assert [(it["round"], *it["words"]) for it in history if it["round"]] == [
        (number, "trap") for number in (3, 2, 1)
    ]
    assert [it["words"] for it in history if not it["round"]] == [["solar"]] * 3


def test_an_archivist_that_stalls_while_redis_is_put_back_drops_nothing_played_since(world):
    (ann,) = world.players("Ann")
    channel, game = ann.channel(), ann.game(board=BOARD_A, rules={"round_seconds": None})
    world.settle()
    world.absent, put_back = {"archivist"}, snapshot(world)

    def play(word):
        ann.join(channel)
        world.next_phase(channel)
        ann.enter(channel, word)
        world.next_round(channel)

    play("solar")
    ann.ok("POST", f"{game}/give-up")
    world.settle()
    stalled = outbox.oldest(world.store, 10)
    assert {"round", "game"} <= {each.kind for each in stalled}
    put_back()
    play("trap")
    for entry in stalled:
        outbox.release(world.store, entry, ann.id)
    assert by_name(ann.results(channel)) == {"Ann": 1}
    assert ann.enter(game, "trap") == ["accepted"]


def test_a_redis_that_is_put_back_gets_its_players_as_they_are_now(world):
    ann, bob = world.players("Ann", "Bob")
    ann.ok("PUT", "/v1/me/account", ACCOUNT)
    stolen = Client(ann.send, world.anyone.ok("POST", "/v1/sessions", ACCOUNT)["token"])
    world.advance(1)
    put_back = snapshot(world)
    ann.ok("PATCH", "/v1/me", {"name": "Annie"})
    ann.ok(
        "PUT",
        "/v1/me/account",
        ACCOUNT | {"password": "a new one", "current_password": "correct horse"},
    )
    bob.ok("DELETE", "/v1/me")
    later = ACCOUNT | {"username": "cyril"}
    world.players("Cy")[0].ok("PUT", "/v1/me/account", later)
    world.settle()
    put_back()
    world.settle()
    assert "Redis was put back" in status(world)
    assert ann.get("/v1/me")["name"] == "Annie"
    assert [each.request("GET", "/v1/me").status for each in (bob, stolen)] == [401, 401]
    assert world.anyone.ok("POST", "/v1/sessions", later)["name"] == "Cy"


def test_a_channel_that_was_closed_does_not_come_back_with_redis(world):
    (ann,) = world.players("Ann")
    channel, kept, put_back = ann.channel(), ann.channel(), snapshot(world)
    ann.ok("DELETE", channel)
    world.settle()
    put_back()
    world.settle()
    assert [ann.request("GET", each).status for each in (channel, kept)] == [404, 200]


def test_a_player_who_was_barred_does_not_get_their_seat_back_with_redis(world):
    channel, ann, zed = world.playing("Ann", "Zed")
    put_back = snapshot(world)
    quince(world, "players", "bar", zed.id)
    world.settle()
    put_back()
    world.settle()
    assert [seat["name"] for seat in ann.get(channel)["players"]] == ["Ann"]


def test_an_older_copy_of_the_database_is_noticed_named_and_left_alone(store, tmp_path):
    with closing(World(store, database_url=sqlite_url(tmp_path / "new"))) as world:
        (ann,) = world.players("Ann")
        ann.finish(ann.game())
        with closing(sqlite3.connect(tmp_path / "new")) as db:
            db.execute("VACUUM INTO ?", [str(tmp_path / "old")])
        ann.finish(game := ann.game())
        old, right = sqlite_url(tmp_path / "old"), ann.send
        ann.send, world.absent = world.lobby(database_url=old).send, {"archivist"}
        assert ann.request("GET", game).json["reason"] == "old_archive"
        world.move(1)  # Of equal scores, the earlier is placed first.
        assert ann.finish(newest := ann.game())["place"] is None
        assert "an older copy" in status(world, old)
        with pytest.raises(DatabaseAwayError, match="an older copy"):
            archivist.tick(Server(store, Database(old)), {})
        ann.send = right
        assert ann.get(f"{newest}/results")["place"] == 3


def test_the_wrong_database_says_so_and_is_never_taken_for_empty(world, new_database):
    (ann,) = world.players("Ann")
    ann.ok("PUT", "/v1/me/account", ACCOUNT)
    ann.finish(game := ann.game())
    other = new_database()
    ann.send = world.lobby(database_url=other).send
    stranger = Server(world.store, Database(other))
    for _ in ("with no tables", "and with them"):
        assert ann.request("GET", game).json["reason"] == "wrong_archive"
        assert ann.enter(ann.game(board=BOARD_A), "trap") == ["accepted"]
        with pytest.raises(StoreError, match="not the one that belongs"):
            stranger.open()
    stranger.open(adopt=True)
    ann.ok("PUT", "/v1/me/account", ACCOUNT)
    assert ann.ok("POST", "/v1/sessions", ACCOUNT)["id"] == ann.id
    stranger.database.close()
    world.store.call("DEL", "quince:archive")
    with pytest.raises(StoreError, match="not the one that belongs"):
        world.server.open()


def test_a_lobby_makes_the_tables_if_it_is_first(world, new_database):
    world.store.call("DEL", "quince:archive")
    assert world.lobby(database_url=new_database()).player("Ann").get("/v1/me/stats")["games"] == 0


def test_play_goes_on_while_the_database_is_away(world, tmp_path, capfd):
    (bob,) = world.players("Bob")
    bob.ok("PUT", "/v1/me/account", ACCOUNT)
    away = world.lobby(database_url=f"sqlite:///{tmp_path}/no/such/folder")
    world.absent, bob.send = {"archivist"}, away.send
    ann = away.player("Ann")
    channel = ann.channel(rules={"rounds": 1})
    for player in (ann, bob):
        player.join(channel)
    world.next_phase(channel)
    ann.enter(channel, "solar")
    bob.ok("PATCH", "/v1/me", {"name": "Rob"})
    world.next_round(channel)
    assert by_name(ann.results(channel)) == {"Ann": 2, "Rob": 0}
    for path in ("rounds", "matches", "standings?match=1", "events?after=0", "report"):
        assert "Ann" in str(ann.get(f"{channel}/{path}"))
    assert ann.finish(ann.game())["ranked"]
    assert ann.request("GET", "/v1/me/stats").json["reason"] == "archive_away"
    assert away.request("POST", "/v1/sessions", ACCOUNT).json["reason"] == "archive_away"
    assert "Traceback" not in capfd.readouterr().err

    world.absent, ann.send = set(), world.anyone.send
    world.settle()
    assert [each["points"] for each in ann.get("/v1/me/history")["items"]] == [0, 2]


def test_a_write_that_cannot_get_its_turn_finds_the_database_away(world):
    hurried = Server(world.store, Database(world.database_url, timeout=0.2))
    with closing(hurried.database), world.server.database.engine.begin() as db:
        db.execute(identity.update().values(paired=True))
        with pytest.raises(DatabaseAwayError, match="not available"):
            hurried.compare_stores()


def test_a_backup_needs_no_write_to_the_database(world, tmp_path):
    env = world.env
    with world.server.database.engine.begin() as db:
        db.execute(identity.update().values(paired=True))
        done = CliRunner(env=env).invoke(main, ["backup", str(tmp_path / "backup")])
    assert done.exit_code == 0, done.output


def test_hiding_a_profile_and_deleting_a_player_wait_one_second_at_most_for_the_database(world):
    (ann,) = world.players("Ann")
    ann.ok("PUT", "/v1/me/account", ACCOUNT)
    lobby, waits = world.apps[0].extensions["quince"], []

    def frozen(_work, seconds):
        waits.append(seconds)
        raise UnavailableError

    lobby.server = replace(lobby.server, offload=frozen)
    assert ann.ok("PATCH", "/v1/me", {"profile_hidden": True})["profile_hidden"]
    ann.ok("DELETE", "/v1/me")
    assert waits == [1, 1]


def test_a_result_whose_player_and_channel_have_gone_does_not_block_the_outbox(world):
    world.absent = {"archivist"}
    channel, ann, bob = world.playing("Ann", "Bob", rounds=1)
    world.next_round(channel)
    ann.ok("DELETE", channel)
    ann.ok("DELETE", "/v1/me")
    world.absent = set()
    world.settle()
    assert "quince:outbox" not in world.stored_keys()
    assert bob.get("/v1/me/stats")["rounds"] == 1


@pytest.mark.parametrize("service", ["lobby", "scheduler", "solver", "scorer", "archivist"])
def test_a_service_with_no_database_stops_with_the_step_and_changes_nothing(
    store, tmp_path, service
):
    env = {
        "QUINCE_REDIS_URL": store.url,
        "QUINCE_DATABASE_URL": None,
        "QUINCE_DATA_DIR": str(tmp_path),
    }
    done = CliRunner(env=env).invoke(main, [service])
    assert (done.exit_code, done.output.count("\n")) == (1, 1)
    assert "Set QUINCE_DATABASE_URL" in done.output
    assert (store.call("DBSIZE"), list(tmp_path.iterdir())) == (0, [])
