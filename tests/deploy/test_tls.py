"""The set-ups of the operations guide: nginx in front, and a Redis with TLS and a limited user."""

import socket
import ssl
import subprocess
from zipfile import ZipFile

import pytest
import requests

from quince.live.operations.preflight import RULES
from quince_services.up.backups import SNAPSHOT
from tests.support import nginx
from tests.support.api import Client, by_name, stream, until
from tests.support.processes import QUINCE, Stack, free_port


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds a certificate for 127.0.0.1."""
    folder = tmp_path_factory.mktemp("tls")
    nginx.make_certificate(folder)
    return folder


@pytest.fixture(scope="module")
def stack(folder):
    port, certificate = free_port(), str(folder / "fullchain.pem")
    tls = ["--bind", "127.0.0.1", "--tls-port", str(port), "--tls-auth-clients", "no"]
    tls += ["--tls-cert-file", certificate, "--tls-key-file", str(folder / "privkey.pem")]
    user = f"--user ann on >p@ss-word {RULES} +sync +replconf".split()
    login = "ann:p%40ss-word"
    env = {
        "QUINCE_REDIS_URL": f"rediss://{login}@127.0.0.1:{port}/3?ssl_ca_certs={certificate}",
        "QUINCE_TRUSTED_PROXIES": "127.0.0.1",
    }
    with Stack(folder, env, redis_args=[*tls, *user, "--requirepass", "another"]) as stack:
        yield stack


@pytest.fixture
def proxy(stack, folder):
    with nginx.serving(folder, stack.port) as port:
        yield f"https://127.0.0.1:{port}"


def test_a_game_is_played_through_nginx_on_a_redis_with_tls_and_a_password(stack, proxy, folder):
    trusted = {"verify": str(folder / "fullchain.pem")}
    ann = Client.of_url(proxy, **trusted).player("Ann")
    channel = ann.playing()
    with stream(f"{proxy}{channel}/events", **trusted) as events:
        assert next(events)["type"] == "snapshot"
        ann.enter(channel, "solar")
        assert until(events, "progress")[-1]["data"]["word_counts"] == {ann.id: 1}
    assert by_name(ann.finish(ann.game(number=7))) == {"Ann": 0}
    assert ann.problem("POST", "/v1/games", {"name": " " * 300_000}) == (413, "too_large")
    for size, status in ((2 * 2**20, 200), (2 * 2**20 + 1, 413)):
        upload = b"solar".ljust(size, b"\n")
        assert ann.request("POST", "/v1/word-lists/preview", data=upload).status == status
    assert ann.send("GET", "/metrics", {}, None).status == 404
    assert "ss-word" not in "".join(map(stack.log, stack.processes))
    subprocess.run([*QUINCE, "backup", folder / "backup"], env=stack.env, check=True)
    assert b"quince:player" in ZipFile(folder / "backup").read(SNAPSHOT)

    stack.stop("lobby")
    assert ann.problem("GET", channel) == (503, "unavailable")
    assert channel.rpartition("/")[2] not in (folder / "nginx.log").read_text()
    asking = {"Access-Control-Request-Method": "PUT", "Access-Control-Request-Headers": "x-a"}
    asked = requests.options(proxy + channel, headers=asking, **trusted)
    allowed = [
        asked.headers[f"Access-Control-Allow-{it}"] for it in ("Origin", "Methods", "Headers")
    ]
    assert (asked.status_code, allowed) == (204, ["*", "PUT", "x-a"])
    away = requests.put(proxy + channel, **trusted).headers
    assert away[away["Access-Control-Expose-Headers"]] == "1"


def test_nginx_offers_http2(proxy, folder):
    context = ssl.create_default_context(cafile=folder / "fullchain.pem")
    context.set_alpn_protocols(["h2", "http/1.1"])
    plain = socket.create_connection(("127.0.0.1", int(proxy.rpartition(":")[2])))
    with context.wrap_socket(plain, server_hostname="127.0.0.1") as connection:
        assert connection.selected_alpn_protocol() == "h2"
