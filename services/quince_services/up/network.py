"""The lobby's address: is it free, does it answer, and what do people type to reach it."""

import errno
import http.client
import ipaddress
import socket

import psutil

from quince_services.up.errors import UpError

LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Containers and virtual machines bring interfaces that no neighbour can reach.
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "cni", "podman")


def require_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:  # TypeError: text that no host name can hold
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Stop what is using it, or choose another port."
        elif number == errno.EACCES:
            problem = f"You are not allowed to use port {port}. Choose one above 1023."
        else:
            problem = f"Cannot listen on {host!r}: it is not an address of this machine."
        raise UpError(problem) from error


def answers(host: str, port: int, path: str) -> bool:
    """Whether a lobby on this machine gives 200. Unlike urllib, this never goes by a proxy."""
    connection = http.client.HTTPConnection(LOOPBACK_FOR.get(host, host), port, timeout=2)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == http.client.OK
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()


def urls(host: str, port: int) -> list[str]:
    """Where a lobby that listens on `host` is found, the best address to hand out first."""
    hosts = [*_lan_addresses(), LOOPBACK_FOR[host]] if host in LOOPBACK_FOR else [host]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]


def _lan_addresses() -> list[str]:
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in running and not name.startswith(VIRTUAL_INTERFACES)
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    # A home or school network comes before a VPN or a public address.
    return [str(address) for address in sorted(usable, key=lambda each: not each.is_private)]
