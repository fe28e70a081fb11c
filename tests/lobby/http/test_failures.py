"""Crashes, and the errors that come from Flask and not from a view."""

import flask
import pytest

from quince.errors import RefusedError
from quince_services.lobby.views import events, service


def counted(world, route):
    line = f'quince_requests_total{{route="{route}",status="500"}} '
    metrics = world.anyone.request("GET", "/metrics").body.decode()
    return float(metrics.partition(line)[2].partition("\n")[0] or 0)


def refuse_with_no_such_code(_):
    raise RefusedError("no such code")


@pytest.mark.parametrize(
    "crash",
    [
        pytest.param(lambda _: {}["missing"], id="in a view"),
        pytest.param(refuse_with_no_such_code, id="in the handler of an error"),
        pytest.param(lambda _: flask.request.args["missing"], id="that werkzeug calls a 400"),
    ],
)
def test_a_crash_is_a_500_that_is_logged_once_and_counted(world, monkeypatch, caplog, crash):
    monkeypatch.setattr(service.health, "missing", crash)
    before = counted(world, "check_ready")
    reply = world.anyone.send("GET", "/readyz", {}, None)
    assert reply.problem == (500, "internal")
    [logged] = [record for record in caplog.records if record.levelname == "ERROR"]
    assert isinstance(logged.exc_info[1], KeyError)
    assert "readyz" not in logged.getMessage()
    assert counted(world, "check_ready") == before + 1


def test_a_crash_in_the_middle_of_a_stream_is_counted(world, monkeypatch):
    monkeypatch.setattr(events, "_stream", lambda *_: ({1: b": open\n\n"}[n] for n in (1, 2)))
    before = counted(world, "follow_events")
    with pytest.raises(KeyError):
        world.anyone.send("GET", "/v1/channels/bots/events", {"Accept": events.SSE}, None)
    assert counted(world, "follow_events") == before + 1


def test_a_request_that_flask_cannot_route_is_still_the_clients_fault(world):
    headers = {"Connection": "Upgrade", "Upgrade": "websocket"}
    assert world.anyone.send("GET", "/v1/presets", headers, None).problem == (400, "bad_request")


@pytest.mark.parametrize("path", ["/v1/nothing", "/v1/channels/no:id", "/v1/me"])
def test_a_preflight_succeeds_on_any_path_so_that_a_page_can_read_the_answer(world, path):
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "PATCH"}
    reply = world.anyone.request("OPTIONS", path, headers=asking)
    assert reply.status in (200, 204)
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert "Authorization" in reply.headers["Access-Control-Allow-Headers"]


def test_an_unknown_path_is_a_404_that_any_origin_may_read(world):
    for method in ("PATCH", "OPTIONS"):
        reply = world.anyone.request(method, "/v1/nothing")
        assert reply.problem == (404, "not_found")
        assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("path", ["/", "/openapi.yaml", "/docs/start.js"])
def test_a_range_that_cannot_be_met_is_a_416_that_gives_the_length(world, path):
    whole = world.anyone.request("GET", path).body
    reply = world.anyone.request("GET", path, headers={"Range": f"bytes={len(whole)}-"})
    assert reply.problem == (416, "range_not_satisfiable")
    assert reply.headers["Content-Range"] == f"bytes */{len(whole)}"
    assert world.anyone.request("GET", path, headers={"Range": "bytes=0-3"}).body == whole[:4]
