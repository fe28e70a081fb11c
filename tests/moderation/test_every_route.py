"""Every route of the contract, for those who may not call it."""

import re

from tests.support.admins import reason
from tests.support.contract import CONTRACT

ROUTES = [
    (method.upper(), path)
    for path, operations in CONTRACT["paths"].items()
    for method in operations
    if method != "parameters"
]
OPEN = {
    "GET /v1/server": 200,
    "GET /v1/languages": 200,
    "POST /v1/players": 422,
    "POST /v1/sessions": 422,
    "POST /v1/recoveries": 422,
    "DELETE /v1/cookie/session": 204,
    "GET /v1/calendars/{secret}.ics": 404,
    "GET /healthz": 200,
    "GET /readyz": 503,
    "GET /metrics": 200,
}
"""What each answers to an empty request. No service has a heartbeat here."""


def filled(path, **values):
    values = {"channel_id": "euclidian", "language": "en", "word": "trap"} | values
    return re.sub(r"\{(\w+)\}", lambda it: values.get(it[1], "1"), path)


def test_an_invited_server_answers_401_without_a_token_on_all_but_the_listed_routes(stranger):
    for headers in ({}, {"Authorization": "Bearer nobody.at-all"}):
        statuses = {
            f"{method} {path}": stranger.request(
                method, filled(path), None if method == "GET" else {}, headers
            ).status
            for method, path in ROUTES
        }
        assert {route: status for route, status in statuses.items() if status != 401} == OPEN
    for page in ("/", "/docs", "/openapi.yaml", "/notice"):
        assert stranger.request("GET", page).status == 200


def test_every_route_of_administrators_refuses_an_ordinary_player(world, admin):
    ann, bob = world.players("Ann", "Bob")
    theirs = [
        it for it in ROUTES if it[1].startswith("/v1/admin/") or it == ("PATCH", "/v1/server")
    ]
    assert len(theirs) >= 12
    entries = admin.get("/v1/admin/log")["items"]
    for method, template in theirs:
        path, body = (
            filled(template, player_id=bob.id),
            {"name": "X"} if method == "PATCH" else None,
        )
        assert reason(ann, method, path, body) == "not_an_admin", template
        assert reason(world.anyone, method, path, body) == "unauthorized", template
    assert admin.get("/v1/admin/log")["items"] == entries


def test_a_code_opens_no_route_of_another_channel(stranger, teacher):
    own = teacher.channel()
    guest = stranger.player("Gus", invitation=teacher.ok("POST", f"{own}/code")["code"])
    others = [teacher.channel(), teacher.channel(private=True), "/v1/channels/euclidian"]
    for channel in others:
        for method, template in ROUTES:
            if "{channel_id}" in template:
                path = filled(template, channel_id=channel.rpartition("/")[2])
                body = {"words": ["trap"]} if path.endswith("/words") else None
                assert reason(guest, method, path, body) == (
                    "not_joined" if body else "not_invited"
                ), template
