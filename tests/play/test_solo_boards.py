import pytest

from quince import jobs
from quince.jobs import Lane, queues


@pytest.mark.no_limits
def test_whoever_has_too_many_boards_being_searched_for_is_refused_at_once(world):
    ann, bob = world.players("Ann", "Bob")
    backlog = [
        queues.job_data("deal", f"order:{n}", f"{ann.id}-solo_{n}") for n in range(queues.CROWDED)
    ]
    queues.place(world.store, "solver", Lane.HEAVY, backlog)
    assert ann.request("POST", "/v1/games", {"number": 7}).json["reason"] == "no_board_in_time"
    assert (world.waited, jobs.depth(world.store, "solver")) == (0, queues.CROWDED)
    assert bob.request("POST", "/v1/games", {"number": 7}).status == 201
