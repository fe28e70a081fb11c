"""A class, a race, a token and an administrator's work, for the stores of format 3 and later."""

from tests.support.admins import invitation, quince
from tests.support.groups import class_of, contest_in, play, with_scopes


def finished(world):
    """What has reached SQL. Returns the teacher, a pupil, and the paths."""
    group, teacher, kim, lee = class_of(world, "Kim", "Lee")
    paths = {
        "group": group,
        "closed": contest_in(world, teacher, group, repeat="daily"),
        "open": contest_in(world, teacher, group),
        "homework": contest_in(world, teacher, group, 48, focus_words=["trap", "solar"]),
    }
    play(kim, paths["closed"], "trap", "solar")
    play(lee, paths["closed"], "trap")
    play(kim, paths["homework"], "trap")
    play(lee, paths["open"], "quite")
    quince(world, "players", "role", teacher.get("/v1/me")["username"], "admin")
    teacher.ok("PATCH", "/v1/server", {"name": "Lark School", "notice": "Ask at the *office*."})
    rude, reporter = world.players("Rude", "Ravi")
    reporter.ok("POST", "/v1/reports", {"player": rude.id, "reason": "name"})
    teacher.ok("PATCH", f"/v1/admin/players/{rude.id}", {"name": "Ruth"})
    invitation(world)
    world.settle()
    return teacher, kim, paths


def under_way(world, teacher, kim, paths):
    """Begin what only Redis holds, and return all that there is to save."""
    program = with_scopes(teacher, "host")
    game = kim.game(contest=paths["open"].rpartition("/")[2])
    kim.enter(game, "Solar")
    rules = {"start_seconds": None}
    race = program.channel(rules=rules, preset="race", group=paths["group"].rpartition("/")[2])
    for player in (teacher, kim):
        player.join(race)
    program.ok("POST", f"{race}/start")
    kim.enter(race, "trap")
    world.settle()
    paths |= {"game": game, "race": race}
    reads = [paths[name] for name in ("group", "closed", "open", "homework", "race")]
    reads += [f"{paths['group']}/{it}" for it in ("members", "contests", "standings", "progress")]
    reads += [f"{paths['closed']}/results", "/v1/admin/reports", "/v1/admin/log"]
    return {
        "teacher": teacher.token,
        "program": program.token,
        "card": kim.card,
        "paths": paths,
        "reads": reads,
    }
