"""Work that is too long for a lobby and cannot be cut up, done in a process of its own."""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Inputs = ParamSpec("Inputs")
Result = TypeVar("Result")

_one_at_a_time = threading.Lock()


def run(work: Callable[Inputs, Result], *args: Inputs.args, **kwargs: Inputs.kwargs) -> Result:
    """`work` is a module's own function. Starting takes some tenths of a second."""
    with _one_at_a_time, tempfile.TemporaryFile() as task:
        pickle.dump((work, args, kwargs), task)
        task.seek(0)
        command = [sys.executable, "-P", "-m", __name__]
        done = subprocess.run(command, stdin=task, capture_output=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{work.__name__} failed: {done.stderr.decode()[-2000:]}")
    result: Result = pickle.loads(done.stdout)
    return result


def _main() -> None:
    os.nice(10)
    gc.disable()
    work, args, kwargs = pickle.load(sys.stdin.buffer)
    pickle.dump(work(*args, **kwargs), sys.stdout.buffer)


if __name__ == "__main__":
    _main()
