"""A process may die at any line, run twice, or stay away."""

import pytest

from quince import jobs
from quince.errors import StoreError, UnavailableError
from quince.live.channels import next_board
from quince.live.operations import timers
from quince.live.rounds.scoring import pending_round
from quince.play.results import build_results
from quince_services import scorer
from quince_services.scorer import committing
from tests.support.api import by_name, kinds


def room_of(channel):
    return "channel:" + channel.rpartition("/")[2]


def breaking(error):
    def broken(*_):
        raise error

    return broken


def test_a_round_scored_twice_moves_the_totals_once(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "solar")
    world.absent = {"scorer"}
    world.next_phase(channel)
    pending = pending_round(world.store, room_of(channel))
    round_ = pending.round()
    results = build_results(round_, ())
    assert [committing.commit(world.store, pending, round_, results) for _ in "12"] == [True, False]

    world.absent = set()
    world.next_phase(channel)
    ann.enter(channel, "trap", number=2)
    world.absent = {"scorer"}
    world.next_phase(channel)
    assert not committing.commit(world.store, pending, round_, results), "it names the last round"
    world.absent = set()
    world.settle()
    assert by_name(ann.get(channel), "total_points") == {"Ann": 3}
    assert kinds(ann.events(channel)).count("results_ready") == 2


def test_two_schedulers_make_one_transition(world):
    channel, ann = world.playing("Ann")
    world.move(181)
    due = [timer for timer in timers.earliest(world.store, 0, 10) if timer.task == "clock"]
    assert [timers.fire(world.store, due) for _ in "12"] == [[1], [None]]
    assert kinds(ann.events(channel)).count("round_ended") == 1


def test_a_lost_job_is_queued_again(world):
    channel, ann = world.playing("Ann")
    world.absent = {"scorer"}
    world.next_phase(channel)
    (job,) = jobs.open_queue(world.store, "scorer").jobs
    job.delete()
    world.absent = set()
    world.settle()
    assert ann.problem("GET", f"{channel}/rounds/1/results") == (409, "results_pending")
    world.advance(1)
    assert world.phase(channel) == "review"


def test_a_round_waits_for_absent_workers_and_their_queues_stay_short(world):
    (ann,) = world.players("Ann")
    channel = ann.channel()
    ann.join(channel)
    for service, stuck, freed in (
        ("solver", "waiting", "playing"),
        ("scorer", "scoring", "review"),
    ):
        world.absent = {service}
        for _ in range(20):
            world.advance(60)
        assert world.phase(channel) == stuck
        assert jobs.depth(world.store, service) <= 2
        world.absent = set()
        world.advance(0)
        assert world.phase(channel) == freed


def test_an_overdue_round_is_scored_with_the_words_that_were_acknowledged(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "solar")
    world.move(3600)
    world.settle()
    assert by_name(ann.results(channel)) == {"Ann": 2}
    assert ann.get(channel)["remaining_ms"] == 30_000


def test_a_round_that_cannot_be_scored_is_voided_and_play_goes_on(world, monkeypatch):
    channel, ann = world.playing("Ann")
    with monkeypatch.context() as patch:
        patch.setattr(scorer, "build_results", breaking(ZeroDivisionError()))
        world.next_phase(channel)
        world.advance(1)
        assert world.phase(channel) == "scoring"
        world.advance(1)
    assert kinds(ann.events(channel))[-1] == "round_voided"
    assert ann.problem("GET", f"{channel}/rounds/1/results") == (409, "round_voided")
    assert ann.get(f"{channel}/rounds")["items"][0]["voided"]
    world.next_round(channel)
    assert ann.results(channel, 2)["round"] == 2


def test_an_outage_during_scoring_is_no_failure(world, monkeypatch):
    channel, ann = world.playing("Ann")
    with monkeypatch.context() as patch:
        patch.setattr(scorer, "build_results", breaking(UnavailableError()))
        world.next_phase(channel)
        for _ in range(5):
            world.advance(1)
    world.advance(1)
    assert ann.results(channel)["round"] == 1


def test_a_round_that_cannot_be_dealt_is_voided_and_play_goes_on(world, monkeypatch):
    (ann,) = world.players("Ann")
    channel = ann.channel()
    ann.join(channel)
    with monkeypatch.context() as patch:
        patch.setattr(world.dealer, "deal", breaking(ZeroDivisionError()))
        for _ in range(10):
            world.advance(1)
    assert kinds(ann.events(channel))[-1] == "round_voided"
    world.advance(1)
    world.next_phase(channel)
    assert ann.enter(channel, "trap", number=2) == ["accepted"]


def test_a_second_deal_for_one_round_is_dropped(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(boards=[])
    ann.join(channel)
    wanted = next_board.pending(world.store, room_of(channel))
    first, second = (world.dealer.deal(wanted.request) for _ in "12")
    next_board.commit(world.store, wanted, first)
    next_board.commit(world.store, wanted, second)
    world.absent = {"solver"}
    world.next_phase(channel)
    next_board.commit(world.store, wanted, second)
    assert ann.get(channel)["round"]["board"]["tiles"] == first.board.tiles
    assert next_board.pending(world.store, room_of(channel)) is not None


def test_data_of_a_newer_format_is_refused(store):
    store.check_format()
    assert store.call("GET", "quince:format") == "3"
    store.call("SET", "quince:format", "4")
    with pytest.raises(StoreError, match="format 4, newer"):
        store.check_format()
