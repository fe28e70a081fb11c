"""Find a Redis to run: the one on PATH, else one fetched once into the cache folder."""

import fcntl
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from quince_services.up.errors import UpError
from quince_services.up.tether import dying_with_parent

NAMES = ("redis-server", "valkey-server")


def find_redis(cache_dir: Path, say: Callable[[str], None] = print) -> Path:
    for name in NAMES:
        if found := shutil.which(name):
            return Path(found).absolute()
    prefix = cache_dir / "redis"
    program = prefix / "bin" / "redis-server"
    complete = prefix / "complete"
    cache_dir.mkdir(parents=True, exist_ok=True)
    with (cache_dir / "redis.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (complete.exists() and program.exists()):
            say(f"No Redis is installed. Fetching redis-server from conda-forge into {prefix}")
            _fetch(prefix)
            complete.touch()
    return program


def _fetch(prefix: Path) -> None:
    # A conda package has its folder written into it, so it cannot be built aside and renamed.
    for leftover in (prefix, *prefix.parent.glob("download-*")):
        shutil.rmtree(leftover, ignore_errors=True)
    done = subprocess.run(
        [sys.executable, "-P", "-m", "quince_services.up.fetch", str(prefix)],
        capture_output=True,
        text=True,
        preexec_fn=dying_with_parent(),
    )
    if done.returncode != 0:
        lines = (done.stdout or done.stderr).strip().splitlines()
        reason = lines[-1] if lines else f"exit status {done.returncode}"
        raise UpError(
            f"Could not fetch Redis ({reason}). "
            "Check the network, install redis-server, or set QUINCE_REDIS_URL."
        )
