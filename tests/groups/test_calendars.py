from datetime import UTC, datetime
from urllib.parse import urlsplit

from icalendar import Calendar

from tests.support.groups import contest_in, group_of
from tests.support.world import DAY

NAME = "Cup; final, \\ BEGIN:VEVENT"


def events(world, path):
    found = Calendar.from_ical(world.anyone.request("GET", path).body).walk("VEVENT")
    return sorted(found, key=lambda each: each.decoded("dtend"))


def test_a_calendar_needs_no_token_keeps_each_event_and_ends_with_the_membership(world):
    ann, bob = world.players("Ann", "Bob")
    group = group_of(ann, bob, time_zone="Europe/Berlin")
    contest_in(world, ann, group, hours=6, repeat="weekly", name=NAME)
    path = urlsplit(bob.get(group)["calendar_url"]).path
    before = events(world, path)
    assert str(before[0]["summary"]) == f"{NAME} (Larks)"
    assert before[1].decoded("dtend") == datetime(2027, 1, 22, 18, tzinfo=UTC)
    assert all(each.walk("VALARM") for each in before)

    world.advance(8 * DAY)
    ends = {each["uid"]: each.decoded("dtend") for each in events(world, path)}
    assert len(ends) == len(events(world, path)) > len(before)
    assert all(ends[each["uid"]] == each.decoded("dtend") for each in before)

    bob.ok("DELETE", f"{group}/members/me")
    assert world.anyone.problem("GET", path) == (404, "not_found")
    assert events(world, urlsplit(ann.get(group)["calendar_url"]).path)
