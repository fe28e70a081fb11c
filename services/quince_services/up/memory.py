"""How much the private Redis may hold, if its host has not said."""

from contextlib import suppress
from pathlib import Path

import psutil

MB = 2**20
SERVICES_MB = 512
"""Left for the services at their peak."""
LEAST_MB, MOST_MB = 32, 1024
ROOM_TO_PLAY = 1.5
"""Nothing new starts in a Redis that is 80% full."""
LAST_LIMIT = "max-memory"
CGROUP_LIMITS = {"": "memory.max", "memory": "memory.limit_in_bytes"}
"""By controller, which cgroup v2 leaves unnamed."""


def available(root: Path = Path("/")) -> int:
    """In bytes: the machine's memory, or less if a container or a systemd unit sets a limit."""
    limits = [psutil.virtual_memory().total]
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controller, own = line.split(":", 2)
            if name := CGROUP_LIMITS.get(controller):
                # Every ancestor's limit holds too. A container may see its own group as the top.
                for group in (Path(own), *Path(own).parents):
                    file = root / "sys/fs/cgroup" / controller / group.relative_to("/") / name
                    with suppress(OSError, ValueError):
                        limits.append(int(file.read_text()))
    return min(limits)


def fitting_mb(memory: int) -> int:
    """Half of what the services leave: the fork that rewrites Redis's log may copy every page."""
    return min(max((memory // MB - SERVICES_MB) // 2, LEAST_MB), MOST_MB)


def choose_mb(folder: Path, fitting: int, used: int) -> int:
    """`fitting`, or more for data that was stored under a higher limit. `used` is in bytes.

    The choice is noted in Redis's folder, or a full Redis would be given more at every start.
    """
    needed = int(used * ROOM_TO_PLAY) // MB
    with suppress(OSError, ValueError):
        needed = min(needed, int((folder / LAST_LIMIT).read_text()))
    chosen = max(fitting, needed)
    with suppress(OSError):  # A full disk must not stop a start.
        (folder / LAST_LIMIT).write_text(f"{chosen}\n")
    return chosen


def forget_choice(folder: Path) -> None:
    """For when the host sets a limit, which may be higher."""
    (folder / LAST_LIMIT).unlink(missing_ok=True)
