"""The Compose file, checked as far as that goes without a container engine."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from quince_services.up.network import answers
from tests.deploy.compose_file import COMPOSE, CONTAINERS, DOCKERFILE, RESTORE, ROOT, SERVICES
from tests.support.api import Client
from tests.support.processes import CACHE_DIR, Process, free_port, redis_program, wait_for
from tests.up.playing import Player


def compose_command():
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]):
            found = subprocess.run([*command, "version"], capture_output=True)
            if found.returncode == 0:
                return command
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up("Docker Compose is not installed.")


def test_compose_accepts_the_file():
    command = [*compose_command(), "config", "-q"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_only_the_lobby_is_published_and_redis_keeps_its_data_in_a_volume():
    assert [name for name, container in CONTAINERS.items() if "ports" in container] == ["lobby"]
    [mount] = CONTAINERS["redis"]["volumes"]
    volume, folder = mount.split(":")
    assert volume in COMPOSE["volumes"]
    command = " ".join(CONTAINERS["redis"]["command"])
    for option in (f"--dir {folder}", "--appendonly yes", "--appendfsync always", "noeviction"):
        assert option in command


def test_five_services_share_one_image_that_is_not_root_and_all_restart():
    assert set(CONTAINERS) == {"redis", "postgres", *SERVICES}
    assert len({CONTAINERS[name]["image"] for name in SERVICES}) == 1
    assert int(re.findall(r"^USER (\d+)$", DOCKERFILE, re.MULTILINE)[-1]) > 0
    assert {container["restart"] for container in CONTAINERS.values()} == {"unless-stopped"}


def test_the_containers_commands_pass_their_health_checks_play_and_restore(tmp_path, postgres):
    redis_port, lobby_port = str(free_port()), str(free_port())
    # All that differs from the containers: host names, ports and folders.
    here = {
        (database := RESTORE["environment"]["QUINCE_DATABASE_URL"]): postgres.new_database(),
        "//redis:": "//127.0.0.1:",
        "/restored": str(tmp_path / "restored"),
        "/backup": str(tmp_path / "backup"),
        "0.0.0.0": "127.0.0.1",
        "6379": redis_port,
        "8000": lobby_port,
        "/home/quince/data": str(tmp_path / "data"),
        "/home/quince/cache": str(CACHE_DIR),
        "/data": str(tmp_path),
        "/opt/quince/bin": str(Path(sys.executable).parent),
        "$PATH": f"{redis_program().parent}:{os.defpath}",
    }
    pattern = re.compile("|".join(map(re.escape, here)))

    def mapped(words):
        return [pattern.sub(lambda found: here[found[0]], word) for word in words]

    def environment(container):
        env = dict(re.findall(r"^ENV (\w+)=(.*)$", DOCKERFILE, re.MULTILINE))
        env |= container.get("environment", {})
        return dict(zip(env, mapped(env.values()), strict=True))

    def healthy(container):
        _, *test = container["healthcheck"]["test"]
        return subprocess.run(mapped(test), env=environment(container)).returncode == 0

    with ExitStack() as running:

        def start(name, *options):
            command = [*mapped(CONTAINERS[name]["command"]), *options]
            env = environment(CONTAINERS[name])
            return running.enter_context(Process(command, tmp_path / f"{name}.log", env, tmp_path))

        assert not healthy(CONTAINERS["redis"])
        [published] = mapped(CONTAINERS["lobby"]["ports"])
        port = int(published.rpartition(":")[2])

        def up():
            redis = start("redis", "--bind", "127.0.0.1", "--port", redis_port)
            wait_for(lambda: healthy(CONTAINERS["redis"]), "Redis")
            services = [start(name) for name in SERVICES]
            for path in ("/readyz", "/v1/leaderboard"):
                wait_for(
                    lambda path=path: answers("127.0.0.1", port, path), f"{path}; see {tmp_path}"
                )
            return [*services, redis]

        processes = up()
        wait_for(lambda: healthy(CONTAINERS["archivist"]), "the archivist")
        assert [name for name in SERVICES if not healthy(CONTAINERS[name])] == []
        Player(f"http://127.0.0.1:{port}").play_round()
        ann = Client.of_url(f"http://127.0.0.1:{port}").player("Ann")
        results = ann.finish(game := ann.game())
        wait_for(lambda: ann.get("/v1/me/history")["items"], "the game to be archived")
        backup = mapped(["quince", "backup", "/backup"])
        subprocess.run(backup, env=environment(CONTAINERS["lobby"]), check=True)
        assert {process.stop() for process in processes} == {0}

        # New volumes, of which Redis's is mounted where the restore writes.
        assert RESTORE["volumes"] == ["redis-data:/restored/redis"]
        here |= {database: postgres.new_database(), "/data": str(tmp_path / "restored/redis")}
        subprocess.run(mapped(RESTORE["command"]), env=environment(RESTORE), check=True)
        up()
        assert ann.get(f"{game}/results") == results
