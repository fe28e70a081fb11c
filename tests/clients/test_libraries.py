"""Both libraries, installed outside the checkout as their pages say, against real processes."""

import doctest
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from quince_client import ApiError, Client, models
from tests.support import node
from tests.support.processes import Process, wait_for
from tests.up.playing import BOARD

ROOT = node.CLIENTS.parent
FILES = sorted((node.CLIENTS / "typescript" / "tests").glob("*.test.ts"))
SERVER = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
VERSION = SERVER["version"]


def examples(page, language, url="http://127.0.0.1:8000"):
    text = (ROOT / "docs/clients" / page).read_text("utf-8").replace("http://127.0.0.1:8000", url)
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def run(folder, *command, status=0):
    env = node.environment()
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def dependencies(distribution):
    for each in map(Requirement, distribution.requires or []):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            yield (found := metadata.distribution(each.name))
            yield from dependencies(found)


@pytest.fixture(scope="module")
def python_project(tmp_path_factory):
    """A folder with bot.py, and a new `env` that has only the wheel and what that asks for."""
    folder = tmp_path_factory.mktemp("python")
    # This makes an sdist, and the wheel from that.
    run(folder, sys.executable, "-m", "build", "-n", "-o", ".", node.CLIENTS / "python")
    venv.create(folder / "env", symlinks=True)
    install = ["--python", "env", "install", "--no-deps", "--no-index", "--no-compile"]
    run(folder, sys.executable, "-m", "pip", *install, *folder.glob("*.whl"))
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "env"}))
    # Linked from the tests' own environment, as a test fetches nothing.
    for each in dependencies(metadata.Distribution.at(next(site.glob("quince_client-*-info")))):
        for name in {file.parts[0] for file in each.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(each.locate_file(name))
    (folder / "bot.py").write_text(*examples("python.md", "python"))
    return folder


@pytest.fixture(scope="module")
def node_project(tmp_path_factory, stack):
    """A folder with the package, and the page's examples compiled against its types."""
    node.require_tools()
    folder = tmp_path_factory.mktemp("node")
    run(node.CLIENTS, "npm", "run", "package", "--", "--pack-destination", folder)
    [package] = folder.glob("*.tgz")
    assert package.name in examples("typescript.md", "sh")[0]
    # Its dependencies come from the checkout, as a test fetches nothing.
    needed = []
    for name in ("eventsource-parser", "openapi-fetch", "openapi-typescript-helpers"):
        needed.append(shutil.make_archive(folder / name, "gztar", node.MODULES, name))
    (folder / "package.json").write_text('{"type": "module"}')
    run(folder, "npm", "install", "--offline", "--ignore-scripts", package, *needed)

    bot, tour = examples("typescript.md", "ts", stack.url)
    (folder / "bot.ts").write_text(bot)
    (folder / "tour.ts").write_text(tour)
    (folder / "wrong.ts").write_text("""
        import { Client, every } from "@quince/client";
        for await (const channel of every(new Client({ baseUrl: "" }), "/v1/channels")) {
          // @ts-expect-error
          channel.colour;
        }
    """)
    options = "--strict --module nodenext --lib es2022 --skipLibCheck --types node --typeRoots"
    run(folder, "tsc", *options.split(), node.MODULES / "@types", *folder.glob("*.ts"))
    return folder


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_typescript_library(stack, file, tmp_path):
    node.require_tools()
    options = ["--test", "--test-reporter=tap", "--test-force-exit"]
    done = node.run(*options, node.bundle(file, tmp_path), QUINCE_URL=stack.url)
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"^# pass (\d+)", done.stdout, re.MULTILINE)[1]) > 1


def test_both_libraries_have_the_servers_version():
    python = tomllib.loads((node.CLIENTS / "python" / "pyproject.toml").read_text())["project"]
    typescript = json.loads((node.CLIENTS / "typescript" / "package.json").read_text())
    assert python["version"] == typescript["version"] == VERSION


def test_the_examples_of_the_python_page_run(stack):
    text = "\n".join(examples("python.md", "pycon", stack.url))
    test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, text.count(">>> "))


def test_the_examples_of_the_typescript_page_print_what_their_comments_say(node_project):
    expected = re.findall(r"; // (.+)", (node_project / "tour.ts").read_text())
    assert run(node_project, "node", "tour.js").splitlines() == expected


def test_the_python_library_needs_nothing_of_the_servers_and_its_sdist_nothing_generated(
    python_project,
):
    def names(requirements):
        return {Requirement(each).name.lower() for each in requirements}

    assert not names(SERVER["dependencies"]) & names(metadata.requires("quince-client"))
    with tarfile.open(python_project / f"quince_client-{VERSION}.tar.gz") as sdist:
        assert not [name for name in sdist.getnames() if name.endswith("/models.py")]


def test_the_bridge_names_the_extra_that_it_needs(python_project):
    assert "[irc]" in run(python_project, "env/bin/quince-irc", "--help", status=1)


def test_a_type_checker_finds_mistakes_in_a_users_program(python_project):
    mistakes = [
        "client.create_channel(name='Club', rules={'size': 'big'})",
        "client.create_player()",
        "client.read_channel('bots').colour",
        "[each.colour for each in every(client.list_rounds, 'bots')]",
        "every(client.list_rounds)",
    ]
    program = ["from quince_client import Client, every", "client = Client('')", *mistakes]
    (python_project / "wrong.py").write_text("\n".join(program))
    options = "--strict --cache-dir /dev/null --python-executable env/bin/python bot.py wrong.py"
    said = run(python_project, sys.executable, "-m", "mypy", *options.split(), status=1)
    assert set(re.findall(r"(?m)^(\S+): error", said)) == {f"wrong.py:{n}" for n in range(3, 8)}


def test_a_python_seat_is_taken_again_when_it_has_lapsed_but_not_when_it_is_removed(stack):
    host = Client(stack.url).as_new_player(name="Host")
    bot = host.as_new_player(name="Bot", bot=True)
    rules = {"start_seconds": 0, "round_seconds": 600}
    channel = host.create_channel(name="Test", preset="race", boards=[BOARD], rules=rules).id
    host.join_channel(channel)
    with bot.seat(channel) as seat:
        round = next(seat.rounds())
        assert len(seat.enter(round, ["quite"] * 501)) == 501
        events = seat.events()
        next(events)
        bot.leave_channel(channel, grace_seconds=1)
        wait_for(lambda: host.read_channel(channel).player_count == 1, "the seat to lapse")
        assert seat.enter(round, ["solar"]) == []
        next(each for each in events if isinstance(each, models.PlayerJoinedEvent))
        assert seat.enter(round, ["solar"])[0].verdict == "accepted"

        host.remove_player(channel, bot.read_me().id)
        with pytest.raises(ApiError, match="removed"):
            list(events)


def test_a_python_seat_ends_quietly_with_its_channel(stack):
    ann = Client(stack.url).as_new_player(name="Ann")
    channel = ann.create_channel(name="Test", boards=[BOARD], rules={"start_seconds": 0}).id
    with ann.seat(channel) as seat:
        rounds = seat.rounds()
        round = next(rounds)
        ann.close_channel(channel)
        assert seat.enter(round, ["quite"]) == list(rounds) == list(seat.rounds()) == []


def test_no_request_waits_behind_the_long_polls_that_share_its_client(stack):
    server, listeners = Client(stack.url, retry_seconds=0), 101
    host = server.as_new_player(name="Host")
    club = host.create_channel(name="Test")

    def open_streams():
        return float(re.search(r"(?m)^quince_streams (.+)", host.read_metrics())[1])

    with ThreadPoolExecutor(listeners) as pool:
        try:
            for _ in range(listeners):
                pool.submit(server.follow_events, club.id, after=club.cursor, wait=30)
            wait_for(lambda: open_streams() >= listeners, "them all to wait at once", 25)
        finally:
            host.close_channel(club.id)


def test_each_pages_bot_is_15_lines_and_plays_through_a_restart(
    stack, python_project, node_project, tmp_path
):
    assert len((python_project / "bot.py").read_text().splitlines()) <= 15
    assert len((node_project / "bot.ts").read_text().splitlines()) <= 15
    host = Client(stack.url).as_new_player(name="Host")
    rules = {"start_seconds": None, "round_seconds": 600, "review_seconds": None}
    channel = host.create_channel(name="Test", boards=[BOARD], rules=rules).id
    (tmp_path / "words").write_text("Quite\r\nsolar\r\nzebra\r\n")
    arguments = [stack.url, channel, tmp_path / "words"]
    python = [python_project / "env/bin/python", "-I", python_project / "bot.py", *arguments]
    script = ["node", node_project / "bot.js", *arguments]

    with (
        Process(python, tmp_path / "python.log") as first,
        Process(script, tmp_path / "node.log", node.environment()) as second,
    ):

        def wait_until(condition):
            def check():
                first.require_running()
                second.require_running()
                return condition(host.read_channel(channel))

            wait_for(check, "the bots")

        def play_a_round():
            host.start_round(channel)
            wait_until(lambda now: now.phase == "playing")
            wait_until(lambda now: [seat.word_count for seat in now.players] == [2, 2])

        wait_until(lambda now: now.player_count == 2)
        play_a_round()
        stack.kill("lobby")
        stack.kill("redis")
        stack.start("lobby")
        stack.start("redis")
        stack.wait_ready()
        host.stop_round(channel)
        wait_until(lambda now: now.phase == "review")
        play_a_round()
        wait_for(lambda: "Round 2" in first.output and "Round 2" in second.output, "their reports")
        host.close_channel(channel)
        for bot in (first, second):
            assert bot.popen.wait(60) == 0, bot.output
            assert re.findall("Round.*", bot.output) == ["Round 1: 2 words", "Round 2: 2 words"]
