"""The limit of the private Redis, where nobody has set one."""

import psutil
import pytest

from quince_services.up.memory import MB, available, choose_mb, fitting_mb, forget_choice

V1, V2 = "memory.limit_in_bytes", "memory.max"


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {V2: 600}, 600),
        ("0::/system/quince", {f"system/quince/{V2}": "max", f"system/{V2}": 700}, 700),
        ("0::/a/b", {f"a/b/{V2}": 500, f"a/{V2}": 700, f"a/other/{V2}": 1}, 500),
        ("5:cpu:/x\n4:memory:/docker/1f\n0::/", {f"memory/{V1}": 800}, 800),
        ("4:memory:/a", {f"memory/a/{V1}": 900, f"memory/{V1}": 2**63}, 900),
        ("4:memory:/a", {f"memory/a/{V1}": 2**63}, None),
        (None, {}, None),
    ],
)
def test_the_memory_is_the_least_of_the_machine_and_its_cgroups(tmp_path, groups, files, expected):
    files = {f"sys/fs/cgroup/{name}": limit for name, limit in files.items()}
    for name, text in (files | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert available(tmp_path) == (expected or psutil.virtual_memory().total)


def test_redis_gets_half_of_what_the_services_leave_within_bounds():
    sizes = [256, 512, 1024, 2048, 65536]
    assert [fitting_mb(size * MB) for size in sizes] == [32, 32, 256, 768, 1024]


def test_data_from_under_a_higher_limit_gets_room_to_play_but_no_more_at_each_start(tmp_path):
    held = [200, 290, 100, 10, 63]
    assert [choose_mb(tmp_path, 64, each * MB) for each in held] == [300, 300, 150, 64, 64]
    forget_choice(tmp_path)
    assert choose_mb(tmp_path, 64, 400 * MB) == 600
