"""Matches, and standings that are always the sum of their rounds."""

from collections import Counter

from tests.support.api import by_name, kinds


def standings(player, channel, match=None):
    return player.get(f"{channel}/standings" + (f"?match={match}" if match else ""))["items"]


def points(rows):
    return {row["name"]: row["points"] for row in rows}


def summed(player, channel, *numbers):
    total = Counter()
    for number in numbers:
        total.update(by_name(player.results(channel, number)))
    return dict(total)


def test_a_match_stops_on_a_podium_and_the_host_starts_another(world):
    channel, ann, bob = world.playing("Ann", "Bob", rounds=2)
    assert ann.get(channel)["match"] == {"number": 1, "round": 1, "of": 2}
    ann.enter(channel, "solar")
    world.next_round(channel)
    bob.enter(channel, "trap", number=2)
    world.next_phase(channel)
    assert by_name(ann.results(channel, 2), "match_points") == {"Bob": 1, "Ann": 2}
    assert not ann.get(f"{channel}/matches")["items"][0]["finished"]
    world.next_phase(channel)
    world.advance(3600)
    state = ann.get(channel)
    assert (state["phase"], state["round"], state["match"]["round"]) == ("finished", None, 2)
    assert kinds(ann.events(channel))[-1] == "match_ended"
    assert ann.get(f"{channel}/matches")["items"] == [
        {
            "number": 1,
            "first_round": 1,
            "last_round": 2,
            "finished": True,
            "winners": [{"id": ann.id, "name": "Ann", "points": 2}],
            "winning_teams": [],
        }
    ]

    state = ann.ok("POST", f"{channel}/start")
    assert (state["phase"], state["match"]) == ("playing", {"number": 2, "round": 1, "of": 2})
    bob.enter(channel, "solar", number=3)
    world.next_phase(channel)
    assert points(standings(ann, channel, 1)) == {"Ann": 2, "Bob": 1}
    assert points(standings(ann, channel, 2)) == {"Bob": 2, "Ann": 0}
    assert points(standings(ann, channel)) == {"Bob": 3, "Ann": 2}
    assert ann.problem("GET", f"{channel}/standings?match=3") == (404, "not_found")


def test_standings_are_the_sum_of_their_rounds_whatever_happens(world):
    channel, ann, bob, cy, di = world.playing("Ann", "Bob", "Cy", "Di", rounds=3)
    ann.enter(channel, "solar", "tarpo", "quite")
    bob.enter(channel, "trap", "soap")
    cy.enter(channel, "trap", "pore")
    world.next_phase(channel)
    bob.ok("PUT", f"{channel}/rounds/1/votes/tarpo", {"accept": True})
    ann.ok("PUT", f"{channel}/rounds/1/rulings/quite", {"accept": False})
    (ed,) = world.players("Ed")
    ed.join(channel)
    world.next_phase(channel)
    ed.enter(channel, "solar", number=2)
    cy.enter(channel, "solar", number=2)
    di.enter(channel, "trap", number=2)
    di.leave(channel)
    world.next_phase(channel)
    ann.ok("DELETE", f"{channel}/players/{cy.id}")
    world.settle()
    expected = {"Ann": 4, "Ed": 2, "Bob": 1, "Di": 1}
    assert summed(ann, channel, 1, 2) == expected
    for rows in (standings(bob, channel, 1), standings(bob, channel)):
        assert points(rows) == expected
        assert [(row["rank"], row["seated"]) for row in rows[2:]] == [(3, True), (3, False)]


def test_the_podium_comes_and_stays_when_everybody_leaves(world):
    channel, ann = world.playing("Ann", rounds=1, review_seconds=None)
    ann.enter(channel, "solar")
    world.next_phase(channel)
    ann.leave(channel)
    assert world.phase(channel) == "finished"
    assert ann.problem("POST", f"{channel}/start") == (409, "nobody_seated")
    assert ann.join(channel)["phase"] == "finished"
    assert points(standings(ann, channel, 1)) == {"Ann": 2}


def test_a_host_begins_lengthens_and_shortens_a_match_in_play(world):
    channel, ann = world.playing("Ann", review_seconds=None)
    assert ann.get(channel)["match"] is None

    def play(rounds):
        ann.ok("PATCH", channel, {"rules": {"rounds": rounds}})
        ann.ok("POST", f"{channel}/stop")
        world.advance(0.5)
        state = ann.ok("POST", f"{channel}/start")
        return state["phase"], *state["match"].values()

    assert play(1) == ("playing", 1, 1, 1)
    assert play(5) == ("playing", 1, 2, 5)
    assert play(1) == ("finished", 1, 2, 2)
    assert ann.get(f"{channel}/matches")["items"][0]["first_round"] == 2


def test_resetting_the_totals_leaves_a_match_alone(world):
    channel, ann = world.playing("Ann", rounds=2)
    ann.enter(channel, "solar")
    world.next_phase(channel)
    ann.ok("DELETE", f"{channel}/totals")
    assert points(standings(ann, channel)) == {"Ann": 0}
    assert points(standings(ann, channel, 1)) == {"Ann": 2}


def test_a_match_that_is_called_off_is_finished_and_play_goes_on(world):
    channel, ann = world.playing("Ann", rounds=5)
    ann.enter(channel, "solar")
    ann.ok("PATCH", channel, {"rules": {"rounds": None}})
    world.next_round(channel)
    (match,) = ann.get(f"{channel}/matches")["items"]
    assert (match["finished"], len(match["winners"]), world.phase(channel)) == (True, 1, "playing")


def test_a_house_player_that_sits_out_keeps_its_season(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(house_players=["casual"])
    ann.join(channel)
    world.next_phase(channel)
    world.next_phase(channel)
    for levels in ([], ["casual"]):
        ann.ok("PATCH", channel, {"house_players": levels})
        assert points(standings(ann, channel)) == summed(ann, channel, 1)
