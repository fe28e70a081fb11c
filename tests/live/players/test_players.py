import pytest

from tests.support.api import by_name, kinds
from tests.support.world import DAY


def test_a_token_is_stored_only_as_a_hash(world):
    (ann,) = world.players("Ann")
    secret = ann.token.partition(".")[2].encode()
    dump = b"".join(
        name.encode() + repr(world.store.call("HGETALL", name)).encode()
        for name in world.stored_keys()
        if ann.id in name
    )
    assert b"Ann" in dump
    assert secret not in dump


def test_a_new_name_shows_on_the_seat_and_in_the_results(world):
    channel, ann = world.playing("Ann")
    assert ann.ok("PATCH", "/v1/me", {"name": 'Ånn "/\\'})["name"] == 'Ånn "/\\'
    assert list(by_name(ann.get(channel), "id")) == ['Ånn "/\\']
    assert kinds(ann.events(channel))[-1] == "channel_changed"
    world.next_phase(channel)
    assert list(by_name(ann.results(channel))) == ['Ånn "/\\']


@pytest.mark.no_limits
def test_deleting_a_player_takes_their_seat_and_passes_the_hosting_on(world):
    channel, ann, bob, _ = world.playing("Ann", "Bob", "Cat")
    ann.enter(channel, "trap")
    ann.ok("DELETE", "/v1/me")
    assert ann.problem("GET", "/v1/me") == (401, "unauthorized")
    assert ann.problem("POST", f"{channel}/rounds/1/words", {"words": []}) == (401, "unauthorized")
    state = bob.get(channel)
    assert (state["host"], list(by_name(state, "id"))) == (bob.id, ["Bob", "Cat"])
    assert not [name for name in world.stored_keys() if ann.id in name]


def test_a_channel_whose_host_is_gone_goes_to_the_next_person_who_joins(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel()
    ann.ok("DELETE", "/v1/me")
    assert bob.get(channel)["host"] is None
    assert bob.join(channel)["host"] == bob.id
    assert bob.join("/v1/channels/euclidian")["host"] is None


@pytest.mark.no_limits
def test_a_player_is_kept_for_a_year_from_their_last_request(world):
    ann, bob = world.players("Ann", "Bob")
    world.live_through(365)
    ann.get("/v1/me")
    world.live_through(2)
    assert ann.get("/v1/me")["name"] == "Ann"
    assert bob.problem("GET", "/v1/me") == (401, "unauthorized")
    assert not [name for name in world.stored_keys() if bob.id in name]


def test_a_clock_that_is_400_days_ahead_for_a_while_deletes_nobody(world):
    ann, bob = world.players("Ann", "Bob")
    orphan = bob.channel()
    bob.ok("DELETE", "/v1/me")
    world.advance(400 * DAY)
    world.live_through(3)
    world.advance(-403 * DAY)
    assert ann.get("/v1/me")["name"] == "Ann"
    assert ann.get(orphan)["host"] is None


def test_nobody_expires_while_no_archivist_runs(world):
    world.absent = {"archivist"}
    (ann,) = world.players("Ann")
    for _ in range(4):
        world.advance(400 * DAY)
    assert ann.get("/v1/me")["name"] == "Ann"


def test_a_private_channel_passes_to_nobody_when_its_host_is_deleted(world):
    teacher, ann, bob = world.players("Teacher", "Ann", "Bob")
    channel = teacher.channel(private=True, focus_words=["tarpo"])
    ann.join(channel)
    teacher.ok("DELETE", "/v1/me")
    assert (bob.join(channel)["host"], ann.get(channel)["focus_words"]) == (None, None)
    assert ann.problem("GET", f"{channel}/report") == (403, "forbidden")


def test_a_channel_that_is_named_after_its_host_loses_the_name_with_them(world):
    zelda, bob = world.players("Zelda", "Bob")
    hers, plain, his = (
        zelda.channel(name="Zelda’s game"),
        zelda.channel(),
        bob.channel(name="Zelda"),
    )
    zelda.join(his)
    zelda.ok("PATCH", hers, {"locked": True})
    zelda.ok("DELETE", "/v1/me")
    assert [bob.get(each)["name"] for each in (hers, plain, his)] == ["Quince", "Test", "Zelda"]
    assert "Zelda" not in str(bob.events(hers))


@pytest.mark.parametrize("how", ["by herself", "by the host", "removed"])
def test_an_old_name_is_not_in_the_log(world, how):
    channel, ann, zelda = world.playing("Ann", "Zelda")
    assert "Zelda" in str(ann.events(channel))
    if how == "by herself":
        zelda.ok("PATCH", "/v1/me", {"name": "Zoe"})
    elif how == "by the host":
        ann.ok("PATCH", f"{channel}/players/{zelda.id}", {"name": "Zoe"})
    else:
        ann.ok("DELETE", f"{channel}/players/{zelda.id}")
    log = ann.events(channel)
    assert "Zelda" not in str(log)
    assert log[-1]["data"]["player"]["name"] == ("Removed player" if how == "removed" else "Zoe")
    assert log[-1]["data"].get("by_host", False) == (how == "by the host")
