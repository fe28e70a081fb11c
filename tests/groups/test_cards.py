"""Managed players and their cards."""

import pytest

from tests.support.api import BOARD_A, id_of
from tests.support.groups import by_card, class_of, column, contest_in, group_of, play, with_account


@pytest.fixture
def school(world):
    return class_of(world, "Pia", "Max")


def test_a_card_signs_in_on_any_device_however_it_is_typed_and_years_later(world, school):
    group, teacher, pia, _ = school
    assert len(pia.card) == 10
    at_home = by_card(world.anyone, f" {pia.card[:5]}-{pia.card[5:].lower()}")
    assert at_home.get("/v1/me") == pia.get("/v1/me")
    assert at_home.get("/v1/me")["managed"]
    for _ in range(8):
        world.advance(100 * 86_400)
        teacher.get(group)
    assert by_card(world.anyone, pia.card).id == pia.id


def test_a_repeated_request_gives_the_same_pupils_with_cards_that_work(world, school):
    group, teacher, *_ = school
    asking = ("POST", f"{group}/members", {"names": ["Sam", "Sam"]}, {"Idempotency-Key": "k"})
    lost, again = (teacher.ok(*asking)["items"] for _ in "12")
    assert [it["id"] for it in lost] == [by_card(world.anyone, it["card"]).id for it in again]
    assert teacher.get(group)["member_count"] == 5


def test_one_bad_name_is_pointed_out_and_makes_nobody(school):
    group, teacher, *_ = school
    reply = teacher.request("POST", f"{group}/members", {"names": ["Sam", "fuck"]})
    assert (reply.status, [each[:9] for each in reply.json["errors"]["names"]]) == (
        422,
        ["1: Holds "],
    )
    assert teacher.get(group)["member_count"] == 3


def test_a_new_card_ends_the_old_one_and_its_sessions(world, school):
    group, teacher, pia, other = school
    card = teacher.ok("POST", f"{group}/members/{pia.id}/card")["card"]
    assert pia.problem("GET", "/v1/me") == (401, "unauthorized")
    assert world.anyone.problem("POST", "/v1/sessions", {"card": pia.card})[0] == 401
    assert by_card(world.anyone, card).id == pia.id
    assert other.problem("POST", f"{group}/members/{pia.id}/card") == (403, "forbidden")
    assert teacher.problem("POST", f"{group}/members/{teacher.id}/card") == (403, "forbidden")


def test_guessing_is_limited_but_a_whole_class_signs_in_at_one_address(world):
    _, _, *pupils = class_of(world, *(f"Pupil {n}" for n in range(60)))
    assert len({each.id for each in pupils}) == 60
    guesses = [
        world.anyone.problem("POST", "/v1/sessions", {"card": f"{n:010}"}) for n in range(151)
    ]
    assert (guesses[0][0], guesses[-1][0]) == (401, 429)


def test_a_pupil_moves_to_next_years_class_with_their_card_and_history(world, school):
    group, teacher, pia, _ = school
    play(pia, contest_in(world, teacher, group, hours=1), "trap")
    world.advance(3600)
    next_year, foreign = group_of(teacher, kind="class"), group_of(*world.players("Zed"))
    moving = ("PATCH", f"{group}/members/{pia.id}")
    assert teacher.problem(*moving, {"group": id_of(foreign)}) == (422, "invalid")
    teacher.ok(*moving, {"group": id_of(next_year)})
    pia = by_card(world.anyone, pia.card)
    assert [each["id"] for each in pia.get("/v1/groups")["items"]] == [id_of(next_year)]
    assert pia.problem("GET", group) == (404, "not_found")
    assert len(pia.get("/v1/me/history")["items"]) == 1


def test_removing_a_pupil_deletes_them_and_their_name(world, school):
    group, teacher, pia, other = school
    contest = contest_in(world, teacher, group)
    for pupil in (pia, other):
        play(pupil, contest, "trap")
    world.settle()
    teacher.ok("DELETE", f"{group}/members/{pia.id}")
    assert pia.problem("GET", "/v1/me") == (401, "unauthorized")
    assert world.anyone.problem("POST", "/v1/sessions", {"card": pia.card})[0] == 401
    assert b"Pia" not in teacher.request("GET", f"{contest}/results").body


def test_the_teacher_renames_a_pupil_and_makes_no_pupil_an_owner(school):
    group, teacher, pia, _ = school
    teacher.ok("PATCH", f"{group}/members/{pia.id}", {"name": "Pia B"})
    assert pia.get("/v1/me")["name"] == "Pia B"
    assert "Pia B" in column(teacher.get(f"{group}/members"), "id")
    assert teacher.problem("PATCH", f"{group}/members/{pia.id}", {"role": "owner"})[0] == 422


def test_a_pupil_meets_nobody_outside_and_cannot_change_who_they_are(world, school):
    group, _, pia, _ = school
    zed = with_account(world.anyone.player("Zed"), "zed")
    other = group_of(zed)
    theirs, own = zed.game(), pia.game()
    zed.finish(theirs)
    pia.finish(own)
    challenge = zed.ok("POST", f"{theirs}/challenge")["id"]
    channel = zed.channel()
    for method, path, body in (
        ("DELETE", f"{group}/members/me", None),
        ("PATCH", f"{group}/members/me", {"name": "Boss"}),
        ("PUT", f"{other}/members/me", {"invitation": zed.get(other)["invitation"]}),
        ("POST", "/v1/groups", {"name": "Mine", "kind": "friends"}),
        ("GET", channel, None),
        ("PUT", f"{channel}/players/me", None),
        ("PUT", "/v1/channels/bots/players/me", None),
        ("POST", "/v1/channels", {"name": "Mine"}),
        ("POST", f"{own}/challenge", None),
        ("GET", f"/v1/challenges/{challenge}", None),
        ("POST", "/v1/games", {"challenge": challenge}),
        ("PUT", "/v1/me/account", {"username": "pia", "password": "correct horse"}),
        ("POST", "/v1/me/device-codes", None),
        ("PATCH", "/v1/me", {"name": "Boss"}),
        ("POST", "/v1/games", {"name": "Boss"}),
        ("DELETE", "/v1/me", None),
        ("GET", "/v1/profiles/zed", None),
    ):
        assert pia.problem(method, path, body) == (403, "forbidden"), (method, path)
    assert pia.get("/v1/channels")["items"] == []
    assert [len(each.get("/v1/high-scores")["items"]) for each in (zed, pia)] == [1, 0]
    assert pia.ok("PATCH", "/v1/me", {"language": "de"})["language"] == "de"


def test_a_pupil_is_family_safe_and_on_no_public_list(world, school):
    _, _, pia, _ = school
    assert pia.get(pia.game(board=BOARD_A, rules={"family_safe": False}))["rules"]["family_safe"]
    game = pia.game()
    pia.finish(game)
    world.settle()
    assert not pia.get(game)["ranked"]
    assert world.anyone.get("/v1/high-scores")["items"] == []


def test_a_repeated_request_gives_no_card_for_a_pupil_who_has_gone_since(world, school):
    group, teacher, *_ = school
    request = "POST", f"{group}/members", {"names": ["Al", "Di"]}, {"Idempotency-Key": "k"}
    teacher.ok("DELETE", f"{group}/members/{teacher.ok(*request)['items'][0]['id']}")
    assert list(column(teacher.ok(*request), "card")) == ["Di"]
