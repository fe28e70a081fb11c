"""Which work the light lane does itself, and which it hands over."""

import pytest

from quince import jobs
from quince.jobs import Lane
from quince_services import scorer, solver
from quince_services.solver import dealer
from quince_services.solver.dealer import Dealer
from tests.support.api import BOARD_A, by_name
from tests.support.processes import CACHE_DIR

BOARD_R = list("iromenesplitrelasdsitrnopsaeitacedsm")


def run(world, service, lane, handlers):
    """Do what waits in one lane. Returns how many jobs then wait in the heavy one."""
    for queue in jobs.open_queues(world.store, service, lane):
        for job in queue.jobs:
            queue.remove(job)
            jobs.perform(world.store, service, handlers, job)
    return sum(queue.count for queue in jobs.open_queues(world.store, service, Lane.HEAVY))


def hands_over_deal(world, cache_dir=CACHE_DIR, **setup):
    """Either way, the round starts."""
    world.absent = {"solver"}
    (ann,) = world.players("Ann")
    channel = ann.channel(**{"boards": ()} | setup)
    ann.join(channel)
    world.settle()
    light = Dealer(world.store, cache_dir)
    light.light = True
    handed = run(world, "solver", Lane.LIGHT, solver.handlers(world.store, light))
    world.next_phase(channel)
    assert world.phase(channel) == ("waiting" if handed else "playing")
    assert run(world, "solver", Lane.HEAVY, world.workers["solver"]) == 0
    world.settle()
    assert world.phase(channel) == "playing"
    return bool(handed)


@pytest.fixture(autouse=True)
def _english_is_indexed(world):
    solver.fill_stock(world.store, world.dealer, "stock:en")
    world.absent = {"solver"}
    world.store.call("ZREM", "quince:timers", "deal:stock:en")


@pytest.mark.parametrize(
    ("setup", "is_heavy"),
    [
        ({"boards": [BOARD_A], "house_players": ["expert"]}, False),
        ({"boards": [BOARD_R], "rules": {"wrap": True}}, True),
        ({"rules": {"long_word": 8}}, True),
        ({"focus_words": ["rhythm"]}, True),
    ],
)
def test_a_board_that_is_searched_for_or_has_very_many_words_is_heavy(world, setup, is_heavy):
    assert hands_over_deal(world, **setup) == is_heavy


@pytest.mark.parametrize(("seeds", "is_heavy"), [(200, False), (0, True)])
def test_a_plain_roll_is_light_unless_it_takes_too_many_tries(world, monkeypatch, seeds, is_heavy):
    monkeypatch.setattr(dealer, "_secret_seeds", lambda: iter(range(1, 1000)))
    monkeypatch.setattr(dealer, "LIGHT_ROLLS", seeds)
    assert hands_over_deal(world) == is_heavy


def test_the_light_lane_builds_no_index(world, tmp_path):
    assert hands_over_deal(world, tmp_path, boards=[BOARD_A])
    assert not (tmp_path / "indexes").exists()


@pytest.mark.parametrize(
    ("count", "family_safe", "is_heavy"), [(50, False, False), (50, True, True), (400, False, True)]
)
def test_a_round_of_very_many_words_is_heavy(world, monkeypatch, count, family_safe, is_heavy):
    monkeypatch.setattr(scorer, "LIGHT_WORDS", 400)
    monkeypatch.setattr(scorer, "LIGHT_LETTERS", 200)
    world.absent = {"scorer"}
    (ann,) = world.players("Ann")
    # In a listed channel, so many non-words would have the sheet set aside.
    channel = ann.channel(rules={"checking": "partial", "family_safe": family_safe}, private=True)
    ann.join(channel)
    world.next_phase(channel)
    ann.enter(channel, "solar", *("m" * (4 + n // 20) + "d" * (n % 20) for n in range(count)))
    world.next_phase(channel)
    light = scorer.handlers(world.store, lane=Lane.LIGHT)
    assert run(world, "scorer", Lane.LIGHT, light) == is_heavy
    assert world.phase(channel) == ("scoring" if is_heavy else "review")
    run(world, "scorer", Lane.HEAVY, world.workers["scorer"])
    assert by_name(ann.results(channel)) == {"Ann": 2}
