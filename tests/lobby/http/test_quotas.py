"""Quotas of the storage, on a real Redis that is given little room."""

import random
import sqlite3
from contextlib import closing
from functools import partial
from hashlib import sha256
from ipaddress import ip_network

import pytest
from click.testing import CliRunner

from quince.live.core.limits import CONSTANTS
from quince.live.operations import capacity, health, measuring, scripts, usage
from quince.live.players import addresses
from quince.live.players.addresses import Address, Hasher
from quince_services.cli import main
from tests.support.api import BOARD_A, Client
from tests.support.world import DAY, World

MB = 2**20
SCHOOL, GREEDY = "198.51.100.1", "203.0.113.9"
PARTIAL = {"checking": "partial", "round_seconds": 60}
RICH = list("ligdrmanesietildsracsepes")


@pytest.fixture
def world(real_store):
    world = World(real_store)
    yield world
    real_store.call("CONFIG SET", "maxmemory", "1gb")
    world.close()


@pytest.fixture
def at(world):
    """Gives a client at an address."""
    send = world.lobby(trusted_proxies=(ip_network("127.0.0.1"),)).send

    def forwarded(address, method, path, headers, data):
        return send(method, path, headers | {"X-Forwarded-For": address}, data)

    return lambda address: Client(partial(forwarded, address))


@pytest.fixture
def quince(world):
    runner = CliRunner(env=world.env)
    return lambda *arguments: runner.invoke(main, arguments, catch_exceptions=False)


def leave_free(world, size):
    """The figure that the scheduler would note, without the luck of Redis's own buffers."""
    world.store.run(scripts.note_space(free=size, least=size // 100, stated=None, count=0))


def measure(world, seconds=10):
    world.advance(seconds)
    measuring.measure(world.store, world.store.call("ZRANGE", "quince:weighings", 0, -1))


def held(world, owner):
    return int(float(world.store.call("ZSCORE", "quince:held", owner) or 0))


def stored_bytes(world):
    return sum(world.store.raw.memory_usage(name, samples=0) or 0 for name in world.stored_keys())


def junk(seed):
    dice = random.Random(seed)
    return {"words": ["".join(dice.choices("itesarnlopdmch", k=64)) for _ in range(100)]}


def until_refused(send):
    for count in range(200):
        if (reply := send(count)).status >= 400:
            assert (reply.status, int(reply.headers["Retry-After"]) > 0) == (429, True)
            return count, reply.json["reason"]
    raise AssertionError("Nothing was refused.")


def test_long_words_stop_at_a_players_quota_and_none_that_was_accepted_is_lost(world, at):
    ann, bob = at(SCHOOL).player("Ann"), at(SCHOOL).player("Bob")
    game = ann.game(board=BOARD_A, rules=PARTIAL)
    leave_free(world, MB)
    count, reason = until_refused(lambda n: ann.request("POST", f"{game}/words", junk(n)))
    assert (count, reason) == (4, "player_over_share")
    assert bob.enter(bob.game(board=BOARD_A), "trap") == ["accepted"]
    assert len(ann.finish(game)["players"][0]["words"]) == 400


def test_a_whole_ipv6_site_stops_with_room_left_for_others_even_once_it_is_scored(world, at):
    world.absent = {"archivist"}  # Which would take the scored games out of Redis.
    players = [at(f"2001:db8:0:{n}::1").player("Greedy") for n in range(16)]
    games = [each.game(board=BOARD_A, rules=PARTIAL) for each in players]
    before = stored_bytes(world)
    for turn in range(2):
        leave_free(world, MB - (stored_bytes(world) - before))
        _, reason = until_refused(
            lambda n, turn=turn: players[n % 16].request(
                "POST", f"{games[n % 16]}/words", junk(200 * turn + n)
            )
        )
        assert reason == "address_over_share"
        measure(world)
    for path in ("/v1/players", "/v1/games", "/v1/channels"):
        assert players[-1].request("POST", path, {"name": "More"}).json["reason"] == reason
    measure(world, 60)
    assert 0.25 * MB < stored_bytes(world) - before < 0.75 * MB
    ann = at(SCHOOL).player("Ann")
    assert ann.enter(ann.game(board=BOARD_A), "trap") == ["accepted"]


def test_what_is_held_is_what_redis_holds_and_comes_back_as_it_goes(world, at):
    before = stored_bytes(world)
    ann = at(SCHOOL).player("Ann")
    game = ann.game(board=RICH)
    measure(world)
    playing = held(world, f"player:{ann.id}")
    assert playing == pytest.approx(stored_bytes(world) - before, rel=0.1)
    ann.finish(game)
    measure(world)
    assert 0 < held(world, f"player:{ann.id}") < playing / 2
    ann.ok("POST", f"{game}/challenge")
    ann.ok("DELETE", "/v1/me")
    measuring.tend(world.store)
    assert held(world, f"player:{ann.id}") < 2000  # For keys that expire by themselves.
    measure(world, DAY)
    measure(world, DAY)
    assert usage.largest(world.store, 3) == []


def test_a_guest_is_charged_for_their_own_words_and_the_host_is_not(world, at):
    ann, guest = at(SCHOOL).player("Ann"), at(GREEDY).player("Guest")
    channel = ann.channel(rules=PARTIAL)
    guest.join(channel)
    world.next_phase(channel)
    measure(world)
    hosts = held(world, f"player:{ann.id}")
    for seed in range(3):
        guest.ok("POST", f"{channel}/rounds/1/words", junk(seed))
    measure(world, 60)
    assert held(world, f"player:{guest.id}") > 300 * 64
    assert held(world, f"player:{ann.id}") < hosts + 5000


def test_a_channel_whose_maker_is_over_a_quota_finishes_its_round_and_then_rests(world, at):
    ann, bob = at(GREEDY).player("Ann"), at(SCHOOL).player("Bob")
    channel = ann.channel()
    bob.join(channel)
    world.settle()
    leave_free(world, 7 * held(world, f"player:{ann.id}"))
    world.next_phase(channel)
    assert bob.enter(channel, "trap") == ["accepted"]
    world.next_round(channel)
    assert world.phase(channel) == "idle"
    assert bob.results(channel)["players"][0]["points"] == 1
    assert bob.request("PUT", f"{channel}/players/me").json["reason"] == "channel_over_share"
    leave_free(world, MB)
    bob.join(channel)
    world.advance(10)
    assert world.phase(channel) == "playing"


def test_the_archive_takes_a_days_allowance_a_day_and_the_refusal_says_how_long_to_wait(world, at):
    ann = at(SCHOOL).player("Ann")
    leave_free(world, 100 * MB)
    nearly_spent = world.now + CONSTANTS["WRITTEN_AHEAD_MS"] - 5000
    world.store.call("ZADD", "quince:written", nearly_spent, f"player:{ann.id}")
    game = ann.game(board=RICH, rules={"round_seconds": None})
    refusal = ann.request("POST", "/v1/games", {"board": BOARD_A})
    assert refusal.json["reason"] == "too_much_archived"
    assert ann.enter(game, "line") == ["accepted"]
    assert usage.largest_writers(world.store, 1)[0].name == "Ann"
    world.move(int(refusal.headers["Retry-After"]) + 2)
    assert ann.request("POST", "/v1/games", {"board": BOARD_A}).status == 201


def test_a_round_counts_for_more_than_it_adds_to_the_archive_though_nobody_writes(
    real_store, tmp_path
):
    world = World(real_store, database_url=f"sqlite:///{tmp_path}/archive.sqlite3")
    ann = world.lobby().player("Ann")
    channel = ann.channel(boards=[["X"] * 9])
    for player in world.players(*["A name of the greatest length"] * 25):
        player.join(channel)
    world.next_phase(channel)
    world.next_phase(channel)
    before = float(world.store.call("ZSCORE", "quince:written", f"player:{ann.id}"))
    world.next_phase(channel)
    after = float(world.store.call("ZSCORE", "quince:written", f"player:{ann.id}"))
    world.close()
    counted = (after - max(before, world.now)) * CONSTANTS["PLAYER_BYTES_A_DAY"] / DAY / 1000
    with closing(sqlite3.connect(tmp_path / "archive.sqlite3")) as db:
        rows = [*db.execute("SELECT * FROM sheets"), *db.execute("SELECT * FROM results")]
    cells = [cell if isinstance(cell, bytes) else str(cell) for row in rows for cell in row]
    assert counted > sum(map(len, cells)) > 2000


def test_the_operators_figure_counts_where_redis_hides_its_own(world, monkeypatch):
    monkeypatch.setattr(world.store.text, "info", lambda _: {"used_memory": 90 * MB})
    measuring.tend(world.store)
    assert (capacity.read(world.store).has_room, capacity.risks(world.store)) == (True, [])
    measuring.tend(world.store, stated=100 * MB)
    assert (
        world.anyone.request("POST", "/v1/players", {"name": "A"}).json["reason"] == "storage_full"
    )


def test_a_full_redis_is_read_limits_rates_and_is_freed_by_the_operator(world, at, quince):
    ann, greedy = at(SCHOOL).player("Ann"), at(GREEDY).player("Greedy")
    channel = ann.channel()
    for player in (ann, greedy):
        player.join(channel)
    greedy.game(board=RICH, rules={"round_seconds": None})
    greedy.channel()
    world.next_phase(channel)
    world.next_round(channel)
    timed = ann.game(number=7, rules={"round_seconds": 1})
    world.move(2)
    world.store.check_format()
    world.store.call("CONFIG SET", "maxmemory", 1)

    assert ann.get(channel)["round"]["number"] == 2
    assert ann.get(timed)["state"] == "finished"
    assert ann.results(channel)["round"] == 1
    word = ann.request("POST", f"{channel}/rounds/2/words", {"words": ["trap"]})
    assert (word.status, word.json["reason"]) == (503, "no_storage_left")
    words = ("POST", f"{channel}/rounds/2/words", {"words": ["trap"]})
    assert 429 in (ann.request(*words).status for _ in range(402))
    assert 429 in (ann.request("GET", "/v1/me").status for _ in range(201))

    world.store.run(scripts.beat(process="lobby here 1", life_ms=health.LIFE_MS))
    measuring.tend(world.store)
    status = quince("status").stdout
    assert "Redis is full." in status
    assert f"player:{greedy.id} (Greedy) " in status.replace("\n", " ")
    address = usage.largest(world.store, 1)[0].owner
    assert f"{address} has used its whole quota" in status
    assert "KB  game:" in quince("storage", "show", address).stdout.splitlines()[0]
    assert quince("storage", "free", address).exit_code == 1
    assert (
        quince("storage", "free", address, "--yes").stdout == "Removed channels: 1, players: 1.\n"
    )
    measuring.tend(world.store)
    assert held(world, address) < 10_000
    world.store.call("CONFIG SET", "maxmemory", "1gb")
    measuring.tend(world.store)
    world.move(1)
    assert ann.enter(channel, "trap", number=2) == ["accepted"]


def test_freeing_an_address_spares_its_accounts_and_their_channels_unless_named(world, at, quince):
    teacher, pupil = at(SCHOOL).player("Teacher"), at(SCHOOL).player("Pupil")
    teacher.ok("PUT", "/v1/me/account", {"username": "teacher", "password": "a long password"})
    lesson, _ = teacher.channel(), pupil.channel()
    freed = quince("storage", "free", usage.largest(world.store, 1)[0].owner, "--yes").stdout
    assert freed.endswith(f"player:{teacher.id}\nRemoved channels: 1, players: 1.\n")
    assert (teacher.get(lesson)["host"], pupil.problem("GET", "/v1/me")[0]) == (teacher.id, 401)
    freed = quince("storage", "free", f"player:{teacher.id}", "--yes").stdout
    assert freed == "Removed channels: 1, players: 1.\n"


def test_a_request_that_used_up_the_quota_can_be_repeated_and_is_charged_for_once(world, at):
    ann = at(SCHOOL).player("Ann")
    request = ("POST", "/v1/games", {"board": RICH}, {"Idempotency-Key": "once"})
    game, used = ann.ok(*request), held(world, f"player:{ann.id}")
    leave_free(world, 7 * used)
    assert ann.ok(*request)["id"] == game["id"]
    assert held(world, f"player:{ann.id}") < used + 1000
    assert ann.request(*request[:3]).json["reason"] == "player_over_share"


def test_a_snapshot_holds_no_address_nor_the_means_to_find_one(world, at, redis_server):
    at(SCHOOL).player("Ann").channel()
    at(SCHOOL).request("GET", "/v1/codes/none")
    at(SCHOOL).request("POST", "/v1/sessions", {"username": "ann", "password": "a wrong one"})
    world.store.call("CONFIG SET", "rdbcompression", "no")
    world.store.call("SAVE")
    snapshot = (redis_server.folder / "dump.rdb").read_bytes()
    assert usage.largest(world.store, 1)[0].owner.encode() in snapshot
    key = world.store.text.info("server")["run_id"]
    for secret in (SCHOOL, sha256(SCHOOL.encode()).hexdigest()[:12], key):
        assert secret.encode() not in snapshot


def test_all_lobbies_hash_an_address_alike_and_another_redis_does_not(world, monkeypatch):
    address = Address(SCHOOL, SCHOOL)
    hashed = Hasher(world.store).hashed(address)
    monkeypatch.setattr(addresses, "_OWN_KEY", "of another process")
    assert Hasher(world.store).hashed(address) == hashed
    monkeypatch.setattr(world.store.text, "info", lambda _: {"run_id": "another"})
    assert Hasher(world.store).hashed(address).site != hashed.site
