"""One address cannot take over a standing channel, and those who share one still have a game."""

import json
from collections import Counter
from itertools import product

import pytest

from quince.live.core.keys import key
from quince.rules.tables import draw_tables
from tests.support.api import Client, by_name

EUCLIDIAN = "/v1/channels/euclidian"
SEAT = f"{EUCLIDIAN}/players/me"


def seated(client, count, channel=EUCLIDIAN):
    players = [client.player(f"Guest {number}") for number in range(count)]
    for player in players:
        player.join(channel)
    return players


def addresses(world):
    return world.store.call("HGETALL", key("addresses", room="channel:euclidian"))


def test_one_address_leaves_ten_seats_to_others(world):
    first, *_ = seated(world.at("2001:db8:1:1::1"), 40)
    late = world.at("2001:db8:1:2::1").player("Late")
    refusal = late.request("PUT", SEAT).json
    assert (refusal["code"], refusal["reason"]) == ("channel_full", "too_many_seats")
    first.join(EUCLIDIAN)
    assert world.strangers("Ann")[0].join(EUCLIDIAN)["player_count"] == 41
    first.leave(EUCLIDIAN)
    assert late.join(EUCLIDIAN)["player_count"] == 41


def test_a_channel_of_ones_own_may_be_filled_from_one_address(world):
    channel = world.players("Host")[0].channel(rules={"max_players": 11})
    assert seated(world.anyone, 11, channel)[0].get(channel)["player_count"] == 11


def test_an_addresss_players_share_tables_and_no_reply_names_it(world, common):
    puppets, people = seated(world.anyone, 6), world.strangers(*"ABCDEF")
    for person in people:
        person.join(EUCLIDIAN)
    world.next_phase(EUCLIDIAN)
    words = common(EUCLIDIAN)
    for puppet in puppets:
        puppet.enter(EUCLIDIAN, *words[:6])
    for person, word in zip(people, words, strict=False):
        person.enter(EUCLIDIAN, word)
    puppets[0].ok("DELETE", "/v1/me")
    puppets[1].leave(EUCLIDIAN)
    hashes = set(addresses(world).values())
    world.next_phase(EUCLIDIAN)

    results = people[0].results(EUCLIDIAN)
    scored = {it["id"] for it in results["players"] if it["points"]}
    rated = {it["id"] for it in results["players"] if it["rating"]}
    assert scored == rated == {person.id for person in people}
    shown = json.dumps([results, people[0].get(EUCLIDIAN), people[0].events(EUCLIDIAN)])
    assert (len(hashes), [each for each in hashes if each in shown]) == (7, [])
    world.next_phase(EUCLIDIAN)
    assert addresses(world).keys() == {each.id for each in puppets[2:] + people}


@pytest.mark.parametrize(("count", "most_shared"), [(40, 0), (6, 0), (5, 1), (2, 1)])
def test_one_address_shares_a_table_with_others_only_if_it_cannot_fill_one(count, most_shared):
    puppets, numbers = [f"puppet {it}" for it in range(count)], set()
    for others, seed in product(range(1, 11), "abc"):
        people = [f"p{it}" for it in range(others)]
        tables = draw_tables(puppets + people, 6, seed, dict.fromkeys(puppets, "one"))
        assert len({tables[it] for it in puppets} & {tables[it] for it in people}) <= most_shared
        assert max(Counter(tables.values()).values()) <= 6
        numbers.add(tables[puppets[0]])
    assert len(numbers) > 1, "a table's number tells nothing"


@pytest.mark.parametrize("private", [False, True])
def test_a_family_scores_as_ever_but_nobody_gains_rating_from_their_own_address(
    world, common, private
):
    channel = world.players("Host")[0].channel([], {"rated": True}, private=private)
    ann, bob = seated(world.anyone, 2, channel)
    world.next_phase(channel)
    ann.enter(channel, *common(channel)[:3])
    bob.enter(channel, common(channel)[0])
    world.next_phase(channel)
    first, second = ann.results(channel)["players"]
    assert (first["id"], first["points"] > 0, second["points"]) == (ann.id, True, 0)
    assert first["rating"] is second["rating"] is None


def test_on_an_invited_server_a_school_may_share_an_address(world, common):
    school, players = world.lobby(access="invited"), world.players(*map(str, range(41)))
    # Accounts of an open server count as invited. This spares hashing 41 passwords.
    for player in players:
        world.store.call("HSET", key("player", player=player.id), "username", player.id)
        Client(school.send, player.token).join(EUCLIDIAN)
    world.next_phase(EUCLIDIAN)
    word = common(EUCLIDIAN)[0]
    for player in players:
        player.enter(EUCLIDIAN, word)
    world.next_phase(EUCLIDIAN)
    assert all(by_name(players[0].results(EUCLIDIAN), "rating").values())
