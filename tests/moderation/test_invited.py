"""Who gets into an invited server, and how far."""

import pytest

from quince.errors import DatabaseAwayError
from quince.live.channels.codes import WRONG_GUESSES
from quince.server import Server
from tests.support.admins import invitation, make_admin, quince, reason
from tests.support.api import Client, id_of
from tests.support.groups import by_card, group_of, with_account
from tests.support.world import DAY

GROUP = {"name": "Larks", "kind": "club"}


def arrive(stranger, code, name="Zed", key=None):
    headers = {"Idempotency-Key": key} if key else None
    return stranger.request("POST", "/v1/players", {"name": name, "invitation": code}, headers)


def at(lobby, player):
    return Client(lobby.send, player.token, player.id)


def assert_only_visits(player):
    assert reason(player, "POST", "/v1/groups", GROUP) == "not_invited"
    assert reason(player, "POST", "/v1/channels", {"name": "Mine"}) == "not_invited"
    for path in ("/v1/channels/euclidian", "/v1/leaderboard", "/v1/profiles/anybody"):
        assert reason(player, "GET", path) == "not_invited"
    assert not player.get("/v1/me")["invited"]


def test_the_operators_invitation_works_once_within_14_days(world, stranger):
    assert stranger.problem("POST", "/v1/players", {"name": "Zed"}) == (403, "invitation_needed")
    printed = quince(world, "invite", QUINCE_PUBLIC_URL="https://school.example/quince")
    code, late = printed.stdout.strip(), invitation(world)
    assert printed.stderr == f"https://school.example/quince/#/invite/{code}\n"
    world.move(14 * DAY - 1)
    assert arrive(stranger, code, name=" ").status == 422
    teacher = stranger.player("Teacher", invitation=code.upper().replace("-", " "))
    teacher.ok("POST", "/v1/groups", GROUP)
    teacher.join(teacher.channel())
    teacher.join("/v1/channels/euclidian")
    assert arrive(stranger, code).problem == (403, "invitation_needed")
    world.move(1)
    assert arrive(stranger, late).json["reason"] == "bad_invitation"


def test_a_new_player_whose_reply_was_lost_can_ask_again_until_their_token_is_used(world, stranger):
    code = invitation(world)
    lost = arrive(stranger, code, key="k").json
    for name, key in [("Zed", None), ("Zed", "another"), ("Somebody else", "k")]:
        assert arrive(stranger, code, name, key).json["reason"] == "bad_invitation"
    again = arrive(stranger, code, key="k").json
    assert Client(stranger.send, lost["token"]).problem("GET", "/v1/me") == (401, "unauthorized")
    zed = Client(stranger.send, again["token"])
    assert (zed.get("/v1/me")["id"], again["invited"]) == (lost["id"], True)
    assert arrive(stranger, code, key="k").json["reason"] == "bad_invitation"
    zed.ok("DELETE", "/v1/me/sessions/current")
    assert arrive(stranger, code, key="k").json["reason"] == "bad_invitation"


def test_a_lost_reply_leaves_no_spare_member_in_a_group(stranger, teacher):
    group = group_of(teacher)
    code = teacher.ok("POST", f"{group}/invitation")["code"]
    assert [arrive(stranger, code, key="k").status for _ in range(2)] == [201, 201]
    assert [it["name"] for it in teacher.get(f"{group}/members")["items"]].count("Zed") == 1


def test_an_invitation_outlasts_a_database_that_commits_it_too_late(world, stranger, monkeypatch):
    code, write = invitation(world), Server.write

    def time_out(*args):
        write(*args)
        raise DatabaseAwayError("The database does not answer in time.", "archive_away")

    with monkeypatch.context() as patch:
        patch.setattr(Server, "write", time_out)
        assert arrive(stranger, code, key="k").status == 503
    assert arrive(stranger, code, key="k").json["invited"]


def test_a_withdrawn_invitation_does_not_work_again(world, stranger, admin):
    code = invitation(world)
    zed = stranger.player("Zed", invitation=code)
    admin.ok("PATCH", f"/v1/admin/players/{zed.id}", {"invited": False})
    assert reason(zed, "PUT", "/v1/me/invitation", {"invitation": code}) == "bad_invitation"
    assert_only_visits(zed)


def test_a_code_admits_to_its_channel_and_solo_play_and_an_account_changes_nothing(
    world, stranger, teacher
):
    channel, other = teacher.channel(), teacher.channel(name="Other")
    teacher.finish(teacher.game())
    guest = stranger.player("Gus", invitation=teacher.ok("POST", f"{channel}/code")["code"])
    guest.join(channel)
    guest.finish(guest.game())
    assert [it["id"] for it in guest.get("/v1/channels")["items"]] == [id_of(channel)]
    assert [it["id"] for it in guest.get("/v1/high-scores")["items"]] == [guest.id]
    assert len(teacher.get("/v1/high-scores")["items"]) == 2
    assert_only_visits(with_account(guest, "gus"))

    guest.get(f"/v1/codes/{teacher.ok('POST', f'{other}/code')['code']}")
    guest.join(other)
    body = {"invitation": invitation(world)}
    assert [guest.ok("PUT", "/v1/me/invitation", body)["invited"] for _ in range(2)] == [True] * 2
    guest.ok("POST", "/v1/groups", GROUP)
    assert arrive(stranger, body["invitation"]).status == 403


def test_a_groups_invitation_and_its_cards_admit_to_that_group(stranger, teacher):
    group = group_of(teacher)
    channel = teacher.channel(group=id_of(group))
    member = stranger.player("Mo", invitation=teacher.get(group)["invitation"].upper())
    [card] = teacher.ok("POST", f"{group}/members", {"names": ["Pia"]})["items"]
    for player in (member, by_card(stranger, card["card"])):
        player.join(channel)
    assert_only_visits(member)
    assert (
        stranger.request("GET", member.get(group)["calendar_url"].split("localhost")[1]).status
        == 200
    )
    # The code on a class's wall is no way in.
    assert arrive(stranger, teacher.ok("POST", f"{channel}/code")["code"]).status == 403
    teacher.ok("PATCH", f"{group}/members/{member.id}", {"role": "owner"})
    member.channel(group=id_of(group))


def test_an_open_servers_accounts_count_as_invited_and_its_guests_keep_their_own(world, stranger):
    ann, gus = world.players("Ann", "Gus")
    with_account(ann, "ann")
    group, hosted, joined = group_of(gus), gus.channel(), ann.channel()
    for channel in (joined, "/v1/channels/euclidian"):
        gus.join(channel)
    ann, gus = at(stranger, ann), at(stranger, gus)
    ann.ok("POST", "/v1/groups", GROUP)
    for path in (group, hosted, joined, gus.game()):
        gus.get(path)
    assert_only_visits(gus)
    assert_only_visits(with_account(gus, "gus"))


def test_wrong_invitations_count_as_wrong_codes(world, stranger, teacher):
    right = invitation(world)
    for count in range(WRONG_GUESSES.burst):
        assert arrive(stranger, "BCDFGH" if count % 2 else "0000-1111-2222").status == 403
    assert arrive(stranger, right).status == 429
    assert teacher.request("GET", "/v1/codes/BCDFGH").status == 429
    world.move(10)
    assert arrive(stranger, right).status == 201


def test_a_guest_comes_by_a_code_and_plays_while_the_database_is_away(world, stranger, teacher):
    make_admin(world, teacher).ok("PATCH", "/v1/server", {"name": "Hill School"})
    channel = teacher.channel(rules={"start_seconds": 0})
    code, unused = teacher.ok("POST", f"{channel}/code")["code"], invitation(world)
    world.absent.add("archivist")
    cut_off = world.lobby(access="invited", database_url="postgresql://nobody@127.0.0.1:1/none")
    assert cut_off.get("/v1/server")["name"] == "Hill School"
    assert arrive(cut_off, unused).status == 503
    guest = cut_off.player("Gus", invitation=code)
    guest.join(channel)
    world.settle()
    assert guest.enter(channel, "trap") == ["accepted"]
    assert arrive(stranger, unused).status == 201


@pytest.mark.parametrize("lost", ["session", "invitation"])
def test_even_a_public_channels_stream_ends_with_its_readers_right(world, admin, teacher, lost):
    headers = {"Accept": "text/event-stream", "Authorization": f"Bearer {teacher.token}"}
    with (
        world.apps[-1].test_client().get("/v1/channels/euclidian/events", headers=headers) as reply
    ):
        pieces = filter(None, reply.response)
        assert b"event: snapshot" in next(pieces)
        if lost == "session":
            teacher.ok("DELETE", "/v1/me/sessions/current")
        else:
            admin.ok("PATCH", f"/v1/admin/players/{teacher.id}", {"invited": False})
        assert next(pieces, None) is None


@pytest.mark.parametrize("kind", ["channel", "code"])
def test_a_links_preview_tells_a_stranger_nothing(world, stranger, teacher, kind):
    channel = teacher.channel(name="Secret")
    name = id_of(channel) if kind == "channel" else teacher.ok("POST", f"{channel}/code")["code"]
    assert b"Secret" in world.anyone.request("GET", f"/{kind}/{name}").body
    assert b"Secret" not in stranger.request("GET", f"/{kind}/{name}").body
