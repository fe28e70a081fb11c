"""A short run, and proof that the checker can fail."""

import copy

import pytest

from tests.chaos.checker import check
from tests.chaos.run import Plan, run

pytestmark = pytest.mark.usefixtures("postgres")  # The run has its own, but needs the program.


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    return run(Plan(rounds=20, kills=14, channels=4), tmp_path_factory.mktemp("chaos"))


def test_nothing_is_lost_while_every_process_is_killed(outcome):
    assert check(outcome.ledger) == []
    assert len(outcome.monkey.kills) == 12
    assert outcome.ledger.words > 0
    assert outcome.ledger.games


def test_the_checker_catches_words_taken_out_of_redis(tmp_path):
    plan = Plan(rounds=1, kills=0, channels=1, seconds_between_faults=3600, plant=True)
    assert any("acknowledged words were lost" in line for line in check(run(plan, tmp_path).ledger))


def score_twice(channel):
    ready = next(event for event in channel.polled if event["type"] == "results_ready")
    channel.polled.append(ready)


def add_a_point(channel):
    channel.results[1]["players"][0]["total_points"] += 1


def archive_twice(channel):
    history, _ = next(iter(channel.records.values()))
    history.append(history[0])


def rate_twice(channel):
    _, stats = next(iter(channel.records.values()))
    stats["rating"] = {"rounds": len(channel.results) + 1, "value": 1500}


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (lambda channel: channel.streamed.pop(3), "the stream missed or repeated"),
        (
            lambda channel: channel.polled.insert(3, channel.polled[2]),
            "long poll missed or repeated",
        ),
        (score_twice, "scored exactly once"),
        (add_a_point, "do not add up"),
        (lambda channel: channel.standings[None]["items"].pop(), "not the sum of its rounds"),
        (lambda channel: channel.afterwards.pop(1), "the archive does not give"),
        (archive_twice, "does not hold each round once"),
        (rate_twice, "did not move once"),
    ],
)
def test_the_checker_catches_a_ledger_that_was_tampered_with(outcome, fault, complaint):
    ledger = copy.deepcopy(outcome.ledger)
    fault(max(ledger.channels, key=lambda channel: len(channel.results)))
    assert any(complaint in line for line in check(ledger))
