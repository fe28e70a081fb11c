import socket
from types import SimpleNamespace

import psutil
import pytest

from quince_services.up.network import urls


@pytest.fixture(autouse=True)
def _interfaces(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vpn0": "100.64.0.7",
        "unplugged": "10.0.0.2",
        "unconfigured": "169.254.3.4",
        "wlan0": "192.168.1.20",
    }
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def test_listening_everywhere_names_the_address_that_neighbours_use_first():
    assert urls("0.0.0.0", 8000) == [
        "http://192.168.1.20:8000",
        "http://100.64.0.7:8000",
        "http://127.0.0.1:8000",
    ]


def test_listening_on_one_address_names_only_that():
    assert urls("127.0.0.1", 9000) == ["http://127.0.0.1:9000"]
    assert urls("::1", 9000) == ["http://[::1]:9000"]
