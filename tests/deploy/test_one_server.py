"""The image alone and the systemd units, as far as that goes with no engine and no systemd."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from quince_services.up.network import answers
from tests.deploy.compose_file import DOCKERFILE, ROOT
from tests.support.processes import CACHE_DIR, Process, clean_env, free_port, wait_for

BIN = str(Path(sys.executable).parent)


def unit(name):
    return (ROOT / "deploy" / name).read_text().replace("/opt/quince/bin", BIN)


def values(text, name):
    """Of one setting, as systemd hands them on."""
    found = re.findall(rf"^{name}=(.*)$", text, re.MULTILINE)
    return [shlex.split(each.replace("$$", "$").replace("%%", "%")) for each in found]


def test_the_image_is_pinned_and_keeps_a_whole_server_in_its_volume():
    (base,) = set(re.findall(r"^FROM (\S+)", DOCKERFILE, re.MULTILINE))
    assert re.fullmatch(r"python:\d+\.\d+\.\d+-slim-[a-z]+", base)
    assert json.loads(DOCKERFILE.rpartition("\nCMD ")[2])[:2] == ["quince", "up"]
    (volume,) = re.findall(r"^VOLUME (.*)$", DOCKERFILE, re.MULTILINE)
    (data,) = re.findall(r"^ENV QUINCE_DATA_DIR=(.*)$", DOCKERFILE, re.MULTILINE)
    assert Path(data).is_relative_to(volume)


def test_systemd_accepts_the_units(tmp_path):
    if not shutil.which("systemd-analyze"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("systemd is not installed.")
    files = [tmp_path / each.name for each in (ROOT / "deploy").glob("quince*")]
    for file in files:
        file.write_text(unit(file.name))
    done = subprocess.run(["systemd-analyze", "verify", *files], capture_output=True, text=True)
    # A setting that it does not know is only a warning.
    warnings = [line for line in done.stderr.splitlines() if "quince" in line]
    assert (len(files), done.returncode, warnings) == (3, 0, [])


def test_the_units_commands_serve_and_keep_the_last_seven_backups(tmp_path):
    server, backup = unit("quince.service"), unit("quince-backup.service")
    for setting in ("User", "Environment", "EnvironmentFile"):
        assert values(server, setting) == values(backup, setting) != []
    env = clean_env(QUINCE_DATA_DIR=str(tmp_path / "data"), QUINCE_CACHE_DIR=str(CACHE_DIR))
    (folder := tmp_path / "backups").mkdir()
    old = [f"quince-2020-01-0{day}.backup" for day in range(1, 9)]
    for name in (*old, "quince-by-hand.backup"):
        (folder / name).touch()

    def back_up():
        steps = (subprocess.run(it, env=env, cwd=folder) for it in values(backup, "ExecStart"))
        succeeded = all(step.returncode == 0 for step in steps)
        return succeeded, sorted(each.name for each in folder.iterdir())

    # As it would be with the server away, whatever else listens on this machine.
    env["QUINCE_REDIS_URL"] = f"unix://{tmp_path}/none.sock"
    assert back_up() == (False, [*old, "quince-by-hand.backup"])
    del env["QUINCE_REDIS_URL"]

    port, (command,) = free_port(), values(server, "ExecStart")
    command = [word.replace("8000", str(port)) for word in command]
    with Process(command, tmp_path / "up.log", env) as process:
        wait_for(lambda: answers("127.0.0.1", port, "/v1/leaderboard"), "the server")
        succeeded, (*kept, new, by_hand) = back_up()
        assert process.stop() == 0
    assert (succeeded, kept, by_hand) == (True, old[2:], "quince-by-hand.backup")
    assert zipfile.is_zipfile(folder / new)
