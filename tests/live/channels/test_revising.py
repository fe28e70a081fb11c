"""A vote or a ruling revises the results that are there, and gives what scoring anew would."""

from contextlib import suppress
from random import Random

import pytest

from quince.errors import RefusedError
from quince.live.channels import scoring as in_channel
from quince.live.channels import votes
from quince.live.core.keys import channel_room
from quince.live.rounds.results import pack, read_packed, unpack
from quince.live.rounds.scoring import pending_round
from quince.play import fair_play, results
from quince.rules.ruleset import Rules
from quince_services import scorer, solver
from tests.support.api import by_name

WORDS = ["trap", "solar", "quite", "darn", "tarpo", "lopd", "quitr", "sarnd", "zzzzz"]


@pytest.fixture
def store(real_store):
    return real_store


@pytest.fixture
def from_nothing(monkeypatch):
    """The number of each round that the scorer has scored from nothing."""
    numbers = []

    def build(round_, hidden):
        numbers.append(round_.number)
        return results.build_results(round_, hidden)

    monkeypatch.setattr(scorer, "build_results", build)
    return numbers


def random_review(world, chance, monkeypatch):
    players = world.strangers(*"ABCDEF")
    ids = [player.id for player in players]

    def draw(seated, *_):
        return {each: ids.index(each) % 2 + 1 if each in ids else 1 for each in seated}

    monkeypatch.setattr("quince.live.rounds.scoring.draw_tables", draw)
    monkeypatch.setattr(solver, "Random", lambda: chance)
    # So that a written board can be rated, and a longer list is set aside.
    monkeypatch.setattr(Rules, "check", lambda *_, **__: None)
    monkeypatch.setattr(fair_play, "is_inhuman", lambda finds, *_: len(finds) > 5)
    groups = chance.choice(["teams", "tables", "none"])
    rules = {
        "checking": "partial",
        "shared_words": chance.choice(["cancel", "score"]),
        "unknown_words": chance.choice(["flag", "flag", "trust"]),
        "rounds": chance.choice([None, 3]),
        "rated": groups != "teams" and chance.random() < 0.5,
        "table_size": 3 if groups == "tables" else None,
    }
    more = {"teams": ["Red", "Blue"]} if groups == "teams" else {}
    channel = players[0].channel(rules=rules, house_players=["expert"], **more)
    for player in players:
        player.join(channel)
    world.next_phase(channel)
    for player in chance.sample(players, len(players)):
        player.enter(channel, *chance.sample(WORDS, chance.randint(1, 6)))
        world.move(chance.choice([0, 1]))
    world.next_phase(channel)
    return channel.rpartition("/")[2], ids


@pytest.mark.parametrize("seed", range(12))
def test_revised_results_are_those_of_scoring_from_nothing(world, monkeypatch, from_nothing, seed):
    monkeypatch.setattr(in_channel, "LINES_A_PAGE", 5)
    chance, store = Random(seed), world.store
    channel_id, ids = random_review(world, chance, monkeypatch)
    room, revisions = channel_room(channel_id), 0
    for _ in range(12):
        stored = unpack(read_packed(store, room, 1))
        entered = sorted({each.word for player in stored.players for each in player.words})
        for _ in range(chance.randint(1, 3)):
            if stored.questionable and chance.random() < 0.7:
                word = chance.choice(stored.questionable).word
                with suppress(RefusedError):  # The voter's own, their team's, or another table's.
                    votes.cast(
                        store, channel_id, 1, chance.choice(ids), word, chance.random() < 0.7
                    )
            else:
                word = chance.choice(chance.choice([entered, [w for w in WORDS if w in entered]]))
                votes.rule(store, channel_id, 1, ids[0], word, chance.random() < 0.5)
        if whole := pending_round(store, room):
            expected = results.build_results(whole.round(), ())
            scorer.score_room(store, room)
            assert unpack(read_packed(store, room, 1)) == expected
            assert read_packed(store, room, 1) == pack(expected)
            revisions += 1
    assert revisions >= 5
    assert from_nothing == [1]


@pytest.fixture
def review(world):
    channel, ann, bob, cat = world.playing("Ann", "Bob", "Cat", checking="partial")
    ann.enter(channel, "tarpo", "lopd", "trap")
    cat.enter(channel, "trap")
    world.next_phase(channel)
    return channel, ann, bob, cat


def vote(player, channel, word):
    return player.request("PUT", f"{channel}/rounds/1/votes/{word}", {"accept": True})


def test_a_removal_among_the_votes_scores_the_round_anew(world, review, from_nothing):
    channel, ann, bob, cat = review
    votes.cast(world.store, channel.rpartition("/")[2], 1, bob.id, "tarpo", accept=True)
    ann.ok("DELETE", f"{channel}/players/{cat.id}")
    world.settle()
    assert by_name(ann.results(channel)) == {"Ann": 3, "Bob": 0}
    assert by_name(vote(bob, channel, "lopd").json) == {"Ann": 4, "Bob": 0}
    assert from_nothing == [1]


def test_a_vote_that_could_not_be_counted_is_counted_with_the_next(world, review, monkeypatch):
    channel, _, bob, _ = review
    with monkeypatch.context() as patch:
        patch.setattr(scorer, "revise_results", lambda *_: 1 / 0)
        vote(bob, channel, "tarpo")
        for _ in range(3):
            world.advance(1)
    assert by_name(vote(bob, channel, "lopd").json)["Ann"] == 3


def test_a_server_that_has_become_family_safe_scores_the_round_anew(world, review, from_nothing):
    channel, _, bob, _ = review
    world.workers["scorer"] = scorer.handlers(world.store, family_safe=True)
    assert vote(bob, channel, "tarpo").json["rules"]["family_safe"]
    assert by_name(vote(bob, channel, "lopd").json)["Ann"] == 3
    assert from_nothing == [1]


def test_a_ballot_finds_its_word_among_many_pages(world, monkeypatch):
    monkeypatch.setattr(in_channel, "LINES_A_PAGE", 1)
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "tarpo", "lopd", "trap", "solar")
    world.next_phase(channel)
    assert [vote(bob, channel, word).status for word in ("tarpo", "lopd")] == [200, 200]
    assert vote(bob, channel, "trap").json["reason"] == "not_questionable"
    ruling = f"{channel}/rounds/1/rulings/"
    assert by_name(ann.ok("PUT", ruling + "trap", {"accept": False}))["Ann"] == 5
    for word in ("tarp", "rap", "darn", "123"):
        assert ann.request("PUT", ruling + word, {"accept": True}).json["reason"] == "not_entered"
