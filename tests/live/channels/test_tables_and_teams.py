import pytest

from tests.support.api import by_name


def vote(player, channel, word, accept=True):
    return player.request("PUT", f"{channel}/rounds/1/votes/{word}", {"accept": accept})


def by_table(world, channel, players, number=1):
    tables = {
        each["id"]: each["table"] for each in world.anyone.results(channel, number)["players"]
    }
    return [[each for each in players if tables[each.id] == table] for table in (1, 2)]


def test_words_cancel_only_within_a_table_and_tables_are_drawn_afresh(world):
    channel, *players = world.playing(*"ABCDE", table_size=3, round_seconds=1)
    draws = set()
    for number in range(1, 9):
        for player in players:
            player.enter(channel, "solar", number=number)
        world.next_round(channel)
        three, two = by_table(world, channel, players, number)
        assert (len(three), len(two)) == (3, 2)
        draws.add(frozenset(each.id for each in two))
        for player in players:
            player.get(channel)
    assert len(draws) > 1, "one chance in ten million"
    assert set(by_name(players[0].results(channel)).values()) == {0}


def test_one_word_is_voted_on_at_each_table_by_itself(world, monkeypatch):
    def draw(players, *_):
        return {player: 1 if player in (ann.id, bob.id) else 2 for player in players}

    monkeypatch.setattr("quince.live.rounds.scoring.draw_tables", draw)
    channel, ann, bob, cy, di = world.playing("Ann", "Bob", "Cy", "Di", table_size=2)
    ann.enter(channel, "tarpo", "lopd", "solar")
    cy.enter(channel, "tarpo", "solar")
    world.next_phase(channel)
    assert vote(di, channel, "lopd").json["reason"] == "other_table"
    assert vote(cy, channel, "tarpo").json["reason"] == "own_word"
    vote(di, channel, "tarpo", False)
    assert by_name(vote(bob, channel, "tarpo").json) == {"Ann": 4, "Cy": 2, "Bob": 0, "Di": 0}


def test_the_standing_channels_for_people_use_tables_of_six(world):
    listed = world.anyone.get("/v1/channels")["items"]
    assert {(each["id"] == "bots", each["rules"]["table_size"]) for each in listed} == {
        (False, 6),
        (True, None),
    }


@pytest.fixture
def teams(world):
    host, *players = world.players("Host", "Ann", "Bob", "Cy")
    channel = host.channel(teams=["Red", "Blue"], rules={"start_seconds": None, "rounds": 1})
    for player in players:
        player.join(channel)
    return channel, host, *players


def test_newcomers_fill_the_smallest_team_and_keep_theirs(world, teams):
    channel, host, ann, bob, _ = teams
    assert by_name(host.get(channel), "team") == {"Ann": "Red", "Bob": "Blue", "Cy": "Red"}
    host.ok("POST", f"{channel}/start")
    for player in (ann, bob):
        player.leave(channel)
    assert by_name(ann.join(channel), "team") == {"Cy": "Red", "Ann": "Red"}
    state = host.ok("PATCH", channel, {"teams": ["Blue", "Green"]})
    assert by_name(state, "team") == {"Cy": "Blue", "Ann": "Green"}
    assert by_name(host.ok("PATCH", channel, {"teams": None}), "team") == {"Cy": None, "Ann": None}


def test_the_host_moves_anyone_and_a_player_only_themselves_between_rounds(world, teams):
    channel, host, ann, bob, _ = teams
    blue, me = {"team": "Blue"}, f"{channel}/players/me"
    assert by_name(ann.ok("PATCH", me, blue), "team")["Ann"] == "Blue"
    assert ann.problem("PATCH", f"{channel}/players/{bob.id}", blue) == (403, "forbidden")
    assert ann.problem("PATCH", me, {"name": "Queen"}) == (403, "forbidden")
    assert ann.request("PATCH", me, {"team": "Green"}).json["reason"] == "no_such_team"
    host.ok("POST", f"{channel}/start")
    assert ann.problem("PATCH", me, {"team": "Red"}) == (409, "round_under_way")
    host.ok("PATCH", f"{channel}/players/{ann.id}", {"team": "Red"})
    world.next_phase(channel)
    assert by_name(ann.results(channel), "team")["Ann"] == "Red"


def test_teams_score_together_and_win_a_match(world, teams):
    channel, host, ann, bob, cy = teams
    host.ok("POST", f"{channel}/start")
    cy.enter(channel, "solar", "tarpo")
    world.advance(1)
    ann.enter(channel, "solar", "tarpo")
    bob.enter(channel, "trap")
    world.next_phase(channel)
    assert vote(ann, channel, "tarpo").json["reason"] == "own_team"
    results = vote(bob, channel, "tarpo").json
    assert by_name(results) == {"Cy": 4, "Bob": 1, "Ann": 0}
    table = [{"name": "Red", "rank": 1, "points": 4}, {"name": "Blue", "rank": 2, "points": 1}]
    assert results["teams"] == table
    world.next_phase(channel)
    for query in ("", "?match=1"):
        assert ann.get(f"{channel}/standings{query}")["teams"] == table
    assert ann.get(f"{channel}/matches")["items"][0]["winning_teams"] == ["Red"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"teams": ["Red", "Blue"], "rules": {"table_size": 4}}, "teams_and_tables"),
        ({"teams": ["Red"]}, "one_team"),
        ({"teams": ["Red", "red "]}, "same_team_twice"),
        ({"teams": list(map(str, range(21)))}, "too_many"),
    ],
)
def test_bad_teams_are_refused(world, body, reason):
    (ann,) = world.players("Ann")
    for method, path in (("POST", "/v1/channels"), ("PATCH", ann.channel())):
        reply = ann.request(method, path, {"name": "Club"} | body)
        assert (reply.status, reply.json["reason"]) == (422, reason)


def test_scoring_a_round_again_does_not_undo_a_move(world, teams):
    channel, host, ann, bob, _ = teams
    host.ok("POST", f"{channel}/start")
    bob.enter(channel, "trap")
    world.next_phase(channel)
    host.ok("PATCH", f"{channel}/players/{ann.id}", {"team": "Blue"})
    ann.leave(channel)
    host.ok("PUT", f"{channel}/rounds/1/rulings/trap", {"accept": False})
    assert by_name(ann.join(channel), "team")["Ann"] == "Blue"
