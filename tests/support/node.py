"""Node.js and the tools that `make install` puts in clients/."""

import os
import subprocess
from pathlib import Path

import pytest

CLIENTS = Path(__file__).parents[2] / "clients"
MODULES = CLIENTS / "node_modules"


def environment(**more):
    """With those tools on PATH, and the Node.js that was fetched if the machine has none."""
    folders = [CLIENTS / ".node" / "bin", MODULES / ".bin", os.environ["PATH"]]
    return os.environ | {"PATH": os.pathsep.join(map(str, folders))} | more


def require_tools():
    if not (MODULES / "typescript").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `make install`.")


def bundle(source, folder, *more):
    """Make a TypeScript file and what it imports into one that Node.js runs, and return that."""
    script = Path(folder) / f"{Path(source).stem}.mjs"
    options = ["--bundle", "--platform=node", "--format=esm", "--sourcemap=inline", *more]
    command = [
        MODULES / ".bin" / "esbuild",
        source,
        *options,
        "--log-level=warning",
        f"--outfile={script}",
    ]
    subprocess.run(command, env=environment(), check=True)
    return script


def run(*arguments, stdin=None, **variables):
    command = ["node", "--enable-source-maps", *arguments]
    return subprocess.run(
        command, input=stdin, env=environment(**variables), capture_output=True, encoding="utf-8"
    )
