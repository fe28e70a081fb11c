"""The real nginx on loopback, serving the site that we ship, with TLS."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.processes import Process, free_port, wait_for

SITE = (Path(__file__).parents[2] / "deploy" / "nginx.conf").read_text()


def program(name):
    found = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def make_certificate(folder):
    """For 127.0.0.1."""
    options = (
        "-x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(
        [program("openssl"), "req", *options.split(), *files], check=True, capture_output=True
    )


@contextmanager
def serving(folder, lobby_port, site=SITE):
    """Yields its port. `folder` holds the certificate, and gets nginx.log."""
    port = free_port()
    site = site.replace("127.0.0.1:8000", f"127.0.0.1:{lobby_port}")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
        "/etc/ssl/quince", str(folder)
    )
    temporary = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    advised = " ".join(re.findall(r"^#     (.+)$", site, re.MULTILINE))
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr; {advised}"
        f" http {{ access_log off; {temporary} {site} }}"
    )
    with Process([program("nginx"), "-c", folder / "nginx.conf"], folder / "nginx.log") as nginx:

        def listens():
            nginx.require_running()
            with socket.socket() as client:
                return client.connect_ex(("127.0.0.1", port)) == 0

        wait_for(listens, "nginx")
        yield port
