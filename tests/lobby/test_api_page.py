"""What the API page shows and promises is what the routes do."""

import json
import re
from urllib.parse import urlencode

from tests.support.admins import invitation, make_admin
from tests.support.api import id_of
from tests.support.contract import CONTRACT
from tests.support.groups import contest_in, group_of

OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, operations in CONTRACT["paths"].items()
    for method, operation in operations.items()
    if method != "parameters"
}


def example_of(operation):
    """The query and the body that the contract shows."""
    query = {
        each["name"]: each["schema"]["examples"][0]
        for each in operation.get("parameters", ())
        if each["in"] == "query" and "examples" in each["schema"]
    }
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    return query, body and body["example"]


def test_every_example_is_a_request_that_works(world):
    channel, ann, bob = world.playing("Ann", "Bob", rounds=2)
    admin, group = make_admin(world, world.anyone.player("Head")), group_of(ann, bob)
    ids = {
        "channel_id": id_of(channel),
        "game_id": id_of(ann.game()),
        "group_id": id_of(group),
        "contest_id": id_of(contest_in(world, ann, group)),
        "player_id": bob.id,
        "number": 1,
        "word": "tarpo",
        "username": "ann.lee",
    }
    unsent = {name for name, (_, _, it) in OPERATIONS.items() if example_of(it) != ({}, None)}

    def send(name, by=ann, **own):
        """`own` stands for the example's ids and codes, which only a server can give."""
        method, path, operation = OPERATIONS[name]
        query, body = example_of(operation)
        assert own.keys() <= (body or {}).keys()
        url = f"{path.format_map(ids)}?{urlencode(query)}"
        file = b"1,trap\n2,quite\n" if name == "preview_word_list" else None
        reply = by.request(method, url, body and body | own, data=file)
        assert reply.status < 300, (name, reply.json)
        unsent.remove(name)
        return reply

    send("recover_account", recovery_code=send("save_account").json["recovery_code"])
    ann.token = send("sign_in").json["token"]
    send("join_group", admin, invitation=ann.get(group)["invitation"])
    send("accept_invitation", bob, invitation=invitation(world))
    send("report_player", player=bob.id)
    send("enter_words")
    send("enter_game_words")
    bob.enter(channel, "tarpo")
    world.next_phase(channel)
    for name in ("vote", "rule_on_word", "change_seat"):
        send(name)
    for name in ("change_server", "find_players", "moderate_player"):
        send(name, admin)
    for name in sorted(unsent):
        send(name)


def test_every_game_that_the_guide_spells_out_starts(world):
    ann = world.anyone.player("Ann")
    bodies = re.findall(r'`(\{"preset".*?\})`', CONTRACT["info"]["description"])
    assert len(bodies) >= 2
    for body in bodies:
        ann.ok("POST", "/v1/games", json.loads(body))


def test_no_route_ignores_a_field_or_a_parameter(world):
    admin = make_admin(world, world.anyone.player("Head"))
    channel = id_of(admin.channel())
    for name, (method, template, operation) in OPERATIONS.items():
        if template.startswith("/v1/"):
            world.move(1)  # For the rate.
            path = re.sub(r"\{\w+\}", "1", template.replace("{channel_id}", channel))
            body = example_of(operation)[1]
            replies = [admin.request(method, f"{path}?nonsense=1", body)]
            if name != "preview_word_list":
                replies.append(admin.request(method, path, (body or {}) | {"nonsense": 1}))
            assert all("nonsense" in each.json.get("errors", ()) for each in replies), name
    assert "limit" in admin.request("GET", "/v1/channels?limit=1&limit=2").json["errors"]


def test_a_route_with_no_body_takes_what_libraries_send_for_none_and_nothing_else(world):
    ann, seat = world.anyone.player("Ann"), "/v1/channels/bots/players/me"
    for data in (b"", b"{}", b" { }\n", b"null"):
        assert ann.request("PUT", f"{seat}?", data=data).status == 200
    for data in (b"team=Red", b"[]", b"0", b"\xff", b'{"\\ud800": 1}'):
        assert ann.request("PUT", seat, data=data).problem == (422, "invalid")
    assert world.anyone.request("GET", "/healthz?probe=1").status == 200
