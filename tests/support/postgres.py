"""A real PostgreSQL, as a process that a test starts, kills and cleans up."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.support.disk import SmallDisk
from tests.support.processes import Process, free_port, wait_for


def postgres_folder() -> Path | None:
    """Debian keeps the server's programs off the path."""
    found = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
    ]
    return next((Path(each).resolve().parent for each in found if each), None)


class Postgres:
    """With `megabytes`, its files are on a `disk` of that size, if this machine can make one."""

    def __init__(self, sync=False, megabytes=None):
        self.folder = Path(tempfile.mkdtemp(prefix="quince-postgres-"))
        self.port, self.sync = free_port(), sync
        self.process, self._made = None, 0
        self.as_user = []
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.as_user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
            self.as_user.append("--pdeathsig=KILL")
        self.disk, self.data = None, self.folder / "data"
        if megabytes:
            with suppress(OSError):
                self.disk = SmallDisk(self.folder, megabytes, self.as_user)
                self.data = self.disk.path / "data"

    def _command(self, name, *args):
        return [*self.as_user, postgres_folder() / name, "-D", self.data, *args]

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
            _signal(children, signal.SIGKILL)
            self.process.kill()
            wait_for(lambda: not any(map(_runs, children)), "PostgreSQL's children to end")

    @contextmanager
    def frozen(self):
        self.process.popen.send_signal(signal.SIGSTOP)
        parent = psutil.Process(self.process.pid)
        family = [*parent.children(), parent]
        _signal(family, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(family, signal.SIGCONT)

    def __enter__(self):
        init = self._command("initdb", "-U", "quince", "-A", "trust", "-E", "UTF8", "--no-sync")
        subprocess.run(init, check=True, capture_output=True, cwd="/")
        self.start()
        return self

    def __exit__(self, *_):
        if self.process.popen.poll() is None:
            self.process.stop(signal.SIGQUIT)
        if self.disk:
            self.disk.close()
        shutil.rmtree(self.folder, ignore_errors=True)


def _signal(processes, how):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(how)


def _runs(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
