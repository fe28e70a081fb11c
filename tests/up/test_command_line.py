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

SELDOM_USED = "alembic chardet confusable_homoglyphs icalendar psycopg rattler rich xlsxwriter"


@pytest.mark.parametrize(
    ("module", "needless"),
    [
        # The lobby's workers load these once gevent has patched the standard library.
        ("cli", "ssl redis rq flask numpy quince.lexicon"),
        ("lobby.http.server", "redis flask sqlalchemy"),
        ("lobby.boot", "ua_parser yaml"),
        ("up.launch", "rq sqlalchemy numpy"),
        ("scheduler", "sqlalchemy"),
        ("scorer", "sqlalchemy"),
        ("solver", "sqlalchemy"),
        ("archivist", "gevent"),
    ],
)
def test_a_process_starts_without_the_libraries_that_it_may_never_use(module, needless):
    code = f"import sys, quince_services.cli.serve, quince_services.{module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    unwanted = f"{SELDOM_USED} {needless}".split()
    assert set(unwanted).intersection(loaded) == set()


def test_a_plain_name_is_checked_without_the_table_of_look_alikes():
    """A letter of a hide list that needs the table belongs in `lookalikes._ALSO_ALIKE`."""
    code = "import sys, quince; from quince.lexicon.names import holds_slur"
    code += "; holds_slur('Zoë', [*quince.shipped_languages().values()]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "confusable_homoglyphs" not in loaded


def test_a_mistyped_command_is_answered_with_the_nearest():
    done = subprocess.run([*QUINCE, "staus"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "'status'" in done.stderr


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
    env = clean_env(
        QUINCE_REDIS_URL=f"unix://{tmp_path}/none.sock",
        QUINCE_DATABASE_URL=f"sqlite:///{tmp_path}/archive.sqlite3",
    )
    with Process([*as_first, *QUINCE, "scheduler"], tmp_path / "log", env) as outer:
        wait_for(lambda: outer.require_running() or "waiting for" in outer.output, "its start")
        [service] = psutil.Process(outer.pid).children()
        service.terminate()
        assert outer.popen.wait(60) == 128 + signal.SIGTERM
