"""A short run, and proof that the checker can fail."""

import pickle
import re
from dataclasses import replace

import pytest

from tests.chaos.check_contests import check_contests
from tests.chaos.check_outages import check_outages
from tests.chaos.checker import check
from tests.chaos.run import Plan, run

pytestmark = pytest.mark.usefixtures("postgres")  # The run has its own, but needs the program.


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    return run(
        Plan(rounds=20, kills=14, channels=5, outage_rounds=1), tmp_path_factory.mktemp("chaos")
    )


def test_nothing_is_lost_while_every_process_is_killed(outcome):
    assert check(outcome.ledger) == []
    assert len(outcome.monkey.kills) == 12
    assert outcome.ledger.words > 0
    assert any(sheet.taken for each in outcome.ledger.channels for sheet in each.sheets.values())
    assert outcome.ledger.games
    assert any(row["points"] for row in outcome.ledger.league.standings)


@pytest.mark.parametrize("fault", ["full_disk", "frozen", "killed"])
def test_play_goes_on_without_the_database_and_status_says_why(outcome, fault):
    if fault == "full_disk" and not outcome.monkey.database.disk:
        pytest.skip("This machine lets no user mount a tmpfs in a namespace.")
    (outage,) = (each for each in outcome.ledger.outages if each.fault == fault)
    assert list(check_outages(replace(outcome.ledger, outages=[outage]))) == []


@pytest.mark.parametrize(
    ("complaint", "change"),
    [
        ("play did not go on", {"played": [[1], [1], [1], [1], []]}),
        ("no word was taken", {"played": [[0]] * 5}),
        ("did not wait in Redis", {"waiting": 0}),
        ("did not name the cause", {"status": "All is well."}),
        ("not in their history once", {"history": []}),
    ],
)
def test_the_checker_catches_an_outage_that_went_wrong(outcome, complaint, change):
    ledger = replace(outcome.ledger, outages=[replace(outcome.ledger.outages[-1], **change)])
    assert any(complaint in line for line in check_outages(ledger))


def test_the_checker_catches_words_taken_out_of_redis_and_points_put_in(tmp_path):
    plan = Plan(rounds=1, kills=0, channels=1, deeds=0, plant=True)
    violations = "\n".join(check(run(plan, tmp_path).ledger))
    assert "acknowledged words were lost" in violations
    assert "the standings of the season are not the sum" in violations


def score_twice(channel):
    ready = next(event for event in channel.polled if event["type"] == "results_ready")
    channel.polled.append(ready)


def add_a_point(channel):
    channel.results[1]["players"][0]["total_points"] += 1


def in_each_round(change):
    return lambda channel: [change(results) for results in channel.results.values()]


def lose_votes(results):
    for each in results["questionable"]:
        each.update(votes_for=0, votes_against=0)


def cancel_nothing(results):
    for player in results["players"]:
        for each in player["words"]:
            each["points"] = len(each["word"]) - 3


def add_to_the_standings(match, rows):
    def add(channel):
        for row in channel.standings.get(match, {}).get(rows, [])[:1]:
            row["points"] += 1

    return add


def keep_the_removed(channel):
    channel.standings[None]["items"] += [{"id": who, "points": 0} for who in channel.removed]


def archive_twice(channel):
    history, _ = next(iter(channel.records.values()))
    history.append(history[0])


def rate_twice(channel):
    _, stats = next(iter(channel.records.values()))
    stats["rating"] = {"rounds": len(channel.results) + 1, "value": 1500}


def in_each_announcement(change):
    return lambda channel: [
        change(each["data"]["words"]) for each in channel.polled if each["type"] == "words_taken"
    ]


FAULTS = {
    "announced twice": in_each_announcement(lambda words: words.append(words[0])),
    "not announced as theirs": in_each_announcement(lambda words: words[0].update(player="")),
    "no other player has it": in_each_announcement(list.clear),
    "to the player who took it": in_each_round(lambda it: it["players"][0]["words"].clear()),
    "the stream missed or repeated": lambda channel: channel.streamed.pop(3),
    "long poll missed or repeated": lambda channel: channel.polled.insert(3, channel.polled[2]),
    "scored exactly once": score_twice,
    "total_points of .* do not add up": add_a_point,
    "votes on .* are not those cast": in_each_round(lose_votes),
    "vote on .* was lost": in_each_round(lambda results: results["questionable"].clear()),
    "ruling on .* was lost": in_each_round(lambda results: results["rulings"].clear()),
    "is not worth what it scored": in_each_round(cancel_nothing),
    "focus words are not": in_each_round(lambda results: results["solution"].clear()),
    "the standings of match 1 are not": add_to_the_standings(1, "items"),
    "teams' standings of match 1 are not": add_to_the_standings(1, "teams"),
    "teams' standings of the season are not": add_to_the_standings(None, "teams"),
    "the standings of the season are not": keep_the_removed,
    "the archive does not give": lambda channel: channel.afterwards.pop(1),
    "does not hold each round once": archive_twice,
    "did not move once": rate_twice,
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_the_checker_catches_a_ledger_that_was_tampered_with(outcome, complaint):
    # Many times quicker than a deep copy of the whole ledger.
    ledger = replace(outcome.ledger, channels=pickle.loads(pickle.dumps(outcome.ledger.channels)))
    for channel in ledger.channels:
        if channel.results:
            FAULTS[complaint](channel)
    assert any(re.search(complaint, line) for line in check(ledger))


def in_each_contest(change):
    return lambda league: [
        change(sheet) for each in league.contests.values() for sheet in each.results["players"]
    ]


LEAGUE_FAULTS = {
    "once each": lambda league: league.listed.append(league.listed[0]),
    "words were lost": in_each_contest(lambda sheet: sheet["words"].clear()),
    "of the unique words": in_each_contest(lambda sheet: sheet.update(points=sheet["points"] + 1)),
    "not the sum of its contests": lambda league: league.standings[0].update(played=0),
    "each contest once": lambda league: [it.extend(it[:1]) for it in league.histories.values()],
}


@pytest.mark.parametrize("complaint", LEAGUE_FAULTS)
def test_the_checker_catches_a_contest_that_went_wrong(outcome, complaint):
    league = pickle.loads(pickle.dumps(outcome.ledger.league))
    LEAGUE_FAULTS[complaint](league)
    assert any(complaint in line for line in check_contests(league))
