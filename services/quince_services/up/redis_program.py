"""Find a Redis that can read the data: one on PATH, else one fetched once into the cache folder."""

import fcntl
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from quince import subprocesses
from quince_services.up.errors import UpError
from quince_services.up.redis_files import OLDEST, Release
from quince_services.up.tether import dying_with_parent

NAMES = ("redis-server", "valkey-server")


def find_redis(
    cache_dir: Path, say: Callable[[str], None] = print, needed: Release = OLDEST
) -> Path:
    for found in filter(None, map(shutil.which, NAMES)):
        release = _release_of(Path(found))
        if release and release.can_replace(needed):
            return Path(found).absolute()
        problem = f"is {release}, and this needs {needed} or later" if release else "does not run"
        say(f"Not using {found}: it {problem}.")

    prefix = cache_dir / needed.name.lower()
    program = prefix / "bin" / f"{prefix.name}-server"
    complete = prefix / "complete"
    cache_dir.mkdir(parents=True, exist_ok=True)
    with (cache_dir / "redis.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (complete.exists() and program.exists()):
            say(f"Fetching {program.name} from conda-forge into {prefix}")
            _fetch(prefix, needed)
            complete.touch()
    if (release := _release_of(program)) and not release.can_replace(needed):
        raise UpError(
            f"This data needs {needed} or later, and {program} is {release}. Put a newer"
            f" {program.name} on PATH, or delete {prefix} to fetch the newest."
        )
    return program


def find_client(cache_dir: Path, say: Callable[[str], None]) -> Path:
    """A redis-cli, of any version, with which to receive a snapshot."""
    if found := shutil.which("redis-cli") or shutil.which("valkey-cli"):
        return Path(found)
    server = find_redis(cache_dir, say)
    return server.with_name(server.name.replace("server", "cli"))


def _release_of(program: Path) -> Release | None:
    """Valkey is often installed as redis-server too, so the name says nothing."""
    try:
        said = subprocess.run([program, "--version"], capture_output=True).stdout
    except OSError:
        return None
    if not (found := re.search(rb" v=(\d+)\.(\d+)", said)):
        return None
    name = "Redis" if said.startswith(b"Redis") else "Valkey"
    return Release(name, (int(found[1]), int(found[2])))


def _fetch(prefix: Path, needed: Release) -> None:
    # A conda package has its folder written into it, so it cannot be built elsewhere and renamed.
    for leftover in (prefix, *prefix.parent.glob("download-*")):
        shutil.rmtree(leftover, ignore_errors=True)
    spec = f"{prefix.name}-server >={needed.version[0]}.{needed.version[1]}"
    done = subprocess.run(
        subprocesses.command("quince_services.up.fetch", prefix, spec),
        capture_output=True,
        text=True,
        preexec_fn=dying_with_parent(),
    )
    if done.returncode != 0:
        lines = (done.stdout or done.stderr).strip().splitlines()
        reason = lines[-1] if lines else f"exit status {done.returncode}"
        raise UpError(
            f"Could not fetch {needed.name} ({reason}). "
            f"Check the network, install {needed} or later, or set QUINCE_REDIS_URL."
        )
