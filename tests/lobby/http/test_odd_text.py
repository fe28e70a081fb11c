"""Text that a database cannot hold never gets as far as one."""

import re

import pytest

from quince.live.players import identity
from tests.support.contract import CONTRACT
from tests.support.world import World

ODD = ["%00", "en%00", "%ED%A0%80", "%FF", "9" * 30, "-" + "9" * 30, "a" * 9000]
ACCOUNT = {"username": "ann.lee", "password": "a long walk by the river"}


@pytest.fixture
def world(store, postgres):
    world = World(store, database_url=postgres.new_database())
    yield world
    world.close()


def test_no_path_or_query_is_a_500_on_postgres(world):
    channel, ann, _ = world.playing("Ann", "Bob")
    ann.ok("PUT", "/v1/me/account", ACCOUNT)
    identity.change(world.store, ann.id, {"admin": True})  # So that every route is reached.
    world.next_phase(channel)
    ann.finish(game := ann.game())
    world.settle()
    good = {
        "channel_id": channel.rpartition("/")[2],
        "game_id": game.rpartition("/")[2],
        "challenge_id": ann.ok("POST", f"{game}/challenge")["id"],
        "player_id": ann.id,
        "username": ACCOUNT["username"],
        "language": "en",
    }

    def filled(route, **odd):
        return re.sub(r"{(\w+)}", lambda found: (good | odd).get(found[1], "1"), route)

    wrong, headers = [], {"Authorization": f"Bearer {ann.token}"}
    for route, operations in CONTRACT["paths"].items():
        for method in sorted(operations.keys() - {"parameters"}):
            shared = operations.get("parameters", [])
            for each in shared + operations[method].get("parameters", []):
                for odd in ODD if each["in"] in ("path", "query") else ():
                    path = filled(route, **{each["name"]: odd})
                    if each["in"] == "query":
                        path = f"{filled(route)}?{each['name']}={odd}"
                    world.move(0.1)  # Within the player's rate.
                    status = ann.send(method.upper(), path, headers, None).status
                    if status >= 500 or ("%00" in odd and status not in (400, 404, 422)):
                        wrong.append((method, route, each["name"], odd[:10], status))
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/v1/sessions", ACCOUNT),
        ("/v1/sessions", {"code": "abcd"}),
        ("/v1/recoveries", ACCOUNT | {"recovery_code": "abcd"}),
        ("/v1/players", {"name": "Ann", "language": "en"}),
    ],
)
def test_a_name_or_code_with_a_nul_is_invalid_on_postgres(world, route, body):
    for field in body.keys() - {"password"}:
        assert world.anyone.problem("POST", route, body | {field: "a\0b"}) == (422, "invalid")
