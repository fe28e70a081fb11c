import os
import time
from functools import partial

import pytest

from quince import subprocesses

pytestmark = pytest.mark.slow


def test_the_work_is_done_in_another_process():
    assert subprocesses.run_in_turn(os.getppid) == os.getpid()


def test_a_rehearsal_leaves_its_files_but_not_its_memory_or_its_error(tmp_path):
    kept = []

    def work():
        kept.append("something")
        (tmp_path / "done").touch()
        raise ValueError

    subprocesses.rehearse(work)
    assert ((tmp_path / "done").exists(), kept) == (True, [])


@pytest.mark.parametrize(
    ("work", "timeout", "error"),
    [
        (partial(int, "many"), None, ValueError),
        (partial(os._exit, 9), None, subprocesses.CrashError),
        (partial(time.sleep, 600), 0.1, TimeoutError),
    ],
)
def test_each_way_to_fail_has_its_own_error(work, timeout, error):
    with pytest.raises(error):
        subprocesses.run(work, timeout)
