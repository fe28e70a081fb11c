import socket

import gevent
import pytest

from quince_services.lobby.http.hangups import Hangup, HungUpError


def wait(_cursor, seconds):
    gevent.sleep(seconds)
    return "news"


def test_a_wait_ends_as_the_client_closes():
    ours, theirs = socket.socketpair()
    with ours, Hangup({"gunicorn.socket": ours}) as hangup:
        assert hangup.unless(wait, 0, 0.001) == "news"
        gevent.spawn(theirs.close)
        with pytest.raises(HungUpError):
            hangup.unless(wait, 0, 60)
        with pytest.raises(HungUpError):
            hangup.unless(wait, 0, 60)


def test_a_clients_next_request_is_no_hangup_and_is_left_to_be_read():
    ours, theirs = socket.socketpair()
    with ours, theirs, Hangup({"gunicorn.socket": ours}) as hangup:
        theirs.sendall(b"GET")
        assert hangup.unless(wait, 0, 0.001) == "news"
        assert ours.recv(3) == b"GET"
