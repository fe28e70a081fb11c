"""Making a group, joining it, leaving it, and who owns it."""

import pytest

from quince.groups import membership
from quince.people.deleting import delete_player
from tests.support.api import by_name, id_of
from tests.support.groups import class_of, column, contest_in, group_of, play, with_account


@pytest.fixture
def club(world):
    ann, bob, cy = world.players("Ann", "Bob", "Cy")
    return group_of(ann, bob, cy), ann, bob, cy


def test_its_maker_owns_it_and_a_repeat_of_the_request_makes_no_second(world):
    (ann,) = world.players("Ann")
    body = {"name": "Larks", "kind": "friends", "time_zone": "Asia/Tokyo"}
    assert not ann.get("/v1/me")["in_groups"]
    first, again = (ann.ok("POST", "/v1/groups", body, {"Idempotency-Key": "k"}) for _ in "12")
    assert first == again
    assert ann.get("/v1/me")["in_groups"]
    assert (first["role"], first["member_count"], first["language"]) == ("owner", 1, "en")
    assert ann.get("/v1/groups")["items"] == [first]
    assert len(ann.get(f"/v1/groups/{first['id']}/contests?state=open")["items"]) == 1


def test_a_class_needs_an_account_and_a_group_a_real_time_zone(world):
    (ann,) = world.players("Ann")
    body = {"name": "4b", "kind": "class"}
    refused = ann.request("POST", "/v1/groups", body)
    assert (refused.status, refused.json["reason"]) == (403, "needs_account")
    with_account(ann, "ann")
    reply = ann.request("POST", "/v1/groups", body | {"time_zone": "../../etc/passwd"})
    assert (reply.status, list(reply.json["errors"])) == (422, ["time_zone"])
    assert ann.ok("POST", "/v1/groups", body)["family_safe"]


def test_a_new_invitation_ends_the_old_one_and_joining_again_changes_nothing(world, club):
    group, ann, bob, _ = club
    (dee,) = world.players("Dee")
    old, new = ann.get(group)["invitation"], ann.ok("POST", f"{group}/invitation")["code"]
    assert bob.get(group)["invitation"] is None
    assert dee.problem("PUT", f"{group}/members/me", {"invitation": old}) == (404, "not_found")
    for code in (new.lower(), old):
        assert dee.ok("PUT", f"{group}/members/me", {"invitation": code})["member_count"] == 4


def test_a_full_group_says_so(world, club, monkeypatch):
    group, ann, *_ = club
    monkeypatch.setattr(membership, "MOST_MEMBERS", 4)
    dee, eve = world.players("Dee", "Eve")
    joining = ("PUT", f"{group}/members/me", {"invitation": ann.get(group)["invitation"]})
    assert ann.problem("POST", f"{group}/members", {"names": ["A", "B"]}) == (409, "group_full")
    dee.ok(*joining)
    refusal = eve.request(*joining).json
    assert (refusal["code"], refusal["values"]) == ("group_full", {"most": 4})
    assert len(ann.get(f"{group}/members")["items"]) == 4


def test_a_name_in_a_group_is_seen_only_there(world, club):
    group, ann, bob, _ = club
    ann.ok("PATCH", f"{group}/members/{bob.id}", {"name": "Uncle Robert"})
    contest = contest_in(world, ann, group, hours=1)
    play(bob, contest, "trap")
    ours, other = ann.channel(group=id_of(group)), ann.channel()
    for channel in (ours, other):
        bob.join(channel)
    assert [each["name"] for each in ann.get(ours)["players"]] == ["Uncle Robert"]
    assert [each["name"] for each in ann.get(other)["players"]] == ["Bob"]
    world.advance(3600)
    assert by_name(ann.get(f"{contest}/results")) == {"Uncle Robert": 1}
    assert column(ann.get(f"{group}/standings"), "points")["Uncle Robert"] == 1
    assert bob.get("/v1/me")["name"] == "Bob"


def test_a_member_changes_their_own_name_and_nothing_else(club):
    group, ann, bob, cy = club
    assert bob.ok("PATCH", f"{group}/members/me", {"name": "Bobby"})["name"] == "Bobby"
    for who, change in ((cy.id, {"name": "X"}), ("me", {"role": "owner"})):
        assert bob.problem("PATCH", f"{group}/members/{who}", change) == (403, "forbidden")
    assert bob.problem("DELETE", f"{group}/members/{cy.id}") == (403, "forbidden")
    assert column(ann.get(f"{group}/members"), "role") == {
        "Ann": "owner",
        "Bobby": "member",
        "Cy": "member",
    }


def test_the_last_owner_hands_over_before_going(club):
    group, ann, bob, _ = club
    for method, path, body in (
        ("DELETE", f"{group}/members/me", None),
        ("PATCH", f"{group}/members/me", {"role": "member"}),
        ("DELETE", "/v1/me", None),
    ):
        assert ann.problem(method, path, body) == (409, "last_owner")
    ann.ok("PATCH", f"{group}/members/{bob.id}", {"role": "owner"})
    ann.ok("DELETE", "/v1/me")
    assert column(bob.get(f"{group}/members"), "role") == {"Bob": "owner", "Cy": "member"}


def test_every_owner_hosts_its_channels_for_as_long_as_they_own_it(world, club):
    group, ann, bob, cy = club
    channel = ann.channel(group=id_of(group))
    assert bob.problem("PATCH", channel, {"name": "Mine"}) == (403, "forbidden")
    assert bob.problem("POST", "/v1/channels", {"name": "X", "group": id_of(group)})[0] == 403
    ann.ok("PATCH", f"{group}/members/{bob.id}", {"role": "owner"})
    assert bob.ok("PATCH", channel, {"name": "Mine"})["hosting"]
    bob.ok("PATCH", f"{group}/members/{ann.id}", {"role": "member"})
    assert ann.problem("PATCH", channel, {"name": "No"}) == (403, "forbidden")
    ann.ok("DELETE", "/v1/me")
    world.live_through(40)
    listed = cy.get(f"/v1/channels?group={id_of(group)}")["items"]
    assert [each["name"] for each in listed] == ["Mine"]


def test_one_who_is_removed_loses_their_seat_and_keeps_their_own_history(world, club):
    group, ann, bob, _ = club
    contest = contest_in(world, ann, group, hours=1)
    game = play(bob, contest, "trap")
    world.advance(3600)
    channel = ann.channel(group=id_of(group))
    bob.join(channel)
    ann.ok("DELETE", f"{group}/members/{bob.id}")
    assert ann.get(channel)["players"] == []
    assert bob.problem("GET", channel) == (404, "not_found")
    assert by_name(bob.get(f"{game}/results")) == {"Bob": 1}
    assert "Bob" not in column(ann.get(f"{group}/standings"), "points")


def test_a_removal_ends_the_invitation_even_for_a_new_guest_but_leaving_does_not(world, club):
    group, ann, bob, cy = club
    seat, old = f"{group}/members/me", {"invitation": ann.get(group)["invitation"]}
    cy.ok("DELETE", seat)
    cy.ok("PUT", seat, old)
    ann.ok("DELETE", f"{group}/members/{bob.id}")
    for each in (bob, world.anyone.player("Bob again")):
        assert each.request("PUT", seat, old).json["reason"] == "wrong_invitation"
        assert each.problem("GET", group) == (404, "not_found")
    bob.ok("PUT", seat, {"invitation": ann.ok("POST", f"{group}/invitation")["code"]})


def test_deleting_a_pupil_leaves_the_invitation_that_went_to_a_colleague(world):
    school, teacher, pupil = class_of(world, "Pia")
    code = teacher.ok("POST", f"{school}/invitation")["code"]
    teacher.ok("DELETE", f"{school}/members/{pupil.id}")
    world.anyone.player("Tom").ok("PUT", f"{school}/members/me", {"invitation": code})
    assert [each["name"] for each in teacher.get(f"{school}/members")["items"]][1:] == ["Tom"]


def test_a_group_whose_owner_the_operator_removes_passes_on_but_a_class_goes(world, club):
    group, ann, bob, _ = club
    school, teacher, pupil = class_of(world, "Pia")
    for owner in (ann, teacher):
        delete_player(world.store, owner.id)
    world.settle()
    world.settle()
    assert bob.get(group)["role"] == "owner"
    assert pupil.problem("GET", school) == (401, "unauthorized")


@pytest.mark.no_limits
def test_deleting_a_group_leaves_nothing_of_it(world):
    group, teacher, pupil = class_of(world, "Pia")
    channel = teacher.channel(group=id_of(group))
    pupil.join(channel)
    play(pupil, contest := contest_in(world, teacher, group), "trap")
    teacher.ok("DELETE", group)
    world.settle()
    assert pupil.problem("GET", "/v1/me") == (401, "unauthorized")
    assert world.anyone.problem("POST", "/v1/sessions", {"card": pupil.card})[0] == 401
    for path in (group, contest, channel):
        assert teacher.problem("GET", path) == (404, "not_found")
    assert [it for it in world.stored_keys() if "group" in it or pupil.id in it] == []


def test_an_export_has_ones_groups_and_nobody_elses_name(world, club):
    group, _, bob, _ = club
    bob.ok("PATCH", f"{group}/members/me", {"name": "Bobby"})
    reply = bob.request("GET", "/v1/me/export")
    assert [each["name"] for each in reply.json["groups"]] == ["Larks"]
    assert b"Bobby" in reply.body
    assert b"Ann" not in reply.body
