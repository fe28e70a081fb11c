import gc
from ipaddress import ip_network

import pytest

from quince.live.operations import measuring
from quince.live.players.addresses import Address, Hasher
from quince.settings import Settings, SettingsError
from quince_services.lobby.http import limits
from tests.support.api import BOARD_A, Client
from tests.support.world import DAY, World

LOCAL = (ip_network("127.0.0.1"),)


@pytest.fixture
def limited(world):
    return world.lobby()


def rate_key(world, name):
    ours = Hasher(world.store).hashed(Address("127.0.0.1", "127.0.0.1"))
    return f"quince:rate:{name}:{ours.household}"


def sent_until_limited(send):
    for count in range(1000):
        if (reply := send(count)).status == 429:
            assert reply.problem == (429, "rate_limited")
            return count, int(reply.headers["Retry-After"])
    raise AssertionError("A thousand requests were let through.")


def test_a_token_sending_flat_out_is_limited_across_lobbies_and_its_neighbour_plays_on(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    lobbies = [world.lobby() for _ in "12"]
    world.move(1)  # What she spent on joining has refilled.

    def send(count, token=ann.token):
        client = Client(lobbies[count % 2].send, token)
        return client.request("POST", f"{channel}/rounds/1/words", {"words": ["trap"]})

    assert sent_until_limited(send) == (200, 1)
    assert Client(lobbies[0].send, ann.token).request("GET", "/v1/presets").status == 429
    assert send(0, bob.token).status == 200
    world.move(1)
    assert send(0).status == 200


@pytest.mark.slow
def test_forty_pupils_behind_one_address_at_three_words_a_second_are_never_limited(world, limited):
    pupils = [limited.player(f"Pupil {n}") for n in range(40)]
    channel = pupils[0].channel()
    for pupil in pupils:
        pupil.join(channel)
    world.next_phase(channel)
    for _ in range(6):
        for pupil in pupils:
            pupil.enter(channel, "trap")
            limited.get(f"{channel}/rounds")
        world.move(1 / 3)
    # Each allowance is already refilled, so they could go on like this for ever.
    shared = [
        name for name in world.stored_keys() if ":rate:" in name and "new-players" not in name
    ]
    assert all(int(world.store.call("GET", name) or 0) <= world.now * 1000 for name in shared)


def test_an_address_creating_players_is_limited_and_a_forged_header_does_not_help(world, limited):
    # As after a school of 300 and half as many again.
    world.store.call("SET", rate_key(world, "new-players"), (world.now + 900_000) * 1000)

    def create(count, client=limited):
        headers = {"X-Forwarded-For": f"198.51.100.{count % 250}"}
        return client.request("POST", "/v1/players", {"name": "Ann"}, headers)

    assert sent_until_limited(create) == (150, 2)
    assert create(1, world.lobby(trusted_proxies=LOCAL)).status == 201


def test_requests_with_no_valid_token_are_limited_by_address_and_players_are_not(world, limited):
    ann = limited.player("Ann")
    world.store.call("SET", rate_key(world, "strangers"), (world.now + 15_000) * 1000)
    assert limited.problem("GET", "/v1/channels") == (429, "rate_limited")
    assert Client(limited.send, "a.wrong").problem("GET", "/v1/me") == (429, "rate_limited")
    assert ann.get("/v1/channels")["items"]
    assert limited.get("/healthz")["status"] == "ok"


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("127.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("127.0.0.1", "192.0.2.66, 198.51.100.1, 127.0.0.1", "198.51.100.1"),
        ("::ffff:127.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("127.0.0.1", "{room}\r\n", "127.0.0.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(peer, forwarded, client):
    environ = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": forwarded}
    assert limits.client_address(environ, LOCAL).household == client


def test_the_settings_name_what_is_wrong_with_them():
    assert Settings.from_env({"QUINCE_TRUSTED_PROXIES": " 127.0.0.1, "}).trusted_proxies == LOCAL
    for name in ("QUINCE_TRUSTED_PROXIES", "QUINCE_RATE_LIMITS", "QUINCE_LOG_LEVEL"):
        with pytest.raises(SettingsError, match=f"{name}.*nonsense"):
            Settings.from_env({name: "nonsense"})


def test_a_player_has_twenty_open_channels_and_twenty_running_games(world, limited):
    ann = limited.player("Ann")
    games = [ann.game(board=BOARD_A) for _ in range(20)]
    channels = [ann.channel() for _ in range(20)]
    assert ann.problem("POST", "/v1/games", {}) == (429, "rate_limited")
    assert ann.problem("POST", "/v1/channels", {"name": "More"}) == (429, "rate_limited")
    ann.finish(games[0])
    assert ann.request("POST", "/v1/games", {}).status == 201
    assert ann.request("DELETE", channels[0]).status == 204
    assert ann.request("POST", "/v1/channels", {"name": "More"}).status == 201


def test_open_streams_are_capped_until_one_closes(world, limited, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_OF_ADDRESS", 400)
    ann = limited.player("Ann")

    def open_stream(**headers):
        headers["Accept"] = "text/event-stream"
        return world.apps[-1].test_client().get("/v1/channels/bots/events", headers=headers)

    hers = [open_stream(Authorization=f"Bearer {ann.token}") for _ in range(33)]
    others = [open_stream() for _ in range(369)]
    assert [reply.status_code for reply in hers] == [200] * 32 + [429]
    assert [reply.status_code for reply in others] == [200] * 368 + [429]
    hers.pop(0).close()
    others.append(open_stream())
    assert others[-1].status_code == 200
    for reply in hers + others:
        reply.close()


def test_whatever_is_stored_has_an_end_unless_it_is_kept_for_good(real_store):
    world = World(real_store)
    limited = world.lobby()
    before = world.stored_keys()
    ann = limited.player("Ann")
    channel = (
        "/v1/channels/"
        + ann.ok("POST", "/v1/channels", {"name": "A"}, {"Idempotency-Key": "k"})["id"]
    )
    ann.join(channel)
    ann.finish(ann.game(daily=True))
    ann.ok("POST", f"{ann.game()}/pause")
    for _ in range(8):
        world.advance(200)
    for days in (8, 31, 367, 15, 17, 15):
        world.advance(days * DAY)
    # Redis's own clock has not moved.
    world.store.call("DEL", *(it for it in world.stored_keys() if world.store.call("TTL", it) >= 0))
    for _ in range(3):
        world.advance(DAY)
        measuring.tend(world.store)
    lasting = world.stored_keys() - before
    world.close()
    assert lasting == {"quince:space"}


def test_a_stream_that_never_runs_gives_its_place_back(world, limited, monkeypatch, request):
    # A cycle may hold the view's frame, and so the stream, until the collector happens to run.
    world.store.call("SCRIPT FLUSH")
    gc.disable()
    request.addfinalizer(gc.enable)
    monkeypatch.setattr(limits, "STREAMS_OF_ADDRESS", 1)
    client = world.apps[-1].test_client()
    for _ in range(2):
        with client.head("/v1/channels/bots/events", headers={"Accept": "text/event-stream"}) as it:
            assert it.status_code == 200
