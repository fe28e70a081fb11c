"""A real Redis and the real services, as processes that a test starts, kills and cleans up."""

import contextlib
import functools
import os
import signal
import socket
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import redis

from quince.settings import Settings
from quince_services.cli.serve import SERVICES
from quince_services.up.network import answers
from quince_services.up.private_redis import PrivateRedis
from quince_services.up.redis_program import find_redis
from quince_services.up.tether import dying_with_parent

QUINCE = [sys.executable, "-m", "quince_services"]
NO_LIMITS = {"QUINCE_RATE_LIMITS": "off"}
"""For a test that sends more from one address than any person could."""
# Read before any test moves it, so that indexes and the fetched Redis are made once.
CACHE_DIR = Settings.from_env().cache_dir


@functools.cache
def redis_program() -> Path:
    return find_redis(CACHE_DIR)


def free_port() -> int:
    """It is left in TIME_WAIT. A server can then listen there, but no other test is given it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


def clean_env(**settings) -> dict[str, str]:
    """This process's environment without the developer's own Quince settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("QUINCE_")}
    return kept | {"QUINCE_CACHE_DIR": str(CACHE_DIR)} | settings


def wait_for(condition, what, seconds=120):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.02)
    return value


class Process:
    """A command in a process group of its own. On Linux it dies with the thread that starts it."""

    def __init__(self, command, log, env=None, cwd=None):
        self.log = Path(log)
        with self.log.open("ab") as output:
            self.popen = subprocess.Popen(
                command,
                env=env,
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                preexec_fn=dying_with_parent(),
            )
        self.pid = self.popen.pid

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def require_running(self):
        status = self.popen.poll()
        assert status is None, f"{self.popen.args} ended with {status}:\n{self.output[-4000:]}"

    def stop(self, how=signal.SIGTERM) -> int:
        """Signal it and return its exit status. It is a failure if it will not stop."""
        self.popen.send_signal(how)
        try:
            return self.popen.wait(60)
        finally:
            self.kill()

    def kill(self):
        if self.popen.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self.popen.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class RedisServer:
    """Redis as `quince up` runs it. `args` come last, so they override its options."""

    def __init__(self, folder, args=()):
        self._private = PrivateRedis.prepare(redis_program(), Path(folder))
        self.folder = self._private.folder
        self.url = self._private.url
        self.args = list(args)
        self.process = None

    def start(self):
        self.process = Process([*self._private.command, *self.args], self.folder / "redis.log")
        wait_for(self._answers, "Redis")
        return self

    def _answers(self):
        self.process.require_running()
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.AuthenticationError:
            return True
        except (redis.ConnectionError, redis.TimeoutError):
            return False

    def stop(self):
        if self.process:
            self.process.stop()

    def kill(self):
        if self.process:
            self.process.kill()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.kill()
        self._private.socket_path.unlink(missing_ok=True)


class Stack:
    """Redis and the five services. Entering starts them all and waits until a game can be played.

    `start`, `stop` and `kill` take a service's name or "redis". A suffix names a further copy of
    a service, as in "scorer-2". Each one logs to NAME.log in the folder. `archive` is a
    database's URL, in place of SQLite in the folder.
    """

    def __init__(self, folder, env=None, workers=1, redis_args=(), archive=None):
        self.folder = Path(folder)
        self.redis = RedisServer(self.folder / "redis", redis_args)
        self.workers = workers
        self.port = free_port()
        self._ports = defaultdict(free_port, lobby=self.port)
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = clean_env(
            QUINCE_REDIS_URL=self.redis.url,
            QUINCE_DATA_DIR=str(self.folder / "data"),
            TMPDIR=str(self.folder),
        ) | (env or {})
        self.archive = archive or f"sqlite:///{self.folder}/archive.sqlite3"
        self.env["QUINCE_DATABASE_URL"] = self.archive
        self.processes = {}

    def start(self, name):
        if name == "redis":
            self.redis.start()
            return
        assert name not in self.processes, f"{name} is already running"
        service = name.partition("-")[0]
        options = []
        if service == "lobby":
            options = ["--port", str(self.port_of(name)), "--workers", str(self.workers)]
        command = [*self.command_of(service), *options]
        self.processes[name] = Process(command, self.folder / f"{name}.log", self.env)

    def command_of(self, service):
        return [*QUINCE, service]

    def port_of(self, lobby):
        return self._ports[lobby]

    def url_of(self, lobby):
        return f"http://127.0.0.1:{self.port_of(lobby)}"

    def signal(self, name, how):
        process = self.redis.process if name == "redis" else self.processes[name]
        os.killpg(process.pid, how)

    def stop(self, name):
        return (self.redis if name == "redis" else self.processes.pop(name)).stop()

    def kill(self, name):
        (self.redis if name == "redis" else self.processes.pop(name)).kill()

    def log(self, name) -> str:
        return (self.folder / f"{name}.log").read_text(errors="replace")

    def wait_ready(self, path="/readyz", lobby="lobby"):
        def ready():
            for process in self.processes.values():
                process.require_running()
            return answers("127.0.0.1", self.port_of(lobby), path)

        wait_for(ready, f"{path} (the logs are in {self.folder})")

    def __enter__(self):
        try:
            for name in ("redis", *SERVICES, "archivist"):
                self.start(name)
            self.wait_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for name in list(self.processes):
            self.kill(name)
        self.redis.__exit__()
