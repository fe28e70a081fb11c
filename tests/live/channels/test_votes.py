import pytest

from quince.live.channels import votes
from quince.live.rounds.scoring import pending_round
from quince.play.results import build_results
from quince_services import scorer
from quince_services.scorer import committing
from tests.support.api import by_name, kinds


@pytest.fixture
def review(world):
    """Ann has the questionable `tarpo`, and Bob one point. The review has begun."""
    channel, ann, bob, cat = world.playing("Ann", "Bob", "Cat")
    ann.enter(channel, "tarpo", "lopd")
    bob.enter(channel, "trap", "lopd")
    world.next_phase(channel)
    return channel, ann, bob, cat


def vote(player, channel, accept, word="tarpo", number=1):
    return player.request("PUT", f"{channel}/rounds/{number}/votes/{word}", {"accept": accept})


def test_a_word_counts_while_it_has_more_votes_for_than_against(world, review):
    channel, ann, bob, cat = review
    steps = [(bob, True, 1, 0), (bob, True, 1, 0), (cat, False, 1, 1), (cat, True, 2, 0)]
    for voter, accept, votes_for, votes_against in steps:
        results = vote(voter, channel, accept, word="TARPO").json
        counts = votes_for > votes_against
        assert results["questionable"] == [
            {
                "word": "tarpo",
                "display": "tarpo",
                "player": ann.id,
                "accepted": counts,
                "votes_for": votes_for,
                "votes_against": votes_against,
            }
        ]
        assert (
            by_name(results)["Ann"]
            == by_name(ann.get(channel), "total_points")["Ann"]
            == 2 * counts
        )
        assert by_name(results, "rank")["Ann"] == (1 if counts else 2)
        assert by_name(results, "verified_points")["Ann"] == 0
        assert results == ann.results(channel)
    assert kinds(ann.events(channel)).count("results_changed") == 3
    assert ann.get(f"{channel}/rounds")["items"][0]["winners"][0]["name"] == "Ann"
    assert ann.get(channel)["remaining_ms"] == 30_000


def test_only_those_who_played_vote_and_only_on_each_others_questionable_words(world, review):
    channel, ann, bob, _ = review
    (dan,) = world.players("Dan")
    dan.join(channel)
    assert (
        vote(ann, channel, True).problem == vote(dan, channel, True).problem == (403, "forbidden")
    )
    for word in ("trap", "lopd", "tarp", "arpo", "1", "x" * 100):
        assert vote(bob, channel, True, word).problem == (404, "not_found")
    assert vote(bob, channel, True, number=2).problem == (404, "not_found")
    assert vote(bob, channel, "yes").problem == (422, "invalid")


def test_votes_freeze_when_the_review_ends(world, review):
    channel, ann, bob, _ = review
    vote(bob, channel, True)
    world.move(30)
    assert vote(bob, channel, False).problem == (409, "voting_closed")
    world.settle()
    ann.enter(channel, "tarpo", "solar", number=2)
    for number in (1, 2):
        assert vote(bob, channel, False, number=number).problem == (409, "voting_closed")
    world.next_phase(channel)
    results = ann.results(channel, 2)
    assert (by_name(results)["Ann"], by_name(results, "total_points")["Ann"]) == (2, 4)


def test_the_next_round_waits_until_every_vote_is_counted(world, review):
    channel, ann, bob, _ = review
    world.absent = {"scorer"}
    assert vote(bob, channel, True).problem == (503, "unavailable")
    world.advance(60)
    assert world.phase(channel) == "review"
    world.absent = set()
    world.settle()
    state = ann.get(channel)
    assert (state["phase"], by_name(state, "total_points")["Ann"]) == ("playing", 2)


def test_a_slow_scorer_cannot_undo_a_later_vote(world, review):
    channel, ann, bob, _ = review
    channel_id = channel.rpartition("/")[2]
    votes.cast(world.store, channel_id, 1, bob.id, "tarpo", accept=True)
    slow = pending_round(world.store, f"channel:{channel_id}")
    vote(bob, channel, False)
    assert not committing.commit(world.store, slow, slow.round(), build_results(slow.round(), ()))
    assert by_name(ann.results(channel))["Ann"] == 0


def test_results_stand_if_they_cannot_be_scored_again(world, review, monkeypatch):
    channel, ann, bob, _ = review
    monkeypatch.setattr(scorer, "revise_results", lambda *_: 1 / 0)
    vote(bob, channel, True)
    for _ in range(3):
        world.advance(10)
    assert (world.phase(channel), by_name(ann.results(channel))["Bob"]) == ("playing", 1)


def test_a_word_is_suggested_once_for_each_round_that_ends_with_it_voted_in(world, review):
    channel, ann, bob, cat = review
    for number, verdict in ((1, True), (2, False), (3, True)):
        vote(bob, channel, True, number=number)
        vote(cat, channel, verdict, number=number)
        world.next_phase(channel)
        ann.enter(channel, "tarpo", number=number + 1)
        world.next_phase(channel)
    assert votes.suggestions(world.store, "en") == {"tarpo": 2}
    assert votes.suggestions(world.store, "de") == {}
