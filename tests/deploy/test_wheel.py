import importlib.util
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support import node

ROOT = Path(__file__).parents[2]


def copy_what_the_image_is_built_from(folder):
    dockerfile = (ROOT / "Dockerfile").read_text()
    ignored = (ROOT / ".dockerignore").read_text().split()
    for sources in re.findall(r"^COPY (?!--from)(.+) \S+$", dockerfile, re.MULTILINE):
        for name in sources.split():
            assert f"!{name}" in ignored
            if (ROOT / name).is_dir():
                junk = shutil.ignore_patterns("__pycache__", "node_modules", ".node", "static")
                shutil.copytree(ROOT / name, folder / name, ignore=junk)
            else:
                shutil.copy(ROOT / name, folder)


def test_the_wheel_carries_the_lua_files_the_word_lists_the_contract_and_the_page(tmp_path):
    copy_what_the_image_is_built_from(tmp_path)
    sources = {
        path.relative_to(tmp_path / top).as_posix()
        for top in ("shared", "services")
        for path in (tmp_path / top).rglob("*")
        if path.is_file()
    }
    offline = ["--no-isolation"] if importlib.util.find_spec("hatchling") else []
    command = [sys.executable, "-m", "build", "--wheel", *offline]
    subprocess.run(command, cwd=tmp_path, env=node.environment(), check=True)

    (built,) = tmp_path.glob("dist/*.whl")
    assert built.stat().st_size < 20_000_000
    with zipfile.ZipFile(built) as wheel:
        carried = set(wheel.namelist())
        contract = wheel.read("quince_services/lobby/openapi.yaml")
        static = "quince_services/lobby/client/static"
        page = wheel.read(f"{static}/index.html").decode()
    named = {f"{static}/{name}" for name in re.findall(r'(?:src|href)="web/([^"?]+)', page)}
    assert any(name.endswith(".js") for name in named)
    assert named - carried == set()
    assert not (tmp_path / "clients" / "node_modules" / "eslint").exists()
    assert sources - carried == set()
    assert any(name.endswith(".lua") for name in carried)
    assert any("/en/" in name and "words" in name for name in carried)
    assert contract == (tmp_path / "openapi.yaml").read_bytes()
