"""Redis's clock is set back: by an hour, or by 400 days after it had run that far ahead."""

import pytest

from quince.live.core.limits import CONSTANTS
from quince.live.operations import clock, health, scripts
from tests.support.api import BOARD_A
from tests.support.world import DAY


def beat(world, process="scheduler here 1"):
    world.store.run(scripts.beat(process=process, life_ms=health.LIFE_MS))


@pytest.fixture(params=[3600, 400 * DAY], ids=["an hour", "400 days"])
def set_back(request, world):
    world.move(request.param)

    def step(noticed=True):
        beat(world)
        world.move(-request.param)
        if noticed:
            clock.follow_step_back(world.store)

    return step


def test_no_rate_makes_anyone_wait(world, set_back):
    channel, ann = world.playing("Ann")
    wrong = ("POST", "/v1/sessions", {"username": "ann", "password": "a wrong one"})
    world.anyone.request(*wrong)
    world.anyone.request("GET", "/v1/codes/none")
    set_back(noticed=False)
    assert ann.enter(channel, "trap") == ["accepted"]
    assert ann.get("/v1/me")["name"] == "Ann"
    assert world.anyone.request("POST", "/v1/players", {"name": "Bob"}).status == 201
    assert world.anyone.problem(*wrong) == (401, "unauthorized")
    assert world.anyone.problem("GET", "/v1/codes/none") == (404, "not_found")


def test_the_archives_allowance_and_the_measurements_do_not_wait(world, set_back):
    world.store.run(scripts.note_space(free=2**30, least=2**20, stated=None, count=0))
    (ann,) = world.players("Ann")
    nearly_spent = world.now + CONSTANTS["WRITTEN_AHEAD_MS"] - 60_000
    world.store.call("ZADD", "quince:written", nearly_spent, f"player:{ann.id}")
    set_back()
    assert ann.request("POST", "/v1/channels", {"name": "Club"}).status == 201
    due = world.store.run(scripts.note_space(free=2**30, least=2**20, stated=None, count=9))
    assert due == [f"player:{ann.id}"]


def test_a_process_that_stopped_before_the_step_is_not_taken_for_alive(world, set_back):
    beat(world, "solver here 2")
    set_back(noticed=False)
    beat(world)
    assert [process.service for process in health.alive(world.store)] == ["scheduler"]


def test_countdowns_rounds_and_reviews_go_on_with_the_time_that_they_had(world, set_back):
    (playing, ann), (reviewing, _) = world.playing("Ann"), world.playing("Bob", round_seconds=5)
    world.next_phase(reviewing)
    ann.join(waiting := ann.channel())
    game = ann.game(number=7)
    world.advance(3)
    rooms = (playing, reviewing, waiting, game)
    before = [ann.get(room)["remaining_ms"] for room in rooms]
    set_back()
    clock.follow_step_back(world.store)
    assert [ann.get(room)["remaining_ms"] for room in rooms] == before
    world.advance(before[1] / 1000)
    assert [world.phase(room) for room in rooms[:3]] == ["playing"] * 3
    assert ann.enter(playing, "trap") == ["accepted"]
    world.next_phase(playing)
    assert ann.results(playing)["players"][0]["points"] == 1
    world.advance(30)
    assert ann.get(game)["state"] == "finished"


def test_a_job_that_was_asked_for_before_the_step_is_done(world, set_back):
    (ann,) = world.players("Ann")
    game = ann.game(board=BOARD_A)
    ann.ok("POST", f"{game}/give-up")
    set_back()
    assert ann.get(f"{game}/results?wait=1")["players"][0]["points"] == 0


def test_a_seat_that_was_being_left_lapses_in_its_time(world, set_back):
    channel, ann, bob = world.playing("Ann", "Bob")
    bob.ok("DELETE", f"{channel}/players/me?grace_seconds=5")
    set_back()
    world.advance(5)
    assert [each["name"] for each in ann.get(channel)["players"]] == ["Ann"]


def test_a_game_begun_between_the_step_and_its_discovery_keeps_its_time(world, set_back):
    (ann,) = world.players("Ann")
    set_back(noticed=False)
    game = ann.game(board=BOARD_A)
    clock.follow_step_back(world.store)
    assert ann.get(game)["remaining_ms"] == 180_000
