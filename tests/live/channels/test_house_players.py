from tests.support.api import by_name, kinds

EUCLIDIAN = "/v1/channels/euclidian"


def names(world, channel):
    return [seat["name"] for seat in world.anyone.get(channel)["players"]]


def test_house_players_are_bots_whose_counts_rise_through_the_round(world):
    (ann,) = world.players("Ann")
    levels, rules = ["expert", "novice", "expert"], {"max_players": 1, "allow_bots": False}
    channel = ann.channel(boards=[], rules=rules, house_players=levels)
    state = ann.join(channel)
    assert by_name(state, "bot") == {
        "House expert": True,
        "House novice": True,
        "House expert 2": True,
        "Ann": False,
    }
    assert (state["house_players"], state["player_count"]) == (levels, 1)
    world.next_phase(channel)
    counts = []
    for _ in range(36):
        counts.append(by_name(ann.get(channel), "word_count")["House expert"])
        world.advance(5)
    world.advance(0.5)
    assert counts == sorted(counts)
    assert counts[0] == 0 < counts[12] < counts[-1]

    results = ann.results(channel)
    expert = next(player for player in results["players"] if player["name"] == "House expert")
    assert all(word["verified"] and word["path"] for word in expert["words"])
    reports = [event["data"] for event in ann.events(channel) if event["type"] == "progress"]
    assert reports[-1]["word_counts"][expert["id"]] == len(expert["words"])


def test_a_house_player_cancels_a_word_like_anyone_else(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(boards=[list("trxpaxxxx")], house_players=["novice"])
    ann.join(channel)
    world.next_phase(channel)
    ann.enter(channel, "trap", "part", "tarp", "rapt", "prat")
    world.next_phase(channel)
    assert "shared" in [word["status"] for word in ann.results(channel)["players"][0]["words"]]


def test_house_players_never_keep_an_empty_channel_running(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(house_players=["casual"])
    world.advance(60)
    assert world.phase(channel) == "idle"
    ann.join(channel)
    world.next_phase(channel)
    ann.leave(channel)
    world.next_round(channel)
    assert kinds(ann.events(channel))[-1] == "channel_idle"


def test_the_host_changes_them_from_the_next_round_on(world):
    channel, ann = world.playing("Ann")
    ann.ok("PATCH", channel, {"house_players": ["casual"]})
    world.next_round(channel)
    ann.ok("PATCH", channel, {"house_players": []})
    assert names(world, channel) == ["Ann", "House casual"]
    world.next_round(channel)
    assert names(world, channel) == ["Ann"]
    assert [len(ann.results(channel, number)["players"]) for number in (1, 2)] == [1, 2]


def test_in_a_standing_channel_one_sits_in_while_a_person_is_alone(world):
    ann, bob = world.players("Ann", "Bob")
    assert names(world, EUCLIDIAN) == []
    ann.join(EUCLIDIAN)
    world.next_phase(EUCLIDIAN)
    bob.join(EUCLIDIAN)
    assert names(world, EUCLIDIAN) == ["Ann", "House casual", "Bob"], "it finishes its round"
    world.next_round(EUCLIDIAN)
    assert by_name(ann.results(EUCLIDIAN))["House casual"] > 0
    assert names(world, EUCLIDIAN) == ["Ann", "Bob"]
    bob.leave(EUCLIDIAN)
    world.next_round(EUCLIDIAN)
    assert by_name(ann.get(EUCLIDIAN), "playing") == {"Ann": True, "House casual": True}

    world.anyone.player("Bot", bot=True).join("/v1/channels/bots")
    assert names(world, "/v1/channels/bots") == ["Bot"]
