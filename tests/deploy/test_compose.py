"""The Compose file, checked as far as that goes without a container engine."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from quince_services.up.network import answers
from tests.compat.commands import command_lines
from tests.deploy.compose_file import (
    COMPOSE,
    CONTAINERS,
    DOCKERFILE,
    GUIDE,
    RESTORE,
    ROOT,
    SERVICES,
)
from tests.support.api import Client
from tests.support.processes import (
    CACHE_DIR,
    Process,
    clean_env,
    free_port,
    redis_program,
    wait_for,
)
from tests.up.playing import Player


def compose_command():
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]):
            found = subprocess.run([*command, "version"], capture_output=True)
            if found.returncode == 0:
                return command
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up("Docker Compose is not installed.")


OVERLAY = "COMPOSE_FILE=docker-compose.yml:deploy/compose.sentinel.yml"
FOLDERS = {"QUINCE_DATA_DIR", "QUINCE_CACHE_DIR"}
"""The image sets these: a folder of the host means nothing in a container."""
alone_and_in_a_cluster = pytest.mark.parametrize("files", ["", OVERLAY], ids=["alone", "cluster"])


def configured(folder, *lines):
    """What Compose makes of our files, in a new shell, with these lines in `.env`."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    shutil.copytree(ROOT / "deploy", folder / "deploy", dirs_exist_ok=True)
    (folder / ".env").write_text("\n".join(lines))
    command = [*compose_command(), "--profile", "restore", "config", "--format", "json"]
    text = subprocess.check_output(command, cwd=folder, env=clean_env(), text=True)
    return json.loads(text.replace("$$", "$"))


@alone_and_in_a_cluster
def test_every_setting_in_dot_env_reaches_every_service(tmp_path, files):
    names = {line for line in command_lines() if line.startswith("QUINCE_")} - FOLDERS
    assert "QUINCE_REDIS_REPLICAS" in names
    if files:
        names.remove("QUINCE_REDIS_URL")
    wanted = {name: name.lower() for name in names}
    containers = configured(tmp_path, files, *map("=".join, wanted.items()))["services"]
    for service in (*SERVICES, "restore"):
        assert {name: containers[service]["environment"].get(name) for name in names} == wanted


def test_any_password_reaches_postgres_and_its_clients_as_it_is(tmp_path):
    password = "a@b%41/$c #d"
    containers = configured(tmp_path, f"QUINCE_POSTGRES_PASSWORD='{password}'")["services"]
    assert containers["postgres"]["environment"]["POSTGRES_PASSWORD"] == password
    lobby = containers["lobby"]["environment"]
    assert lobby["PGPASSWORD"] == password
    assert lobby["QUINCE_DATABASE_URL"] == "postgresql://quince@postgres:5432/quince"


@alone_and_in_a_cluster
def test_images_are_pinned(tmp_path, files):
    images = {each["image"] for each in configured(tmp_path, files)["services"].values()}
    pinned = r"(postgres:\d+\.\d+|redis:\d+\.\d+\.\d+)-alpine"
    assert [bool(re.fullmatch(pinned, each)) for each in images - {"quince:local"}] == [True] * 2


@alone_and_in_a_cluster
def test_the_guides_restore_fills_new_volumes_and_deletes_none(tmp_path, files):
    def volumes(config):
        return {volume["name"] for volume in config["volumes"].values()}

    before = configured(tmp_path, files)
    [renaming] = [line for line in GUIDE if not line.startswith("docker compose")]
    subprocess.run(["sh", "-c", f"echo >> .env; {renaming}"], cwd=tmp_path, check=True)
    after = configured(tmp_path, (tmp_path / ".env").read_text())
    assert not volumes(before) & volumes(after)
    assert [line for line in GUIDE if re.search(r"down.* (-v|--volumes)", line)] == []
    # That way of restoring loads the backup here, in a Redis that it would have to fetch.
    assert "--into-redis" not in " ".join(after["services"]["restore"]["command"])


def test_a_node_of_a_cluster_does_not_start_alone(tmp_path):
    (entry := tmp_path / "docker-entrypoint.sh").write_text('#!/bin/sh\necho "started $1"')
    entry.chmod(0o755)

    def start(files):
        redis = configured(tmp_path, files)["services"]["redis"]
        words = [word.replace("/data", str(tmp_path)) for word in redis["entrypoint"]]
        env = {"PATH": f"{tmp_path}:{os.defpath}", "FIRST_CONFIG": "# A primary."}
        command = [*words, "true", tmp_path / "redis.conf"]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    assert start("").stdout == "started true\n"
    assert start(OVERLAY).returncode == 0
    refused = start("")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert OVERLAY in refused.stderr


def test_the_limit_of_redis_fits_the_machine_unless_it_is_set_or_the_data_is_older(tmp_path):
    (entry := tmp_path / "docker-entrypoint.sh").write_text('#!/bin/sh\necho "$@"')
    entry.chmod(0o755)

    def limit(volume, machine_mb, *lines):
        (data := tmp_path / volume).mkdir(exist_ok=True)
        (meminfo := tmp_path / "meminfo").write_text(f"MemTotal: {machine_mb * 1024} kB\n")
        redis = configured(tmp_path, *lines)["services"]["redis"]
        words = [word.replace("/data", str(data)) for word in redis["entrypoint"]]
        words = [word.replace("/proc/meminfo", str(meminfo)) for word in words]
        env = {"PATH": f"{tmp_path}:{os.defpath}", **redis["environment"]}
        options = subprocess.check_output([*words, *redis["command"]], env=env, text=True)
        (data / "appendonlydir").mkdir(exist_ok=True)
        return re.findall(r"--maxmemory (\w+)", options)[-1]

    assert [limit("new", size) for size in (512, 2048, 8192)] == ["32mb", "640mb", "1024mb"]
    assert limit("new", 2048, "QUINCE_REDIS_MAX_MEMORY=3gb") == "3gb"
    (tmp_path / "older" / "appendonlydir").mkdir(parents=True)
    assert limit("older", 512) == "1gb"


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
        here |= {"$PATH": "", "/home/quince/cache": "/dev/null"}  # It can find or fetch no Redis.
        subprocess.run(mapped(RESTORE["command"]), env=environment(RESTORE), check=True)
        here |= {"$PATH": str(redis_program().parent), "/home/quince/cache": str(CACHE_DIR)}
        up()
        assert ann.get(f"{game}/results") == results
