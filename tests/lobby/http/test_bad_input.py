import pytest

from quince.lexicon.shipped import shipped_languages
from quince.live.players import identity
from tests.support.api import BOARD_A, Client
from tests.support.contract import CONTRACT

JSON = {"Content-Type": "application/json"}
ODD_BODIES = {
    "none": (b"", {}, 400, "malformed_json"),
    "null": (b"null", JSON, 422, "invalid"),
    "list": (b"[]", JSON, 422, "invalid"),
    "cut off": (b'{"name": "A', JSON, 400, "malformed_json"),
    "bad UTF-8": (b'{"name": "\xff"}', JSON, 400, "malformed_json"),
    "lone surrogate": (b'{"name": "\\ud800"}', JSON, 400, "malformed_json"),
    "lone surrogate in a key": (b'{"\\uDC00": 1}', JSON, 400, "malformed_json"),
    "deep nesting": (b"[" * 100_000, JSON, 400, "malformed_json"),
    "NaN": (b'{"name": NaN}', JSON, 400, "malformed_json"),
    "endless number": (b'{"name": ' + b"9" * 5000 + b"}", JSON, 400, "malformed_json"),
    "form": (
        b"name=Ann",
        {"Content-Type": "application/x-www-form-urlencoded"},
        415,
        "unsupported_media_type",
    ),
    "too large": (b" " * (256 * 1024 + 1), JSON, 413, "too_large"),
    "unknown field": (b'{"colour": 1}', JSON, 422, "invalid"),
}


@pytest.mark.parametrize("name", ODD_BODIES)
def test_an_odd_body_gets_a_problem_on_every_route_that_takes_one(world, name):
    data, headers, status, code = ODD_BODIES[name]
    channel, ann = world.playing("Ann")
    identity.change(world.store, ann.id, {"admin": True})  # Rights are checked before the body.
    ids = {
        "group_id": "x",
        "contest_id": "x",
        "channel_id": channel.rpartition("/")[2],
        "number": 1,
        "word": "trap",
        "game_id": "x",
        "challenge_id": "x",
        "player_id": "me",
    }
    routes = [
        (method.upper(), path.format(**ids))
        for path, operations in CONTRACT["paths"].items()
        for method, operation in operations.items()
        if "requestBody" in operation and "application/json" in operation["requestBody"]["content"]
    ]
    assert len(routes) >= 4
    for method, path in routes:
        assert ann.request(method, path, headers=headers, data=data).problem == (status, code), path


def test_json_from_a_windows_editor_is_read(world):
    headers = {"Content-Type": "application/json; charset=UTF-8"}
    data = b'\xef\xbb\xbf{"name": "Ann"}\r\n'
    assert world.anyone.request("POST", "/v1/players", headers=headers, data=data).status == 201


@pytest.mark.parametrize(
    "name",
    [
        "",
        "   ",
        "x" * 33,
        "a\nb",
        "a\x00",
        "a\u202eb",
        "\u2066a",
        "\u200b",
        "\u3164",
        "\u2800",
        7,
        None,
    ],
)
def test_a_bad_name_is_refused(world, name):
    reply = world.anyone.request("POST", "/v1/players", {"name": name})
    assert reply.problem == (422, "invalid")
    assert list(reply.json["errors"]) == ["name"]


@pytest.mark.parametrize("name", ["Ann", "李雷", "أحمد", "👩‍👩‍👧", "<b>{x}</b> %s", "x" * 32])
def test_a_name_in_any_script_is_kept_as_it_is(world, name):
    assert world.anyone.player(f" {name} ").get("/v1/me")["name"] == name


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"rules": {"size": 7}}, "rules", "size: Must be"),
        ({"rules": {"size": 3}}, "rules", "size: Dice come"),
        ({"rules": {"size": "5"}}, "rules", "size: Not a valid integer"),
        ({"rules": {"wrap": 1}}, "rules", "wrap: Not a valid boolean"),
        ({"rules": {"min_length": True}}, "rules", "min_length"),
        ({"rules": {"round_seconds": None}}, "rules", "round_seconds"),
        ({"rules": {"jokers": 2}}, "rules", "jokers: Unknown field"),
        ({"rules": []}, "rules", "Invalid input type"),
        ({"preset": "chess"}, "preset", "quince, boggly"),
        ({"language": "xx:{y}"}, "language", "It has: en"),
        ({"boards": [["A"] * 10]}, "boards", "not 10"),
        ({"boards": [BOARD_A, ["A"] * 8 + ["7"]]}, "boards", "Board 2: Tile 9 is '7'"),
        ({"boards": [["A"] * 8 + ["ABC"]]}, "boards", "Tile 9 is 'ABC'"),
        ({"boards": [BOARD_A] * 101}, "boards", "100"),
    ],
)
def test_a_bad_channel_is_refused_with_its_cause(world, body, field, cause):
    (ann,) = world.players("Ann")
    reply = ann.request("POST", "/v1/channels", {"name": "Test", **body})
    assert reply.problem == (422, "invalid")
    assert cause in reply.json["errors"][field][0]
    assert cause in reply.json["detail"]
    assert ann.get("/v1/channels?mine=true")["items"] == []


@pytest.mark.parametrize("words", [["trap"] * 501, ["trap", "a" * 65], ["trap", 1], "trap"])
def test_a_bad_batch_is_refused_whole(world, words):
    channel, ann = world.playing("Ann")
    assert ann.problem("POST", f"{channel}/rounds/1/words", {"words": words}) == (422, "invalid")
    assert ann.words(channel) == []


@pytest.mark.parametrize(
    "path",
    [
        "?limit=0",
        "?limit=101",
        "?limit=x",
        "?after=x",
        "?mine=maybe",
        "?colour=red",
        "/bots/rounds?after=-1",
        "/bots/events?after=1-0",
        "/bots/events?after=1%0A",
        "/bots/events?after=" + "9" * 30,
        "/bots/events?wait=31",
        "/bots/events?wait=nan",
    ],
)
def test_a_bad_query_is_refused_and_never_clamped(world, path):
    assert world.anyone.problem("GET", "/v1/channels" + path) == (422, "invalid")


@pytest.mark.parametrize(
    "path",
    [
        "/nothing",
        "/v1//channels",
        "/v1/channels/gone",
        "/v1/channels/gone/events",
        "/v1/channels/gone/events?after=0",
        "/v1/channels/gone/rounds",
        "/v1/channels/gone/rounds/1/results",
        "/v1/channels/bots:seats",
        "/v1/channels/%00",
        "/v1/channels/bots/rounds/0/results",
        f"/v1/channels/bots/rounds/{10**30}/results",
        "/docs/..%2Fapp.py",
    ],
)
def test_what_is_not_there_is_a_404(world, path):
    assert world.anyone.problem("GET", path) == (404, "not_found")


def test_a_wrong_method_names_the_right_ones(world):
    reply = world.anyone.request("PUT", "/v1/me")
    assert reply.problem == (405, "method_not_allowed")
    assert reply.headers["Allow"] == "DELETE, GET, HEAD, OPTIONS, PATCH"


def test_a_stranger_gets_401_before_any_word_on_their_body(world):
    (ann,) = world.players("Ann")
    for token in (None, "nonsense", f"{ann.id}.wrong", "{room}.x", "é"):
        stranger = Client(ann.send, token)
        for path in ("/v1/channels", "/v1/channels/bots/rounds/1/words"):
            assert stranger.problem("POST", path, {"x": 1}) == (401, "unauthorized")


def test_a_name_that_holds_a_hidden_word_is_refused_wherever_a_name_is_given(world):
    (ann,) = world.players("Ann")
    channel = ann.channel()
    slur = min(word for word in shipped_languages()["en"].hidden if len(word) == 6)
    routes = [
        "POST /v1/players",
        "PATCH /v1/me",
        "POST /v1/channels",
        "POST /v1/games",
        f"PATCH {channel}",
    ]
    for name in (slur, f"The {slur.upper()}_99", ".".join(slur), f"Big{slur.title()}\u200b"):
        for route in routes:
            assert ann.problem(*route.split(), {"name": name}) == (422, "invalid")
    for innocent in ("Scunthorpe", "Class 5", "Spicy Raccoon", "Rita L.", "Jo To", "Lena Mohr"):
        assert ann.ok("PATCH", "/v1/me", {"name": innocent})["name"] == innocent
