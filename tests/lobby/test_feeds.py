"""A lobby's one subscription, when a log is not what it was."""

from quince.live.core.keys import WAKE, channel_room, key
from tests.support.api import kinds


def listen(world, channel):
    channel_id = channel.rpartition("/")[2]
    hub = world.apps[0].extensions["quince"].hub
    return channel_room(channel_id), hub.listening(channel_id, 3)


def test_a_listener_who_is_ahead_of_the_log_after_a_failover_begins_again(world):
    channel, ann = world.playing("Ann")
    room, listening = listen(world, channel)
    with listening as feed:
        world.store.call("XDEL", key("events", room=room), "3-0")
        world.store.call("HSET", key("room", room=room), "cursor", 2)
        world.store.call("PUBLISH", WAKE, room)
        assert feed.wait(3, 60) is None
    (snapshot,) = ann.events(channel, after=3)
    assert (snapshot["type"], snapshot["id"]) == ("snapshot", "2")


def test_an_event_that_cannot_be_read_is_logged_and_silences_no_other_channel(world, caplog):
    (broken, _), (sound, ann) = world.playing("Bob"), world.playing("Ann")
    room, listening = listen(world, broken)
    with listening as feed:
        world.store.call("XADD", key("events", room=room), "4-0", "no", "type")
        world.store.call("PUBLISH", WAKE, room)
        assert feed.wait(3, 60) is None
    assert "reading events failed" in caplog.text
    with listen(world, sound)[1] as feed:
        ann.leave(sound)
        assert kinds(notice.document() for notice in feed.wait(3, 60))[0] == "player_left"
