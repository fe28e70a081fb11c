"""Running a function in a process of its own, because it is long or large, or could crash."""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

Inputs = ParamSpec("Inputs")
Result = TypeVar("Result")

_one_at_a_time = threading.Lock()


class CrashError(RuntimeError):
    """The process ended with no answer: it was killed, or reached a limit."""


def command(module: str, *arguments: object) -> list[str]:
    """The command line that runs a module with this interpreter."""
    # -P: a file in the current folder must not pass for one of our modules.
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


def run(work: Callable[[], Result], timeout: float | None = None) -> Result:
    """Return what `work` returns, or raise what it raises, or else `TimeoutError` or `CrashError`.

    `work` is a module's own function, or a `partial` of one. It runs at low priority, and starting
    takes some tenths of a second.
    """
    with tempfile.TemporaryFile() as task:
        pickle.dump(work, task)
        task.seek(0)
        try:
            done = subprocess.run(
                command(__name__), stdin=task, capture_output=True, timeout=timeout
            )
        except subprocess.TimeoutExpired:
            raise TimeoutError from None
    if done.returncode:
        said = done.stderr.decode(errors="replace")[-2000:]
        raise CrashError(f"A subprocess ended with status {done.returncode}: {said}")
    result: Result
    result, error = pickle.loads(done.stdout)
    if error:
        raise error
    return result


def run_in_turn(
    work: Callable[Inputs, Result], *args: Inputs.args, **kwargs: Inputs.kwargs
) -> Result:
    """Like `run`, for work that takes much memory: this process starts one at a time."""
    with _one_at_a_time:
        return run(partial(work, *args, **kwargs))


def rehearse(work: Callable[[], object]) -> None:
    """Do `work` in a fork, so that the memory which it takes is given back.

    It is for work that leaves its result on disk, and that the caller goes on to ask for itself.
    That finds it done, or meets the same error. Call this before any thread starts.
    """
    if child := os.fork():
        os.waitpid(child, 0)
        return
    try:
        work()
    finally:
        os._exit(0)


def _main() -> None:
    os.nice(10)
    gc.disable()
    answer: tuple[object, Exception | None]
    try:
        answer = pickle.load(sys.stdin.buffer)(), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        answer = None, error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
