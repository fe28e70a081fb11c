"""Docker Compose, as a project of its own, so that no real server's volume is touched."""

import json
import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager

from tests.deploy.compose_file import ROOT, SERVICES
from tests.support.processes import clean_env, free_port


def is_running():
    return shutil.which("docker") and all(
        subprocess.run(["docker", *words], capture_output=True).returncode == 0
        for words in (["compose", "version"], ["info"])
    )


class Compose:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.project = f"quince-test-{secrets.token_hex(4)}"
        images = {name: {"image": self.project} for name in (*SERVICES, "restore")}
        (overlay := folder / "images.json").write_text(json.dumps({"services": images}))
        files = ["-f", ROOT / "docker-compose.yml", "-f", overlay]
        self.command = ["docker", "compose", *files]
        self.projects = [self.project]

    def use_new_volumes(self):
        self.projects.append(f"{self.project}-restored")

    @contextmanager
    def alone(self):
        self("build", "lobby")
        name, port = self.project, f"127.0.0.1:{self.port}:8000"
        options = ["--name", name, "--init", "-v", f"{name}:/home/quince", "-p", port]
        subprocess.run(["docker", "run", "-d", *options, name], check=True)
        try:
            yield
        finally:
            subprocess.run(["docker", "stop", "-t", "60", name], check=True)
            subprocess.run(["docker", "rm", name], check=True)

    def exec_alone(self, *command):
        return subprocess.check_output(["docker", "exec", self.project, *command], text=True)

    def __call__(self, *words):
        return subprocess.check_output(
            [*self.command, "--env-file", os.devnull, "-p", self.projects[-1], *words],
            cwd=self.folder,
            env=clean_env(QUINCE_PUBLISH=f"127.0.0.1:{self.port}"),
            stdin=subprocess.DEVNULL,
            text=True,
        ).strip()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            print(self("logs", "--tail", "30"))
        while self.projects:
            self("down", "--volumes")
            self.projects.pop()
        for kind in ("volume", "image"):
            subprocess.run(["docker", kind, "rm", self.project], capture_output=True)
