"""With no engine: buildah builds the Dockerfile, and runs each service in a chroot.

The base image is a stand-in made by debootstrap, and Redis and PostgreSQL are this machine's.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import psutil
import psycopg

from tests.deploy.compose_file import CONTAINERS, DOCKERFILE, RESTORE, ROOT, SERVICES
from tests.support.postgres import Postgres, postgres_folder
from tests.support.processes import Process, redis_program

IMAGE = CONTAINERS["lobby"]["image"]
BASE = re.search(r"^FROM (\S+)", DOCKERFILE, re.MULTILINE)[1]
DEBIAN, PYTHON = "bookworm", "3.11"
"""The release of Debian that has the Python of `BASE`."""
CERTS = "/etc/ssl/certs"
"""The build fetches Node.js and libraries, so it trusts the authorities that this machine does."""


def buildah_command(folder, *words):
    storage = ["--root", folder / "storage", "--runroot", folder / "run", "--storage-driver", "vfs"]
    return ["buildah", *storage, *words]


def run(*command):
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True).strip()


def build(folder, kept):
    tools = all(map(shutil.which, ("buildah", "debootstrap", "ip", "unshare")))
    if os.geteuid() != 0 or not tools or not postgres_folder():
        sys.exit(
            "No Docker engine answers. Start one, or run this as root after"
            " `apt-get install buildah debootstrap iproute2 postgresql`."
        )
    redis_program()  # Fetched now, while there is a network.
    base, wheels = kept / "base", kept / "wheels"
    if not base.exists():
        print("Making a stand-in for", BASE)
        shutil.rmtree(partial := kept / "partial", ignore_errors=True)
        partial.mkdir(parents=True)
        packages = "--include=python3-venv,python-is-python3,ca-certificates"
        run("debootstrap", "--variant=minbase", packages, DEBIAN, partial)
        partial.rename(base)
    print("Downloading the wheels")
    wanted = ["--only-binary=:all:", f"--python-version={PYTHON}", "-r", ROOT / "requirements.txt"]
    # A marker of the pins may ask for this under the base's Python, though not under ours.
    wanted += ["async-timeout", "hatchling"]
    run(sys.executable, "-m", "pip", "download", "-q", "-d", wheels, *wanted)

    print("Building", IMAGE)
    (base / "etc" / "pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")
    empty = run(*buildah_command(folder, "from", "scratch"))
    run(*buildah_command(folder, "add", "-q", empty, base, "/"))
    for variable in ("PATH=/usr/sbin:/usr/bin", f"NODE_EXTRA_CA_CERTS={CERTS}/ca-certificates.crt"):
        run(*buildah_command(folder, "config", "--env", variable, empty))
    run(*buildah_command(folder, "commit", "-q", "--rm", empty, f"localhost/{BASE}"))
    options = ["--isolation", "chroot", "--pull-never", "-v", f"{wheels}:/wheels:ro"]
    options += ["-v", f"{CERTS}:{CERTS}:ro"]
    subprocess.run(buildah_command(folder, "build", *options, "-t", IMAGE, ROOT), check=True)


class Compose:
    """The commands of `docker compose` that the docs use. It needs a network to itself."""

    port = 8000

    def __init__(self, folder):
        self.folder = folder
        self.volume = folder / "redis-data"
        self.processes = {}
        self.cleanup = ExitStack()
        self.postgres = None

    def __call__(self, command, *words):
        return getattr(self, f"_{command}")(*words)

    def __enter__(self):
        run("ip", "link", "set", "lo", "up")
        return self

    def __exit__(self, failure, *_):
        with self.cleanup:
            if failure:
                for name, process in self.processes.items():
                    print(f"--- {name}\n{process.output[-2000:]}")
            self._stop()

    @contextmanager
    def alone(self):
        """As `docker run` with a named volume, which starts as a copy of the image's folder."""
        self._create("alone")
        if not (home := self.folder / "home").exists():
            run("cp", "-a", self._buildah("mount", "alone") + "/home/quince", home)
        command = json.loads(DOCKERFILE.rpartition("\nCMD ")[2])
        self._start("alone", self._in_alone(*command))
        yield
        self._down()

    def exec_alone(self, *command):
        return run(*self._in_alone(*command))

    def _in_alone(self, *command):
        mounts = [f"{self.folder / 'home'}:/home/quince"]
        return self._within("alone", {"environment": {}}, *command, mounts=mounts)

    def _up(self, _detached):
        self._make_volumes()
        _, *options = CONTAINERS["redis"]["command"]
        options = [self.volume if word == "/data" else word for word in options]
        self._start("redis", [redis_program(), *options])
        for name in SERVICES:
            self._create(name)
            self._start(name, self._within(name, CONTAINERS[name], *CONTAINERS[name]["command"]))

    def _exec(self, name, *command):
        return run(*self._within(name, CONTAINERS[name], *command))

    def _cp(self, source, target):
        name, path = source.split(":")
        shutil.copy(self._buildah("mount", name) + path, self.folder / target)

    def _down(self):
        assert set(self._stop()) == {0}
        self._buildah("rm", "--all")

    def use_new_volumes(self):
        self.cleanup.close()
        self.postgres = None
        shutil.rmtree(self.volume)

    def _run(self, _removed, _option, mount, name):
        self._make_volumes()
        self._create(name)
        [volume] = RESTORE["volumes"]
        mounts = [mount, volume.replace("redis-data", str(self.volume))]
        said = run(*self._within(name, RESTORE, *RESTORE["command"], mounts=mounts))
        # Redis's image takes over a volume only if it holds nothing that it does not know.
        assert [each.name for each in self.volume.iterdir()] == ["appendonlydir"]
        return said

    def _make_volumes(self):
        if not self.postgres:
            self.volume.mkdir()
            self.postgres = Postgres()
            self.postgres.port = 5432
            self.cleanup.enter_context(self.postgres)
            with psycopg.connect(self.postgres.url(), autocommit=True) as connection:
                connection.execute("CREATE DATABASE quince")

    def _create(self, name):
        hosts = [f"--add-host={host}:127.0.0.1" for host in ("redis", "postgres")]
        self._buildah("from", "--pull-never", "--name", name, *hosts, IMAGE)

    def _within(self, name, container, *command, mounts=()):
        options = [f"--env={key}={value}" for key, value in container["environment"].items()]
        options += [f"--cap-drop={each}" for each in container.get("cap_drop", ())]
        options += [f"--user={container['user']}"] if "user" in container else []
        options += [f"--volume={each}" for each in mounts]
        return buildah_command(
            self.folder, "run", "--isolation", "chroot", *options, name, "--", *command
        )

    def _start(self, name, command):
        self.processes[name] = Process(command, self.folder / f"{name}.log")

    def _stop(self):
        """SIGTERM to each service itself, as an engine sends it. Returns their exit statuses."""
        statuses = []
        while self.processes:
            _, process = self.processes.popitem()
            with process:
                if process.popen.poll() is None:
                    started = psutil.Process(process.pid)
                    family = started.children(recursive=True)
                    next((each for each in family if each.name() == "quince"), started).terminate()
                statuses.append(process.popen.wait(60))
        return statuses

    def _buildah(self, *words):
        return run(*buildah_command(self.folder, *words))
