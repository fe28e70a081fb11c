"""The archivist as a real process: how far behind it is, and a backup of both stores."""

import subprocess

import redis

from tests.support.api import BOARD_A, Client
from tests.support.processes import QUINCE, Stack, clean_env, wait_for


def quince(*args, env):
    return subprocess.run([*QUINCE, *args], env=env, capture_output=True, text=True)


def finished(player, word):
    game = player.game(board=BOARD_A)
    player.enter(game, word)
    return game, player.finish(game)


def points(player):
    return [each["points"] for each in player.get("/v1/me/history")["items"]]


def test_a_backup_holds_each_result_once_wherever_it_was(tmp_path, new_database):
    file = tmp_path / "quince.backup"
    with Stack(tmp_path / "old", archive=new_database()) as stack:
        ann = Client.of_url(stack.url).player("Ann")
        ann.finish(ann.game(board=BOARD_A))
        wait_for(lambda: points(ann), "the archivist")
        client = redis.Redis.from_url(stack.redis.url)

        def used():
            wait_for(lambda: not client.exists("quince:outbox"), "an empty outbox")
            return sum(client.memory_usage(name) for name in client.keys("quince:[gp][al][ma]*"))

        before, (archived, results) = used(), finished(ann, "solar")
        assert used() - before < 500
        assert "archivist  1 running" in quince("status", env=stack.env).stdout
        stack.stop("archivist")
        waiting = ann.game(board=BOARD_A)
        ann.enter(waiting, "trap")
        ann.ok("POST", f"{waiting}/give-up")
        wait_for(lambda: ann.get(waiting)["points"], "the scorer")
        status = quince("status", env=stack.env)
        assert (status.returncode, "not running; 1 waiting" in status.stdout) == (1, True)
        assert b"quince_archive_backlog 1.0" in ann.request("GET", "/metrics").body
        assert quince("backup", file, env=stack.env).returncode == 0
        used_database = clean_env(QUINCE_DATABASE_URL=stack.archive)

        wrong = quince("archivist", env=stack.env | {"QUINCE_DATABASE_URL": new_database()})
        assert (wrong.returncode, "not the one that belongs" in wrong.stderr) == (1, True)

    restore, url = ("restore", "--data-dir", tmp_path / "new"), new_database()
    env = clean_env(QUINCE_DATABASE_URL=url)
    (tmp_path / "cut").write_bytes(file.read_bytes()[:-40])
    assert "not a whole backup" in quince(*restore, tmp_path / "cut", env=env).stderr
    assert "holds an archive already" in quince(*restore, file, env=used_database).stderr
    assert quince(*restore, file, env=env).returncode == 0
    with Stack(tmp_path / "new", archive=url) as restored:
        ann = Client(Client.of_url(restored.url).send, ann.token)
        wait_for(lambda: len(points(ann)) == 3, "the game that was waiting")
        assert points(ann) == [1, 2, 0]
        assert ann.get(f"{archived}/results") == results
        assert ann.get(waiting)["points"] == 1
