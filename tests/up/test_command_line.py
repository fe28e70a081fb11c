import shutil
import signal
import subprocess
import sys

import psutil
import pytest
from click.testing import CliRunner

from quince_services.cli import main
from quince_services.cli.serve import SERVICES
from tests.support.processes import QUINCE, Process, RedisServer, clean_env, free_port, wait_for


def test_the_command_line_loads_nothing_that_the_lobby_must_patch_or_do_without():
    code = "import sys, quince_services.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"ssl", "redis", "rq", "flask", "numba", "numpy"}.isdisjoint(loaded)


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_that_is_not_running_is_not_healthy(service, tmp_path):
    with RedisServer(tmp_path) as server:
        arguments = ["health", service, "--port", str(free_port())]
        result = CliRunner().invoke(main, arguments, env={"QUINCE_REDIS_URL": server.url})
    assert result.exit_code == 1
    assert result.stderr == f"Error: No {service} is alive on this machine.\n"


@pytest.mark.parametrize("size", ["lots", "0", "1mb", "-1gb", "1gb --port 1"])
def test_a_memory_limit_that_is_no_usable_size_is_refused(size, tmp_path):
    result = CliRunner().invoke(main, ["up", "--max-memory", size, "--data-dir", str(tmp_path)])
    assert result.exit_code == 2
    assert "such as 512mb" in result.stderr


def test_a_first_process_that_is_still_starting_stops_on_sigterm(tmp_path):
    as_first = ["unshare", "--map-root-user", "--pid", "--kill-child"]
    if not shutil.which("unshare") or subprocess.run([*as_first, "true"]).returncode != 0:
        pytest.skip("This machine gives no namespace in which to be process 1.")
    env = clean_env(QUINCE_REDIS_URL=f"unix://{tmp_path}/none.sock")
    with Process([*as_first, *QUINCE, "scheduler"], tmp_path / "log", env) as outer:
        wait_for(lambda: outer.require_running() or "waiting for" in outer.output, "its start")
        [service] = psutil.Process(outer.pid).children()
        service.terminate()
        assert outer.popen.wait(60) == 128 + signal.SIGTERM
