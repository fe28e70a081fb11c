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


def test_a_player_is_kept_for_a_year_from_their_last_request(world):
    ann, bob = world.players("Ann", "Bob")
    world.advance(365 * DAY)
    ann.get("/v1/me")
    world.advance(2 * DAY)
    assert ann.get("/v1/me")["name"] == "Ann"
    assert bob.problem("GET", "/v1/me") == (401, "unauthorized")
    assert not [name for name in world.stored_keys() if bob.id in name]
