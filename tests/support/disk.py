"""A small disk that can really fill: a tmpfs, in a mount namespace that nothing else is in."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

MOUNT = 'mount -t tmpfs -o size="$1"m,mode=700 tmpfs "$0" && echo mounted && exec cat'


class SmallDisk:
    """`as_user` is a prefix for commands. Only that user can write to the disk."""

    def __init__(self, mount_point, megabytes, as_user):
        self._as_user = as_user
        unshare = ["unshare", "--user", "--map-root-user", "--mount"]
        # The namespace lasts until `cat` has no more input, so it cannot outlive this process.
        self._holder = subprocess.Popen(
            [*as_user, *unshare, "sh", "-c", MOUNT, mount_point, str(megabytes)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            cwd="/",
        )
        if (said := self._holder.stdout.readline().strip()) != "mounted":
            self.close()
            raise OSError(said)
        self.path = Path(f"/proc/{self._holder.pid}/root{mount_point}")
        self._megabytes = megabytes

    @contextmanager
    def full(self):
        ballast = self.path / "ballast"
        fill = ["dd", "if=/dev/zero", f"of={ballast}", "bs=1M", f"count={self._megabytes}"]
        done = subprocess.run([*self._as_user, *fill], capture_output=True, text=True, cwd="/")
        assert done.returncode, "The disk did not fill."
        try:
            yield
        finally:
            subprocess.run([*self._as_user, "rm", ballast], check=True, cwd="/")

    def close(self):
        self._holder.communicate()
