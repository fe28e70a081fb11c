"""Clients that two common generators make from the contract, at their defaults, play a round."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from quince_services.lobby import contract
from tests.support import file_routes, node
from tests.support.contract import CONTRACT, CONTRACT_FILE

HERE = Path(__file__).parent
PATH = os.pathsep.join([str(Path(sys.executable).parent), node.environment()["PATH"]])
OPERATIONS = {
    operation["operationId"]
    for item in CONTRACT["paths"].values()
    for method, operation in item.items()
    if method != "parameters"
}
ROUND = ["Ann joined", "quit accepted", "zebra not_on_board", "Ann scored 1"]


def run(folder, *command):
    env = os.environ | {"PATH": PATH, "NO_COLOR": "1"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout.splitlines()


def generate_python(folder, source):
    """Returns the folder from which `quince_client` can be imported."""
    [line] = run(folder, "openapi-python-client", "generate", "--path", source)
    assert line.startswith("Generating")
    return folder / "quince-client"


def generate_typescript(folder, source):
    node.require_tools()
    (folder / "node_modules").symlink_to(node.MODULES)
    (folder / "package.json").write_text('{"type": "module"}')
    _banner, _done = run(folder, "openapi-typescript", source, "-o", "quince.d.ts")
    return (folder / "quince.d.ts").read_text(encoding="utf-8")


def test_a_generated_python_client_plays_a_round(stack, tmp_path):
    project = generate_python(tmp_path, CONTRACT_FILE)
    assert {file.stem for file in project.glob("*/api/*/[a-z]*.py")} == OPERATIONS
    player = Path(shutil.copy(HERE / "player.py", project))
    assert not re.search(r"\b(cast|Any|ignore)\b", player.read_text())
    run(project, "mypy", "--strict", f"--cache-dir={os.devnull}", "player.py", "quince_client")
    assert run(project, sys.executable, "player.py", stack.url) == ROUND


def test_a_generated_typescript_client_plays_a_round(stack, tmp_path):
    types = generate_typescript(tmp_path, CONTRACT_FILE)
    assert set(re.findall(r'operations\["(\w+)"\]', types)) == OPERATIONS
    player = Path(shutil.copy(HERE / "player.ts", tmp_path))
    assert not re.search(r"\b(as|any)\b|@ts-|[\w)\]]!", player.read_text())
    options = "--strict --module nodenext --skipDefaultLibCheck --libReplacement false"
    # With no `typeRoots`, it would also check all the types that our own linters need.
    run(tmp_path, "tsc", *options.split(), "--typeRoots", "none", "player.ts")
    assert run(tmp_path, "node", "player.js", stack.url) == ROUND


def test_routes_that_take_or_give_a_file_generate_cleanly(tmp_path):
    source = tmp_path / "files.json"
    source.write_text(json.dumps(contract.build([file_routes.api])))
    routes = generate_python(tmp_path, source) / "quince_client" / "api" / "files"
    assert "body: File" in (routes / "weigh.py").read_text()
    assert "Response[str]" in (routes / "read_table.py").read_text()
    types = generate_typescript(tmp_path, source)
    assert '"application/octet-stream": string' in types
    assert '"text/csv": string' in types
