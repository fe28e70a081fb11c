"""Build the image, play in it, then back it up and restore it with the commands of the docs."""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from quince_services.up.network import answers
from tests.deploy.compose_file import CONTAINERS, GUIDE, ROOT, SERVICES
from tests.deploy.image import chroot, engine
from tests.support.api import Client
from tests.support.processes import wait_for
from tests.up.playing import Player


def documented_commands(folder):
    """The backup and the restore, as what follows `docker compose` on each line."""
    lines = re.findall(r"^docker compose (.+)$", "\n".join(GUIDE), re.MULTILINE)
    return [
        [word.replace("$PWD", str(folder)) for word in shlex.split(line, comments=True)]
        for line in lines
    ]


def wait_until_healthy(compose):
    for path in ("/readyz", "/v1/leaderboard"):
        wait_for(lambda path=path: answers("127.0.0.1", compose.port, path), path, seconds=900)
    for name in SERVICES:
        compose("exec", name, *CONTAINERS[name]["healthcheck"]["test"][1:])


def play(compose, folder):
    compose("up", "-d")
    wait_until_healthy(compose)
    assert {compose("exec", name, "id", "-u") for name in SERVICES} == {"10001"}
    url = f"http://127.0.0.1:{compose.port}"
    ann = Client.of_url(url).player("Ann")
    for page in ("/", "/docs"):
        assert answers("127.0.0.1", compose.port, page), page
    [script] = re.findall(r'<script [^>]*src="(.+?)"', ann.request("GET", "/").body.decode())
    assert answers("127.0.0.1", compose.port, f"/{script}"), script
    bob = Player(url, "Bob")
    finished = bob.play_round()
    under_way = bob.start_round(["trap"], round_seconds=3600)
    results = ann.finish(game := ann.game())
    wait_for(lambda: ann.get("/v1/me/history")["items"], "the game to be archived")
    print(compose("exec", "lobby", "quince", "status"))

    for words in documented_commands(folder):
        print("docker compose", *words)
        if words[0] == "down":
            too_late = Client.of_url(url).player("Cat")
        if said := compose(*words):
            print(said)
        if words[0] == "down":
            compose.use_new_volumes()

    wait_until_healthy(compose)
    assert too_late.problem("GET", "/v1/me")[0] == 401
    assert ann.get(f"{game}/results") == results
    assert len(ann.get("/v1/me/history")["items"]) == 1
    assert [player["total_points"] for player in bob.call("GET", finished)["players"]] == [4]
    reply = bob.call("POST", f"{under_way}/rounds/1/words", {"words": ["trap", "quite"]})
    assert [entry["verdict"] for entry in reply["verdicts"]] == ["duplicate", "accepted"]
    bob.play_round()


def play_alone(compose):
    """The image's own command, twice on one volume."""
    url = f"http://127.0.0.1:{compose.port}"

    def wait_until_ready():
        wait_for(lambda: answers("127.0.0.1", compose.port, "/v1/leaderboard"), "it", seconds=900)

    with compose.alone():
        wait_until_ready()
        Player(url, "Bob").play_round()
        ann = Client.of_url(url).player("Ann")
        results = ann.finish(game := ann.game())
        print(compose.exec_alone("quince", "backup", "quince.backup"))
    with compose.alone():
        wait_until_ready()
        assert ann.get(f"{game}/results") == results
        Player(url, "Cy").play_round()
    print("One container plays, and its volume keeps what was played.")


def main():
    parser = argparse.ArgumentParser(prog="make image-test", description=__doc__)
    parser.add_argument(
        "--keep",
        type=Path,
        default=ROOT / ".venv" / "image-test",
        help="with no engine, where the stand-in base and the wheels stay for the next run",
    )
    parser.add_argument("--built", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)

    if options.built:
        with chroot.Compose(options.built) as compose:
            play_alone(compose)
            play(compose, options.built)
        print("Passed, with buildah, a stand-in base and this machine's Redis and PostgreSQL.")
        return
    with TemporaryDirectory(prefix="quince-image-") as name:
        folder = Path(name)
        if engine.is_running():
            with engine.Compose(folder) as compose:
                play_alone(compose)
                play(compose, folder)
            print("Passed, with Docker Compose.")
        else:
            chroot.build(folder, options.keep.absolute())
            # In a network of its own, every port and address can be just what Compose says.
            again = ["unshare", "--net", sys.executable, "-m", __package__, "--built", folder]
            sys.exit(subprocess.run(again).returncode)


main()
