"""One supervised process: its log, its restarts and its end."""

import os
import shutil
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from quince_services.up.tether import dying_with_parent

FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 15.0
STEADY_SECONDS = 30.0
"""A process that ran this long is forgiven its earlier crashes."""
MAX_LOG_BYTES = 10_000_000


@dataclass
class Child:
    name: str
    command: Sequence[str]
    log: Path
    env: Mapping[str, str] | None = None
    inherits: Sequence[int] = ()
    crashes: int = field(default=0, init=False)
    _process: subprocess.Popen[bytes] | None = field(default=None, init=False)
    _start_at: float = field(default=0.0, init=False)

    def tend(self, now: float) -> int | None:
        """Start it when that is due. If it has just ended, return its exit status."""
        if self._process is None:
            if now >= self._start_at:
                self._start(now)
            return None
        self._trim_log()
        status = self._process.poll()
        if status is not None:
            self._sweep(self._process)
            self.crashes = 1 if now - self._start_at >= STEADY_SECONDS else self.crashes + 1
            pause = FIRST_PAUSE_SECONDS * 2 ** min(self.crashes - 1, 16)
            self._start_at = now + min(pause, LONGEST_PAUSE_SECONDS)
        return status

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.terminate()

    def finish(self, deadline: float) -> None:
        """Wait for it until `deadline` on the monotonic clock, then kill whatever is left."""
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(max(0.0, deadline - time.monotonic()))
            self._sweep(self._process)

    def last_words(self) -> str:
        return self.log.read_text(errors="replace").strip().rpartition("\n")[2]

    def _start(self, now: float) -> None:
        self._start_at = now
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                self.command,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=self.inherits,
                # Out of the terminal's reach: Ctrl-C must not stop Redis before the services.
                start_new_session=True,
                preexec_fn=dying_with_parent(),
            )

    def _sweep(self, process: subprocess.Popen[bytes]) -> None:
        """End its whole group: the workers of a dead lobby would keep the port."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        self._process = None

    def _trim_log(self) -> None:
        # Copied and emptied, not renamed, because the process keeps the file open.
        with suppress(OSError):
            if self.log.stat().st_size > MAX_LOG_BYTES:
                shutil.copyfile(self.log, self.log.with_suffix(".old.log"))
                os.truncate(self.log, 0)
