from concurrent.futures import ThreadPoolExecutor

from tests.support.api import kinds
from tests.support.processes import wait_for


def test_with_no_cursor_the_first_event_is_a_snapshot(world):
    channel, ann = world.playing("Ann")
    batch = ann.get(f"{channel}/events")
    (snapshot,) = batch["events"]
    assert (snapshot["type"], snapshot["data"]) == ("snapshot", ann.get(channel))
    assert snapshot["id"] == batch["cursor"] == snapshot["data"]["cursor"]
    assert ann.get(f"{channel}/events?after={batch['cursor']}") == batch | {"events": []}


def test_a_cursor_that_the_log_does_not_reach_gives_a_snapshot(world):
    channel, ann = world.playing("Ann")
    log = f"quince:channel:{channel.rpartition('/')[2]}:events"
    world.store.call("XTRIM", log, "MAXLEN", 1)
    assert kinds(ann.events(channel, after=2)) == ["round_started"]
    assert kinds(ann.events(channel, after=1)) == ["snapshot"]
    assert kinds(ann.events(channel, after=4)) == ["snapshot"]


def test_a_replayed_event_tells_the_time_left_now(world):
    channel, ann = world.playing("Ann")
    world.advance(100)
    _, countdown, started = ann.events(channel)
    assert countdown["data"]["remaining_ms"] == 0
    # The server's clock is weeks from this machine's, so only a duration can be right.
    assert 70_000 < started["data"]["remaining_ms"] <= 80_000
    assert started["data"]["ends_at"] == "2027-01-15T12:03:10.000Z"


def test_a_long_poll_wakes_for_an_event_and_leaves_nothing_behind(world):
    channel, ann = world.playing("Ann")
    (bob,) = world.players("Bob")
    feeds = world.apps[0].extensions["quince"].hub._feeds
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(ann.get, f"{channel}/events?after=3&wait=30")
        wait_for(lambda: feeds, "the poll to wait")
        bob.join(channel)
        batch = poll.result()
    assert (kinds(batch["events"]), batch["cursor"]) == (["player_joined"], "4")
    assert ann.get(f"{channel}/events?after=4&wait=0.05") == {"events": [], "cursor": "4"}
    assert not feeds
