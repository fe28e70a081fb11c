import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

from tests.support.api import Client
from tests.support.processes import Stack

JSON = {"Content-Type": "application/json"}
OFF_THE_LOOP = """
from gevent import monkey
monkey.patch_all()
import gevent
from quince_services.lobby.state import Lobby

hashing = gevent.spawn(Lobby(*[None] * 7).passwords.hash, "a password")
turns = 0
while not hashing.ready():
    turns += 1
    gevent.sleep(0)
assert hashing.get().startswith("$argon2id$")
print(turns)
"""


def test_the_event_loop_runs_on_while_a_password_is_hashed():
    run = subprocess.run([sys.executable, "-c", OFF_THE_LOOP], capture_output=True, check=True)
    assert int(run.stdout) > 1


def test_no_password_code_or_token_reaches_a_log(tmp_path):
    settings = {"QUINCE_LOG_LEVEL": "debug"}
    with Stack(tmp_path, env=settings) as stack:
        anyone = Client.of_url(stack.url)
        ann = anyone.player("Ann")
        login = {"username": "ann", "password": "first-password"}
        recovery = ann.ok("PUT", "/v1/me/account", login)["recovery_code"]
        code = ann.ok("POST", "/v1/me/device-codes")["code"]
        tokens = [
            anyone.ok("POST", "/v1/sessions", each)["token"] for each in (login, {"code": code})
        ]
        for wrong in (login | {"password": "wrong-password"}, {"code": code}, login | {"code": 1}):
            assert anyone.request("POST", f"/v1/sessions?code={code}", wrong).status in (401, 422)
        again = login | {"recovery_code": recovery, "password": "second-password"}
        recovered = anyone.ok("POST", "/v1/recoveries", again)
        assert ann.problem("GET", "/v1/me") == (401, "unauthorized")
        with socket.create_connection(("127.0.0.1", stack.port)) as raw:
            raw.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {ann.token}\r\n\r\n".encode())
            assert raw.recv(12) == b"HTTP/1.1 400"
        # A damaged hash makes the check crash, and the traceback is logged.
        with closing(sqlite3.connect(tmp_path / "archive.sqlite3")) as db, db:
            db.execute("UPDATE accounts SET password_hash = '$argon2id$damaged'")
        assert anyone.send("POST", "/v1/sessions", JSON, json.dumps(login)).status == 500

    logs = "".join(file.read_text(errors="replace") for file in tmp_path.rglob("*.log"))
    assert '"route": "recover_account"' in logs
    assert "Traceback" in logs
    secrets = [ann.token, *tokens, recovered["token"], recovery, recovered["recovery_code"], code]
    for secret in (*secrets, "first-password", "second-password", "wrong-password"):
        assert secret.rpartition(".")[2] not in logs
