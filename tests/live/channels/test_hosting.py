import pytest

from quince.live.channels import next_board
from quince.live.rounds.scoring import pending_round
from quince.play.results import build_results
from quince_services.scorer import committing
from tests.support.api import by_name, kinds, padded


def room_of(channel):
    return "channel:" + channel.rpartition("/")[2]


def test_a_teacher_runs_a_class_without_taking_a_seat(world):
    teacher, ann, bob = world.players("Teacher", "Ann", "Bob")
    channel = teacher.channel(rules={"start_seconds": None, "review_seconds": None})
    assert teacher.problem("POST", f"{channel}/start") == (409, "nobody_seated")
    ann.join(channel)
    bob.join(channel)
    for number, waits_in in ((1, "waiting"), (2, "review")):
        world.advance(3600)
        state = teacher.get(channel)
        assert (state["phase"], state["ends_at"], state["remaining_ms"]) == (waits_in, None, None)
        for _ in "12":
            assert teacher.ok("POST", f"{channel}/start")["round"]["number"] == number
        ann.enter(channel, "solar", number=number)
        world.next_phase(channel)
    assert by_name(teacher.get(channel), "total_points") == {"Ann": 4, "Bob": 0}
    ann.leave(channel)
    bob.leave(channel)
    assert world.phase(channel) == "idle"


@pytest.mark.parametrize(
    "route", ["PATCH ", "DELETE ", "POST /start", "DELETE /totals", "DELETE /players/x"]
)
def test_only_the_host_may(world, route):
    channel, _, bob = world.playing("Ann", "Bob")
    method, rest = route.split(" ")
    for path in (channel, "/v1/channels/bots"):
        assert bob.problem(method, path + rest, {}) == (403, "forbidden")
    assert bob.problem(method, "/v1/channels/gone" + rest, {}) == (404, "not_found")


def test_new_rules_join_the_old_and_apply_from_the_next_round(world):
    channel, ann = world.playing("Ann", boards=[], round_seconds=60)
    changed = ann.ok("PATCH", channel, {"name": "New", "rules": {"size": 6}})
    assert (changed["name"], changed["rules"]["size"], changed["rules"]["round_seconds"]) == (
        "New",
        6,
        60,
    )
    assert changed["round"]["rules"]["size"] == 5
    assert kinds(ann.events(channel))[-1] == "channel_changed"
    world.next_round(channel)
    assert ann.get(channel)["round"]["board"]["size"] == 6


def test_a_board_dealt_for_the_old_rules_is_dropped(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(boards=[])
    ann.join(channel)
    wanted = next_board.pending(world.store, room_of(channel))
    ann.ok("PATCH", channel, {"boards": [padded("B I R D"), padded()]})
    next_board.commit(world.store, wanted, world.dealer.deal(wanted.request))
    assert ann.ok("POST", f"{channel}/start")["round"]["board"]["tiles"] == padded("B I R D")


def test_giving_a_waiting_channel_a_countdown_starts_it(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(rules={"start_seconds": None})
    ann.join(channel)
    assert ann.ok("PATCH", channel, {"rules": {"start_seconds": 5}})["remaining_ms"] == 5000
    world.advance(5)
    assert world.phase(channel) == "playing"


def test_a_bad_change_changes_nothing(world):
    channel, ann = world.playing("Ann")
    before = ann.get(channel)
    for bad in (
        {"rules": {"round_seconds": None}},
        {"host": "nobody"},
        {"house_players": ["genius"]},
    ):
        assert ann.problem("PATCH", channel, {"name": "New", **bad}) == (422, "invalid")
    assert ann.get(channel) == before


def test_a_removed_player_cannot_come_back(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    bob.enter(channel, "trap")
    for _ in "12":
        ann.ok("DELETE", f"{channel}/players/{bob.id}")
    (left,) = [event["data"] for event in ann.events(channel) if event["type"] == "player_left"]
    assert (left["player"]["id"], left["reason"]) == (bob.id, "removed")
    assert bob.problem("PUT", f"{channel}/players/me") == (403, "removed")
    assert bob.problem("POST", f"{channel}/rounds/1/words", {"words": []}) == (403, "removed")
    assert ann.problem("DELETE", f"{channel}/players/nobody") == (404, "not_found")
    world.next_phase(channel)
    assert by_name(ann.results(channel)) == {"Ann": 0}
    assert bob.problem("PUT", f"{channel}/rounds/1/votes/x", {"accept": True}) == (403, "removed")


def test_a_locked_channel_refuses_newcomers_alone(world):
    teacher, ann, bob = world.players("Teacher", "Ann", "Bob")
    channel = teacher.channel()
    ann.join(channel)
    assert teacher.ok("PATCH", channel, {"locked": True})["locked"]
    ann.leave(channel)
    assert bob.problem("PUT", f"{channel}/players/me") == (403, "channel_locked")
    ann.join(channel)
    teacher.join(channel)
    teacher.ok("PATCH", channel, {"locked": False})
    assert len(bob.join(channel)["players"]) == 3


def test_the_role_can_be_handed_to_someone_with_no_seat(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel(private=True)
    assert ann.ok("PATCH", channel, {"host": bob.id})["host"] == bob.id
    assert ann.problem("PATCH", channel, {}) == (403, "forbidden")
    assert [len(each.get("/v1/channels?mine=true")["items"]) for each in (ann, bob)] == [0, 1]


def test_a_reset_in_the_review_is_not_undone_by_a_vote(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "solar", "tarpo")
    world.next_phase(channel)
    ann.ok("DELETE", f"{channel}/totals")
    bob.ok("PUT", f"{channel}/rounds/1/votes/tarpo", {"accept": True})
    assert by_name(ann.get(channel), "total_points") == {"Ann": 0, "Bob": 0}


def test_a_reset_is_not_undone_by_a_scorer_that_read_the_old_totals(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "solar")
    world.next_round(channel)
    ann.enter(channel, "trap", number=2)
    world.absent = {"scorer"}
    world.next_phase(channel)
    slow = pending_round(world.store, room_of(channel))
    ann.ok("DELETE", f"{channel}/totals")
    assert not committing.commit(world.store, slow, slow.round(), build_results(slow.round(), ()))
    world.absent = set()
    world.settle()
    assert by_name(ann.get(channel), "total_points") == {"Ann": 1}


@pytest.mark.no_limits
def test_closing_a_channel_tells_its_listeners_and_leaves_only_that(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    cursor = ann.get(channel)["cursor"]
    ann.ok("DELETE", channel)
    assert kinds(ann.events(channel, cursor)) == ["channel_closed"]
    assert ann.problem("POST", f"{channel}/rounds/1/words", {"words": []}) == (404, "not_found")
    world.advance(600)
    left = [name for name in world.stored_keys() if room_of(channel) in name]
    assert left == [f"quince:{room_of(channel)}:events"]
