import signal
import sys

import psutil
import pytest

from quince_services.up import child as child_module
from quince_services.up.child import LONGEST_PAUSE_SECONDS, STEADY_SECONDS, Child
from quince_services.up.errors import UpError
from quince_services.up.supervisor import Supervisor
from tests.support.processes import wait_for


@pytest.fixture(autouse=True)
def _signal_handlers_restored():
    before = {how: signal.getsignal(how) for how in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    yield
    for how, handler in before.items():
        signal.signal(how, handler)


def script(name, code, log):
    return Child(name, [sys.executable, "-uc", code], log)


def polite(name, log, seconds_to_stop=0):
    code = f"""
import signal, time
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
print("{name}-started")
signal.sigwait([signal.SIGTERM])
time.sleep({seconds_to_stop})
print("{name}-stopped")
"""
    return script(name, code, log)


def test_what_started_first_is_stopped_only_after_the_rest_have_ended(tmp_path):
    log = tmp_path / "log"
    with Supervisor(print) as supervisor:
        supervisor.start(polite("redis", log), ready=lambda: "redis" in log.read_text())
        supervisor.start(polite("lobby", log, 0.3), ready=lambda: "lobby" in log.read_text())
    order = ["redis-started", "lobby-started", "lobby-stopped", "redis-stopped"]
    assert log.read_text().split() == order


def test_a_child_that_will_not_stop_is_killed(tmp_path):
    child = polite("slow", tmp_path / "log", seconds_to_stop=600)
    others = set(psutil.Process().children())
    child.tend(now=0)
    [process] = set(psutil.Process().children()) - others
    wait_for(child.last_words, "its start")
    child.ask_to_stop()
    child.finish(deadline=0)
    assert not process.is_running()


def test_a_child_that_never_starts_ends_the_attempt_with_its_last_words(tmp_path):
    child = script("solver", "raise SystemExit('no words')", tmp_path / "log")
    with Supervisor(print) as supervisor, pytest.raises(UpError, match=r"solver .* no words"):
        supervisor.start(child, ready=lambda: False)


def crash(child, started, ended):
    child.tend(started)
    assert wait_for(lambda: child.tend(ended), "the crash") == 1


def test_restarts_slow_down_to_a_limit_and_a_steady_run_is_forgiven(tmp_path):
    child = Child("scorer", ["sh", "-c", "echo run; exit 1"], tmp_path / "log")
    now = 0
    for runs, pause in enumerate([0.25, 0.5, 1, 2, 4, 8, *[LONGEST_PAUSE_SECONDS] * 2], 1):
        crash(child, now, now)
        now += pause
        child.tend(now - 0.01)
        child.finish(deadline=float("inf"))
        assert child.log.read_text().count("run") == runs
    crash(child, now, now + STEADY_SECONDS)
    assert child.crashes == 1


def test_a_long_log_is_set_aside(tmp_path, monkeypatch):
    monkeypatch.setattr(child_module, "MAX_LOG_BYTES", 5)
    child = polite("lobby", tmp_path / "lobby.log")
    child.tend(now=0)
    wait_for(lambda: child.log.read_text().endswith("\n"), "its start")
    child.tend(now=1)
    child.ask_to_stop()
    child.finish(deadline=float("inf"))
    assert (tmp_path / "lobby.old.log").read_text() == "lobby-started\n"
    assert child.log.read_text() == "lobby-stopped\n"
