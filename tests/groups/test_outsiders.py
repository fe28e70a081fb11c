"""No route shows a group to someone outside it: each kind of outsider, on every route."""

import pytest

from tests.lobby.test_readers import OTHERS, READS
from tests.support.api import id_of
from tests.support.contract import CONTRACT
from tests.support.groups import class_of, contest_in, group_of, play

LATER = "2027-02-01T00:00:00Z"
ROUTES = {
    "GET {group}": None,
    "GET {group}/members": None,
    "GET {group}/contests": None,
    "GET {group}/standings": None,
    "GET {group}/progress": None,
    "GET {group}/progress.xlsx": None,
    "GET {contest}": None,
    "GET {contest}/results": None,
    "PATCH {group}": {"name": "X"},
    "POST {group}/invitation": None,
    "POST {group}/members": {"names": ["X"]},
    "POST {group}/members/{player_id}/card": None,
    "PATCH {group}/members/{player_id}": {"name": "X"},
    "DELETE {group}/members/{player_id}": None,
    "PUT {group}/members/me": {"invitation": "GUESSED"},
    "POST {group}/contests": {"name": "X", "due_at": LATER},
    "PATCH {contest}": {"name": "X"},
    "DELETE {contest}": None,
    "DELETE {group}": None,
}
PATHS = {"group": "/v1/groups/{group_id}", "contest": "/v1/contests/{contest_id}"}
SECRETS = (b"Larks", b"Pia", b"Secret", b"Cup")
OUTSIDERS = ("no token", "stranger", "another group's owner", "left", "removed", "another's pupil")


def test_the_table_has_every_route_of_a_group_or_a_contest():
    routes = {
        f"{method.upper()} {path}"
        for path, operations in CONTRACT["paths"].items()
        for method in operations.keys() - {"parameters"}
        if "{group_id}" in path or "{contest_id}" in path
    }
    assert routes == {each.format(**PATHS, player_id="{player_id}") for each in ROUTES}


@pytest.mark.parametrize("kind", OUTSIDERS)
def test_to_an_outsider_there_is_no_such_group(world, kind):
    group, teacher, pia = class_of(world, "Pia")
    outsider = world.anyone if kind == "no token" else world.anyone.player("Zed")
    contest = contest_in(world, teacher, group, hours=1)
    channel = teacher.channel(name="Secret", group=id_of(group))
    code = teacher.ok("POST", f"{channel}/code")["code"]
    if kind == "another's pupil":
        other, its_teacher, outsider = class_of(world, "Zed")
        its_teacher.ok("PATCH", other, {"name": "Owls"})
    elif kind == "another group's owner":
        group_of(outsider, name="Owls")
    elif kind in ("left", "removed"):
        invitation = teacher.get(group)["invitation"]
        outsider.ok("PUT", f"{group}/members/me", {"invitation": invitation})
        outsider.join(channel)
        actor = outsider if kind == "left" else teacher
        actor.ok("DELETE", f"{group}/members/{outsider.id}")
    game = play(pia, contest, "trap")
    pia.join(channel)
    world.advance(3600)
    world.advance(400)

    ids = {"group": group, "contest": contest, "player_id": pia.id, "number": 1, "word": "trap"}
    asked = ROUTES | {
        f"{method} {channel}{rest}": OTHERS.get(f"{method} {rest}")
        for method, _, rest in (each.partition(" ") for each in (*READS, *OTHERS))
    }
    asked |= {f"GET /v1/channels?group={id_of(group)}": None, f"GET {game}/results": None}
    asked |= {"POST /v1/games": {"contest": id_of(contest)}}
    for route, body in asked.items():
        method, path = route.format(**ids).split()
        reply = outsider.request(method, path, body)
        is_barred = kind == "another's pupil" and route == "PUT {group}/members/me"
        assert reply.status == (401 if kind == "no token" else 403 if is_barred else 404), route
    for method, path, body in (
        ("GET", "/v1/channels", None),
        ("GET", "/v1/channels?mine=true", None),
        ("GET", "/v1/me/agenda", None),
        ("GET", "/v1/me/results", None),
        ("GET", "/v1/me/export", None),
        ("GET", "/v1/high-scores", None),
        ("GET", "/v1/leaderboard", None),
        ("GET", f"/v1/codes/{code}", None),
        ("GET", f"/channel/{id_of(channel)}", None),
        ("POST", "/v1/channels", {"name": "X", "group": id_of(group)}),
    ):
        shown = outsider.request(method, path, body).body
        assert not any(each in shown for each in (*SECRETS, id_of(group).encode())), path
    assert teacher.get(group)["member_count"] == 2
