"""The Python library against a server that is scripted, and so can fail or be a later release."""

import datetime
import inspect
import json
import random
import re
import time
import typing

import httpx
import pytest

from quince import QUINCE, Board, judge
from quince_client import ApiError, Client, every, find_words, inputs, models
from tests.support.contract import CONTRACT

SCHEMAS = CONTRACT["components"]["schemas"]
OPERATIONS = [
    (route, method, item)
    for route, item in CONTRACT["paths"].items()
    for method in item
    if method != "parameters"
]
SAMPLES = {"string": "text", "integer": 7, "number": 0.5, "boolean": True, "null": None}
SAMPLES |= {"date": "2027-01-15", "date-time": "2027-01-15T12:00:00Z"}


def name_of(schema):
    return schema["$ref"].rpartition("/")[2]


def sample(schema):
    """A value with every field. A reply's also has a field and values from a later release."""
    if "$ref" in schema:
        return sample(SCHEMAS[name_of(schema)])
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return sample(choices[0])
    if "const" in schema or "enum" in schema:
        return schema.get("const") or schema["enum"][0]
    kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
    if kind == "array":
        return [sample(schema["items"])]
    if kind == "object":
        fields = {name: sample(each) for name, each in schema.get("properties", {}).items()}
        return fields | ({"added_later": 1} if schema.get("additionalProperties") is True else {})
    return SAMPLES.get(schema.get("format"), SAMPLES[kind])


def reply(name, **fields):
    return httpx.Response(200, json=sample(SCHEMAS[name]) | fields)


def problem(status, code, retry_after=1, **more):
    headers = {"Content-Type": "application/problem+json", "Retry-After": str(retry_after)}
    return httpx.Response(status, headers=headers, json={"code": code, **more})


def scripted(*outcomes, **options):
    """A client whose requests have these outcomes in turn, and the list of those that it makes."""
    requests = []

    def answer(request):
        requests.append(request)
        if isinstance(outcome := outcomes[len(requests) - 1], Exception):
            raise outcome
        return outcome

    http = httpx.Client(transport=httpx.MockTransport(answer))
    return Client("http://quince.test/games/", "secret", http=http, **options), requests


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each wait, which moves the clock and takes no time."""
    waits, now = [], time.monotonic
    monkeypatch.setattr(time, "sleep", waits.append)
    monkeypatch.setattr(time, "monotonic", lambda: now() + sum(waits))
    return waits


@pytest.mark.parametrize(
    ("route", "method", "item"),
    OPERATIONS,
    ids=[item[m]["operationId"] for _, m, item in OPERATIONS],
)
def test_each_operation_is_a_typed_method_that_reads_a_later_releases_reply(route, method, item):
    operation = item[method]
    parameters = item.get("parameters", []) + operation.get("parameters", [])
    query = {each["name"]: sample(each["schema"]) for each in parameters if each["in"] == "query"}
    path = [f"{name} é?" for name in re.findall(r"{(\w+)}", route)]
    [success] = (each for status, each in operation["responses"].items() if status[0] == "2")
    given = operation.get("requestBody", {}).get("content", {})
    sent, answered = (each.get("application/json") for each in (given, success.get("content", {})))
    body = sample(sent["schema"]) if sent else {}
    file = [b"\xff file"] if given and not sent else []
    data = answered and sample(answered["schema"])
    client, requests = scripted(httpx.Response(200, content=json.dumps(data)))
    call = getattr(client, operation["operationId"])

    keywords = {name.replace("from", "from_"): value for name, value in query.items()}
    result = call(*path, *file, **keywords, **body)

    [request] = requests
    assert request.method == method.upper()
    assert request.url.path == "/games" + re.sub(r"{(\w+)}", r"\1 é?", route)
    assert request.url.params == httpx.QueryParams(query)
    assert request.headers["Authorization"] == "Bearer secret"
    takes_key = "Idempotency-Key" in [each["name"] for each in parameters]
    assert ("Idempotency-Key" in request.headers) == takes_key
    assert json.loads(request.content) == body if sent else request.content == b"".join(file)

    hints = typing.get_type_hints(call)
    assert set(hints) == {*inspect.signature(call).parameters, "return"}
    assert "Any" not in str(hints)
    assert type(result) is hints["return"]
    if sent:
        assert hints["body"] == typing.Unpack[getattr(inputs, name_of(sent["schema"]))]
    if answered:
        assert type(result).__name__ == name_of(answered["schema"])
        assert result.model_dump(mode="json") == data
        assert result.model_extra == {"added_later": 1}
    else:
        assert (result is None) == ("content" not in success)


def test_each_event_has_its_own_class_and_a_later_releases_is_unknown():
    kinds = SCHEMAS["Event"]["oneOf"]
    client, _ = scripted(reply("EventBatch", events=[sample(each) for each in kinds]))
    events = client.follow_events("bots").events
    assert [type(event).__name__ for event in events] == [name_of(each) for each in kinds]


def test_times_may_be_given_as_objects():
    client, requests = scripted(reply("Contest"), reply("GroupStandingList"))
    noon = datetime.datetime(2027, 1, 15, 12, tzinfo=datetime.UTC)
    client.create_contest("club", name="Cup", due_at=noon)
    client.read_group_standings("club", from_=noon.date())
    assert json.loads(requests[0].content)["due_at"] == "2027-01-15T12:00:00Z"
    assert requests[1].url.query == b"from=2027-01-15"


@pytest.mark.parametrize("player", ["..", ".", "", "me/../.."])
def test_a_value_in_a_path_cannot_name_another_route(player):
    client, requests = scripted()
    with pytest.raises(ValueError, match="cannot be a player_id"):
        client.remove_player("club", player)
    assert requests == []


def test_a_write_is_repeated_with_one_key_and_never_sooner_than_the_server_asks(waits):
    failures = [httpx.ReadTimeout("lost"), httpx.Response(502), problem(429, "rate_limited", 9)]
    client, requests = scripted(*failures, reply("Game"), reply("Game"))
    client.create_game()
    client.create_game()
    *same, other = (each.headers["Idempotency-Key"] for each in requests)
    assert len(same) == 4
    assert set(same) == {same[0]} != {other}
    assert 0 < waits[0] < 1
    assert waits[2] == 9


@pytest.mark.parametrize("failure", [httpx.ReadError("lost"), problem(503, "unavailable")])
@pytest.mark.parametrize("name", ["create_player", "sign_in", "start_round", "stop_round"])
def test_what_would_happen_twice_is_repeated_only_while_it_cannot_have_arrived(name, failure):
    client, requests = scripted(
        httpx.ConnectError("refused"), problem(429, "rate_limited"), failure
    )
    with pytest.raises(ApiError):
        getattr(client, name)(*["club"] * name.endswith("round"))
    assert len(requests) == 3


@pytest.mark.parametrize(
    ("outcome", "code"),
    [
        (problem(409, "added_later"), "added_later"),
        (problem(429, "rate_limited", reason="too_many_channels"), "rate_limited"),
        (problem(503, "unavailable", retry_after=61), "unavailable"),
        (httpx.Response(404, html="<h1>nginx</h1>"), "unknown"),
        (httpx.Response(200, html="<h1>Another site</h1>"), "unknown"),
        (httpx.Response(301, headers={"Location": "https://elsewhere.test"}), "unknown"),
    ],
)
def test_what_waiting_would_not_mend_is_raised_at_once(outcome, code, waits):
    with pytest.raises(ApiError) as raised:
        scripted(outcome)[0].create_channel(name="Club")
    assert (raised.value.code, waits) == (code, [])


def test_a_request_gives_up_after_its_time_and_names_the_server(waits):
    client, _ = scripted(*[httpx.ConnectError("refused")] * 99, retry_seconds=10)
    with pytest.raises(ApiError, match=r"quince.test/games: refused. \(offline\)"):
        client.read_me()
    assert 7 < sum(waits) <= 10


def test_every_reads_a_page_only_when_it_is_needed():
    client, requests = scripted(reply("MatchList", next="2"), reply("MatchList", next=None))
    matches = every(client.list_matches, "club", limit=1)
    assert (type(next(matches)), len(requests)) == (models.Match, 1)
    assert len(list(matches)) == 1
    assert [each.url.query for each in requests] == [b"limit=1", b"limit=1&after=2"]


def test_events_resume_from_their_cursor_after_an_outage_of_any_length(waits):
    def batch(cursor):
        return reply("EventBatch", cursor=cursor, events=[sample(SCHEMAS["ProgressEvent"])])

    outage = [httpx.ConnectError("refused")] * 100
    client, requests = scripted(batch("5"), *outage, batch("6"), problem(404, "not_found"))
    assert len(list(client.events("club", after="4"))) == 2
    assert [each.url.params["after"] for each in requests] == ["4", *"5" * 101, "6"]
    assert sum(waits) > client.retry_seconds


def test_following_a_busy_channel_leaves_the_player_some_of_their_rate():
    batch = reply("EventBatch", events=[sample(SCHEMAS["ProgressEvent"])])
    client, _ = scripted(*[batch] * 31, problem(404, "not_found"))
    started = time.monotonic()
    assert len(list(client.events("busy"))) == 31
    assert time.monotonic() - started >= 3


@pytest.mark.parametrize("url", ["localhost:8000", "http://", "http://127.0.0.1:x"])
def test_what_is_no_address_is_refused_at_once(url):
    with pytest.raises(ValueError, match="http://HOST"):
        Client(url)


def test_a_channel_that_never_was_is_an_error_and_not_an_empty_one():
    with pytest.raises(ApiError, match="not_found"):
        list(scripted(problem(404, "not_found"))[0].events("clob"))


def test_find_words_agrees_with_the_server():
    chance, found = random.Random(1996), 0
    for size in (3, 4, 5, 6) * 5:
        tiles = chance.choices(["a", "e", "t", "u", "qu", "#"], k=size * size)
        wrap = chance.random() < 0.5
        words = sorted(
            {"".join(chance.choices("aetuq", k=chance.randint(4, 7))) for _ in range(99)}
        )
        rulings = judge(words, Board(tuple(tiles), wrap), QUINCE, str.lower, ())
        expected = [each.word for each in rulings if each.verdict == "accepted"]
        shown = models.Board(size=size, wrap=wrap, tiles=[tile.upper() for tile in tiles])
        assert find_words(shown, words) == expected
        found += len(expected)
    assert found > 100


def test_find_words_folds_by_the_language():
    language = models.Language(**sample(SCHEMAS["Language"]) | {"foldings": {"ß": "ss", "é": "e"}})
    board = models.Board(size=3, wrap=False, tiles=[*"FUS", *"TES", *"E##"])
    words = ["Fuß", "E\u0301TÉ", "e#", ""]
    assert (find_words(board, words, language), find_words(board, words)) == (words[:2], [])
