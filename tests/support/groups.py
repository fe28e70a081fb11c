"""Making groups and playing their contests, through the API."""

from datetime import UTC, datetime

from tests.support.api import BOARD_A, Client, id_of

HOUR = 3600
PASSWORD = "correct horse battery"


def iso(ms):
    return datetime.fromtimestamp(ms / 1000, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def username_of(player):
    """It is made of digits, as the random letters of an id may spell a rude word."""
    return f"u{int(player.id, 36)}"


def with_account(player, username=None):
    username = username or username_of(player)
    player.ok("PUT", "/v1/me/account", {"username": username, "password": PASSWORD})
    return player


def with_scopes(player, *scopes):
    """The same player, by a new token with those scopes."""
    made = player.ok("POST", "/v1/me/tokens", {"name": "Bot", "scopes": scopes})
    return Client(player.send, made["token"], player.id)


def group_of(owner, *members, kind="club", **more):
    """Make a group that these players have joined, and return its path."""
    made = owner.ok("POST", "/v1/groups", {"name": "Larks", "kind": kind, **more})
    group = f"/v1/groups/{made['id']}"
    code = owner.ok("POST", f"{group}/invitation")["code"]
    for member in members:
        member.ok("PUT", f"{group}/members/me", {"invitation": code})
    return group


def by_card(anyone, card):
    signed_in = anyone.ok("POST", "/v1/sessions", {"card": card})
    pupil = Client(anyone.send, signed_in["token"], signed_in["id"])
    pupil.card = card
    return pupil


def class_of(world, *names):
    """A class's path, then its teacher, then its pupils, who are signed in."""
    teacher = world.anyone.player("Teacher")
    with_account(teacher)
    group = group_of(teacher, kind="class")
    cards = teacher.ok("POST", f"{group}/members", {"names": names})["items"]
    return group, teacher, *(by_card(world.anyone, each["card"]) for each in cards)


def contest_in(world, owner, group, hours=24, opens_in=None, boards=(BOARD_A,), **more):
    """Set a contest that is due in so many hours, and return its path."""
    body = {"name": "Cup", "due_at": iso(world.now + hours * HOUR * 1000), **more}
    if opens_in is not None:
        body["opens_at"] = iso(world.now + opens_in * HOUR * 1000)
    made = owner.ok("POST", f"{group}/contests", body | ({"boards": boards} if boards else {}))
    return f"/v1/contests/{made['id']}"


def play(player, contest, *words):
    """Play the next board to its end, and return the game's path."""
    game = player.game(contest=id_of(contest))
    if words:
        player.enter(game, *words)
    player.ok("POST", f"{game}/give-up")
    return game


def column(page, field):
    return {row["name"]: row[field] for row in page["items"]}
