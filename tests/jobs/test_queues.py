"""Whom a job waits behind."""

import pytest

from quince import jobs
from quince.jobs import JobRequest, Lane, queues


def requests(owner, *numbers):
    return [JobRequest("deal", f"order:{owner}{n}", "0", False, owner) for n in numbers]


def in_order(store, lane=Lane.LIGHT):
    """As the lane's worker would take them."""
    waiting = [job for queue in jobs.open_queues(store, "solver", lane) for job in queue.jobs]
    return [job.args[0].removeprefix("order:") for job in waiting]


def take(store, count, handler=lambda _: None):
    first, second = jobs.open_queues(store, "solver", Lane.LIGHT)
    for job in [*first.jobs, *second.jobs][:count]:
        first.remove(job), second.remove(job)
        jobs.perform(store, "solver", {"deal": handler}, job)


def too_heavy(_subject):
    raise jobs.TooHeavyError


def test_nobody_waits_behind_another_owners_backlog_in_either_lane(store):
    jobs.enqueue(store, requests("hog", *range(5)))
    jobs.enqueue(store, requests("ann", 0))
    expected = ["hog0", "hog1", "hog2", "ann0", "hog3", "hog4"]
    assert in_order(store) == expected
    take(store, 6, too_heavy)
    assert (in_order(store), in_order(store, Lane.HEAVY)) == ([], expected)


def test_requests_that_arrive_together_do_not_all_find_room_ahead(store, monkeypatch):
    wanted, read = requests("hog", *range(5)), queues._waiting

    def read_then_let_the_next_in(*args):
        seen = read(*args)
        if wanted:
            jobs.enqueue(store, [wanted.pop()])
        return seen

    monkeypatch.setattr(queues, "_waiting", read_then_let_the_next_in)
    jobs.enqueue(store, [wanted.pop()])
    assert [queue.count for queue in jobs.open_queues(store, "solver", Lane.LIGHT)] == [3, 2]
    take(store, 5)
    jobs.enqueue(store, requests("hog", 5))
    assert jobs.open_queue(store, "solver").count == 1


def test_an_owners_new_jobs_do_not_pass_their_backlog(store):
    jobs.enqueue(store, requests("hog", *range(5)))
    take(store, 3)
    jobs.enqueue(store, requests("hog", 5))
    assert in_order(store) == ["hog3", "hog4", "hog5"]


def test_a_job_that_waits_in_any_queue_is_not_queued_again_and_can_be_cancelled(store):
    wanted = requests("hog", *range(10))
    jobs.enqueue(store, wanted)
    take(store, 5, too_heavy)
    jobs.enqueue(store, wanted)
    assert jobs.depth(store, "solver") == 10
    for each in wanted:
        jobs.cancel(store, each)
    assert (jobs.depth(store, "solver"), store.call("KEYS", "rq:job:*")) == (0, [])


def test_an_owners_backlog_is_bounded_and_what_is_left_out_gets_in_later(store, monkeypatch):
    monkeypatch.setattr(queues, "BEHIND", 2)
    jobs.enqueue(store, requests("hog", *range(7)))
    assert in_order(store) == ["hog0", "hog1", "hog2", "hog3", "hog4"]
    take(store, 4)
    jobs.enqueue(store, requests("hog", 4, 5, 6))
    assert in_order(store) == ["hog4", "hog5"]


def test_only_heavy_jobs_crowd_an_owner_out(store, monkeypatch):
    monkeypatch.setattr(queues, "CROWDED", 4)
    jobs.enqueue(store, requests("hog", *range(4)))
    take(store, 3, too_heavy)
    assert not jobs.is_crowded(store, "deal", "hog")
    take(store, 1, too_heavy)
    assert [jobs.is_crowded(store, "deal", owner) for owner in ("hog", "ann")] == [True, False]


def test_a_job_that_breaks_is_logged_and_leaves_nothing_behind(store, caplog):
    jobs.enqueue(store, requests("ann", 0))
    take(store, 1, lambda _: 1 / 0)
    assert "ZeroDivisionError" in caplog.text
    assert store.call("KEYS", "rq:job:*") == []


@pytest.mark.parametrize("rate_limits", [True, False])
def test_a_room_belongs_to_its_address_or_with_the_limits_off_to_its_maker(world, rate_limits):
    world.absent = {"solver"}
    lobby = world.lobby(rate_limits=rate_limits)
    for name in "ABCDE":
        player = lobby.player(name)
        player.join(player.channel())
    world.settle()
    counts = [queue.count for queue in jobs.open_queues(world.store, "solver", Lane.LIGHT)]
    assert counts == ([3, 2] if rate_limits else [5, 0])
