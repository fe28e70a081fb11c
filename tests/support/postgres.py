"""A real PostgreSQL, as a process that a test starts, kills and cleans up."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg

from tests.support.processes import Process, free_port, wait_for


def postgres_folder() -> Path | None:
    """Debian keeps the server's programs off the path."""
    found = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
    ]
    return next((Path(each).resolve().parent for each in found if each), None)


class Postgres:
    def __init__(self, sync=False):
        self.folder = Path(tempfile.mkdtemp(prefix="quince-postgres-"))
        self.port, self.sync = free_port(), sync
        self.process, self._made = None, 0
        self._as_user = []
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self._as_user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
            self._as_user.append("--pdeathsig=KILL")

    def _command(self, name, *args):
        return [*self._as_user, postgres_folder() / name, "-D", self.folder / "data", *args]

    def url(self, name="postgres"):
        return f"postgresql://quince@127.0.0.1:{self.port}/{name}"

    def start(self):
        options = [
            "-p",
            str(self.port),
            "-k",
            "",
            "-h",
            "127.0.0.1",
            *([] if self.sync else ["-F"]),
        ]
        self.process = Process(self._command("postgres", *options), self.folder / "log", cwd="/")
        wait_for(self._answers, "PostgreSQL")

    def _answers(self):
        self.process.require_running()
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        """The URL of an empty one."""
        self._made += 1
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE test{self._made}")
        return self.url(f"test{self._made}")

    def kill(self):
        """Its children leave its process group, and would keep a new server from starting."""
        if self.process and self.process.popen.poll() is None:
            self.process.popen.send_signal(signal.SIGSTOP)
            children = psutil.Process(self.process.pid).children()
            for child in children:
                child.kill()
            self.process.kill()
            wait_for(lambda: not any(map(_runs, children)), "PostgreSQL's children to end")

    def __enter__(self):
        init = self._command("initdb", "-U", "quince", "-A", "trust", "-E", "UTF8", "--no-sync")
        subprocess.run(init, check=True, capture_output=True, cwd="/")
        self.start()
        return self

    def __exit__(self, *_):
        if self.process.popen.poll() is None:
            self.process.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder, ignore_errors=True)


def _runs(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
