import pytest

from quince import jobs
from quince.live.core.keys import channel_room
from tests.support.api import BOARD_A, by_name, kinds
from tests.support.world import DAY


def test_a_channel_runs_through_its_phases_round_after_round(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(boards=[])
    assert world.phase(channel) == "idle"
    waiting = ann.join(channel)
    assert (waiting["phase"], waiting["remaining_ms"], waiting["round"]) == (
        "waiting",
        10_000,
        None,
    )

    world.advance(9.999)
    assert world.phase(channel) == "waiting"
    world.advance(0.001)
    first = ann.get(channel)
    assert (first["phase"], first["remaining_ms"], first["round"]["number"]) == (
        "playing",
        180_000,
        1,
    )
    world.advance(180.499)
    assert world.phase(channel) == "playing"
    world.advance(0.001)
    review = ann.get(channel)
    assert (review["phase"], review["remaining_ms"]) == ("review", 30_000)
    world.advance(30)
    second = ann.get(channel)["round"]
    assert second["number"] == 2
    assert second["board"] != first["round"]["board"]
    assert kinds(ann.events(channel)) == [
        "player_joined",
        "countdown_started",
        "round_started",
        "round_ended",
        "results_ready",
        "round_started",
    ]


def test_a_newcomer_watches_and_plays_from_the_next_round(world):
    channel, _ = world.playing("Ann")
    (bob,) = world.players("Bob")
    words = {"words": ["trap"]}
    assert bob.problem("POST", f"{channel}/rounds/1/words", words) == (403, "not_joined")
    assert bob.join(channel)["me"] == {"joined": True, "playing": False, "words": []}
    assert bob.problem("POST", f"{channel}/rounds/1/words", words) == (403, "not_in_round")
    world.next_round(channel)
    assert list(by_name(bob.results(channel))) == ["Ann"]
    assert bob.enter(channel, "trap", number=2) == ["accepted"]


def test_late_join_lets_a_newcomer_play_at_once(world):
    channel, _ = world.playing("Ann", late_join=True)
    (bob,) = world.players("Bob")
    assert bob.join(channel)["me"]["playing"]
    bob.enter(channel, "solar")
    world.next_phase(channel)
    assert by_name(bob.results(channel)) == {"Bob": 2, "Ann": 0}


def test_a_leaver_keeps_their_words_and_finds_their_total_on_return(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "trap", "solar")
    bob.enter(channel, "trap")
    ann.leave(channel)
    assert ann.problem("POST", f"{channel}/rounds/1/words", {"words": []}) == (403, "not_joined")
    world.next_phase(channel)
    assert by_name(bob.results(channel)) == {"Ann": 2, "Bob": 0}
    assert by_name(ann.join(channel), "total_points") == {"Ann": 2, "Bob": 0}


def test_someone_who_leaves_and_comes_back_plays_on_in_the_same_round(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    ann.leave(channel)
    ann.join(channel)
    assert ann.enter(channel, "trap", "solar") == ["duplicate", "accepted"]


def test_an_empty_channel_finishes_its_round_and_goes_idle(world):
    channel, ann = world.playing("Ann")
    ann.leave(channel)
    world.next_round(channel)
    assert world.phase(channel) == "idle"
    assert kinds(ann.events(channel))[-2:] == ["results_ready", "channel_idle"]
    ann.join(channel)
    world.next_phase(channel)
    assert ann.get(channel)["round"]["number"] == 2


def test_a_countdown_stops_when_everyone_leaves(world):
    (ann,) = world.players("Ann")
    channel = ann.channel()
    ann.join(channel)
    ann.leave(channel)
    assert world.phase(channel) == "idle"
    world.advance(60)
    assert "round_started" not in kinds(ann.events(channel))


def test_a_seat_lapses_after_two_whole_silent_rounds(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    bob.enter(channel, "trap")
    for seated in (["Ann", "Bob"], ["Ann", "Bob"], ["Ann"]):
        ann.get(f"{channel}/rounds")
        world.next_round(channel)
        assert list(by_name(world.anyone.get(channel), "id")) == seated
    (left,) = [event["data"] for event in ann.events(channel) if event["type"] == "player_left"]
    assert (left["player"]["id"], left["reason"]) == (bob.id, "lapsed")


def test_joining_and_leaving_twice_change_nothing(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel()
    for step in (ann.join, ann.join, bob.join, bob.leave, bob.leave):
        step(channel)
    assert kinds(ann.events(channel)) == [
        "player_joined",
        "countdown_started",
        "player_joined",
        "player_left",
    ]


def test_a_full_channel_refuses_until_a_seat_is_free(world):
    channel, ann = world.playing("Ann", max_players=1)
    (bob,) = world.players("Bob")
    assert bob.problem("PUT", f"{channel}/players/me") == (409, "channel_full")
    ann.join(channel)
    ann.leave(channel)
    assert bob.join(channel)["me"]["joined"]


def test_written_boards_come_in_turn_and_bring_their_size(world):
    small = list("abcdefghi")
    channel, ann = world.playing("Ann", boards=[BOARD_A, small])
    played = []
    for _ in range(3):
        state = ann.get(channel)
        round_ = state["round"]
        played.append(
            (round_["board"]["tiles"][0], round_["rules"]["size"], state["rules"]["size"])
        )
        world.next_round(channel)
    assert played == [("QU", 4, 3), ("A", 3, 4), ("QU", 4, 3)]


@pytest.mark.no_limits
def test_an_unused_channel_with_no_host_goes_after_thirty_days_and_leaves_nothing(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    ann.leave(channel)
    world.next_round(channel)
    ann.ok("DELETE", "/v1/me")
    ann = world.anyone
    world.live_through(29)
    world.advance(DAY - 1)
    assert world.phase(channel) == "idle"
    world.advance(1)
    assert ann.problem("GET", channel) == (404, "not_found")
    assert len(ann.get("/v1/channels?language=en")["items"]) == 3
    (log,) = [name for name in world.stored_keys() if channel.rpartition("/")[2] in name]
    assert 0 < world.store.call("TTL", log) <= 60


def test_a_board_that_a_channel_waits_for_is_dealt_before_those_for_later_rounds(world):
    ann = world.anyone.player("Ann")
    playing, waiting = ann.channel(), ann.channel()
    ann.join(playing)
    world.settle()
    world.absent = {"solver"}
    world.next_phase(playing)
    ann.join(waiting)
    world.settle()
    rooms = [job.args[0] for job in jobs.open_queue(world.store, "solver").jobs]
    assert rooms == [channel_room(path.rpartition("/")[2]) for path in (waiting, playing)]
