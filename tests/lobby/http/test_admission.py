"""A flood from one address waits behind itself."""

import gevent
import pytest
from gevent.event import Event

from quince.live.players.addresses import Address
from quince_services.lobby.http import admission


@pytest.fixture
def lobby(monkeypatch):
    """Its requests hang until the test ends. Gives a way to send some, and those that got in."""
    monkeypatch.setattr(admission, "LEASE_SECONDS", 3600)
    inside, done, sent = [], Event(), []
    app = admission.wrap(
        lambda environ, _: inside.append(environ) or done.wait(),
        lambda environ: Address(environ["from"], environ["from"]),
    )

    def send(address, count):
        sent.extend(gevent.spawn(app, {"from": address}, None) for _ in range(count))
        gevent.idle()

    yield send, inside
    done.set()
    gevent.joinall(sent, raise_error=True)
    assert len(inside) == len(sent)


def test_another_address_does_not_wait_for_a_flood(lobby):
    send, inside = lobby
    send("flood", 100)
    send("other", 1)
    assert [each["from"] for each in inside] == ["flood"] * admission.PLACES + ["other"]


def test_a_request_that_leaves_frees_one_place_once(lobby):
    send, inside = lobby
    send("school", 100)
    admission.leave(inside[0])
    admission.leave(inside[0])
    gevent.idle()
    assert len(inside) == admission.PLACES + 1


def test_slow_requests_do_not_shut_their_address_out(lobby, monkeypatch):
    monkeypatch.setattr(admission, "LEASE_SECONDS", 0.001)
    send, inside = lobby
    send("school", 30)
    with gevent.Timeout(30):
        while len(inside) < 30:
            gevent.sleep(0.001)
