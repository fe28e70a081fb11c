"""Build the browser client: `python clients/npm.py`. With arguments, run npm with those instead.

It uses the Node.js on PATH. Where there is none, or it is too old, it fetches conda-forge's into
`clients/.node`. It imports nothing of Quince's, as it runs before Quince is installed.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

CLIENTS = Path(__file__).resolve().parent
FETCHED = CLIENTS / ".node"
COMPLETE = FETCHED / "complete"
FETCH = CLIENTS.parent / "services" / "quince_services" / "up" / "fetch.py"
OLDEST_NODE = 20
SPEC = "nodejs 22.*"


class BuildError(Exception):
    """Its message is one line."""


def has_node() -> bool:
    """Whether PATH has npm, and a Node.js that is new enough."""
    if not (shutil.which("npm") and shutil.which("node")):
        return False
    said = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout
    version = re.match(r"v(\d+)", said)
    return bool(version and int(version[1]) >= OLDEST_NODE)


def put_node_on_path() -> None:
    if has_node():
        return
    if not COMPLETE.exists():
        print("Fetching Node.js from conda-forge, to build the browser client.", flush=True)
        shutil.rmtree(FETCHED, ignore_errors=True)
        # -P, or the script's neighbours would hide modules of the standard library.
        run(
            [sys.executable, "-P", str(FETCH), str(FETCHED), SPEC],
            f"Node.js {OLDEST_NODE} or later is not on PATH, and fetching it failed",
        )
        COMPLETE.touch()
    os.environ["PATH"] = f"{FETCHED / 'bin'}{os.pathsep}{os.environ['PATH']}"


def build() -> None:
    put_node_on_path()
    installed = CLIENTS / "node_modules" / ".package-lock.json"
    lock = CLIENTS / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        run(["npm", "ci", "--omit=dev", "--loglevel=error"], "npm could not install its libraries")
    run(["npm", "run", "--silent", "build"], "its source has a fault")


def run(command: list[str], failure: str) -> None:
    done = subprocess.run(command, cwd=CLIENTS, capture_output=True, text=True)
    if done.returncode:
        lines = re.sub(r"(?m)^npm (error|ERR!) ?", "", done.stderr or done.stdout).splitlines()
        # npm begins with fields such as "code ENOTFOUND", and then gives a sentence.
        reasons = (line for line in lines if len(line.split()) > 2)
        raise BuildError(f"{failure}: {next(reasons, ' '.join(lines))}")


def main(arguments: list[str]) -> None:
    try:
        if arguments:
            put_node_on_path()
            os.chdir(CLIENTS)
            os.execvp("npm", ["npm", *arguments])
        build()
    except BuildError as error:
        sys.exit(f"The browser client was not built, as {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
