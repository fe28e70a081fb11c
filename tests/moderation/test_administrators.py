"""Reports, and what administrators do about them."""

import pytest
from sqlalchemy import select

from quince.live.players import identity
from quince.moderation.reports import MOST_OPEN
from quince.record.tables import ratings
from quince.schema import metadata
from tests.support.admins import make_admin, quince, reason
from tests.support.api import BOARD_A, by_name, id_of
from tests.support.groups import PASSWORD, group_of, with_account
from tests.support.interrupting import interrupt
from tests.support.world import DAY, World


def report(reporter, player, **more):
    return reporter.ok("POST", "/v1/reports", {"player": player.id, "reason": "cheating", **more})


def listed(client, path, field="name"):
    return [row[field] for row in client.get(path)["items"]]


def latest(admin):
    """The route that undoes the last action."""
    return f"/v1/admin/log/{admin.get('/v1/admin/log')['items'][0]['id']}/undo"


def test_a_report_keeps_its_sheet_and_all_about_a_player_go_with_them(store, new_database):
    world = World(store, database_url=new_database())
    admin = make_admin(world, world.anyone.player("Head"))
    channel, zed, ann, bob = world.playing("Zedekiah", "Ann", "Bob")
    where = {"channel": id_of(channel), "round": 1}
    zed.enter(channel, "trap", "tarpo")
    report(ann, zed, **where, text="During the round")
    world.next_phase(channel)
    assert report(bob, zed, **where, text="A") == report(bob, zed, **where, text="A")

    [row] = admin.get("/v1/admin/reports")["items"]
    assert (row["player"], row["name"], row["count"]) == (zed.id, "Zedekiah", 2)
    assert [each["reporter_name"] for each in row["reports"]] == ["Bob", "Ann"]
    first, second = (each["sheet"] for each in row["reports"])
    assert first == second
    assert first["board"]["tiles"] == BOARD_A
    assert {it["word"]: it["verified"] for it in first["words"]} == {"trap": True, "tarpo": False}
    zed.ok("DELETE", channel)
    world.settle()
    assert admin.get("/v1/admin/reports")["items"][0]["reports"][0]["sheet"] == first

    admin.ok("PATCH", f"/v1/admin/players/{zed.id}", {"name": "Zebedee", "barred": True})
    assert admin.get("/v1/admin/reports")["items"] == []
    admin.ok("POST", latest(admin))
    assert (
        listed(admin, "/v1/admin/reports")
        == listed(admin, "/v1/admin/players?q=ZEDE")
        == ["Zedekiah"]
    )
    export = zed.request("GET", "/v1/me/export")
    assert (len(export.json["reports_received"]), len(export.json["moderation"])) == (2, 2)
    assert bob.id.encode() not in export.body
    assert [it["text"] for it in ann.get("/v1/me/export")["reports_made"]] == ["During the round"]

    admin.ok("DELETE", f"/v1/admin/players/{zed.id}")
    assert reason(admin, "POST", latest(admin)) == "cannot_undo"
    actions = ["delete_player", "undo", "change_player", "change_role"]
    assert listed(admin, "/v1/admin/log", "action") == actions
    stored = world.server.query(
        lambda db: str([db.execute(select(it)).all() for it in metadata.sorted_tables])
    )
    assert [it for it in ("Head", "Zedekiah", "Zebedee", "During") if it in stored] == ["Head"]
    world.close()


def test_a_report_is_of_another_player_in_a_place_that_the_reporter_may_see(world, admin):
    ann, bob, *others = world.players("Ann", "Bob", *["Cy"] * MOST_OPEN)
    secret = id_of(bob.channel(group=id_of(group_of(bob))))
    for body, why in [
        ({"player": ann.id}, "own_report"),
        ({"player": "nobody"}, "no_such_player"),
        ({"round": 1}, "invalid"),
        ({"channel": secret}, "not_found"),
        ({"channel": "euclidian", "round": 1}, "round_not_started"),
    ]:
        assert (
            reason(ann, "POST", "/v1/reports", {"player": bob.id, "reason": "name"} | body) == why
        )
    for other in others:
        report(ann, other)
    assert (
        reason(ann, "POST", "/v1/reports", {"player": bob.id, "reason": "name"})
        == "too_many_reports"
    )
    first = admin.get("/v1/admin/reports?limit=15")
    rest = listed(admin, f"/v1/admin/reports?after={first['next']}", "player")
    assert [row["player"] for row in first["items"]] + rest == [each.id for each in others]
    admin.ok("DELETE", f"/v1/admin/reports/{others[0].id}")
    report(ann, bob)


@pytest.mark.parametrize("phases", [1, 2], ids=["in the review", "in the next round"])
def test_a_report_from_during_a_round_has_its_sheet_after_the_channel_closes(world, admin, phases):
    channel, zed, ann = world.playing("Zed", "Ann")
    zed.enter(channel, "trap")
    report(ann, zed, channel=id_of(channel), round=1)
    for _ in range(phases):
        world.next_phase(channel)
    zed.ok("DELETE", channel)
    admin.get("/v1/admin/players?q=zed")  # This too works through the outbox.
    world.settle()
    assert admin.get("/v1/admin/reports")["items"][0]["reports"][0]["sheet"]["points"] == 1


@pytest.mark.parametrize(
    ("action", "step"), [("report", ()), ("bar", ()), ("bar", (identity, "change")), ("code", ())]
)
def test_a_player_who_is_deleted_just_then_is_not_found(world, admin, monkeypatch, action, step):
    zed = with_account(world.anyone.player("Zed"), "zed")
    request = {
        "report": ("POST", "/v1/reports", {"player": zed.id, "reason": "name"}),
        "bar": ("PATCH", f"/v1/admin/players/{zed.id}", {"barred": True}),
        "code": ("POST", f"/v1/admin/players/{zed.id}/recovery-code"),
    }[action]
    interrupt(monkeypatch, world, lambda: zed.ok("DELETE", "/v1/me"), *step)
    assert reason(admin, *request) == "no_such_player"


def test_a_double_tap_is_one_entry_whose_undoing_takes_all_back(world, admin, monkeypatch):
    channel, zed, ann = world.playing("Zed", "Ann")
    report(ann, zed)
    for request in [
        ("PATCH", f"/v1/admin/players/{zed.id}", {"barred": True}),
        ("DELETE", f"/v1/admin/channels/{id_of(channel)}"),
    ]:
        interrupt(monkeypatch, world, lambda request=request: admin.ok(*request))
        admin.ok(*request)
        admin.ok("POST", latest(admin))
    assert listed(admin, "/v1/admin/reports") == ["Zed"]
    actions = ["undo", "close_channel", "undo", "change_player", "change_role"]
    assert listed(admin, "/v1/admin/log", "action") == actions


def test_a_barred_player_leaves_public_channels_and_tables_until_that_is_undone(world, admin):
    channel, zed, ann = world.playing("Zed", "Ann")
    zed.enter(channel, "trap")
    world.next_round(channel)
    with_account(zed, "zed").finish(game := zed.game())
    rated = {"player": zed.id, "language": "en", "mu": 30, "sigma": 1, "rounds": 99, "value": 1700}
    world.server.write(lambda db: db.execute(ratings.insert(), rated))
    group, private = group_of(zed), ann.channel(private=True)
    zed.join(private)
    tables = ("/v1/high-scores", "/v1/leaderboard", f"{channel}/standings")
    before = [listed(ann, each, "id") for each in tables]
    assert all(zed.id in each for each in before)
    report(ann, zed)
    assert admin.get("/v1/admin/reports")["items"][0]["reports"][0]["sheet"]["round_seconds"] == 180

    assert admin.ok("PATCH", f"/v1/admin/players/{zed.id}", {"barred": True})["barred"]
    assert [listed(ann, each, "id") for each in tables] == [[], [], [ann.id]]
    assert reason(ann, "GET", "/v1/profiles/zed") == "no_such_account"
    assert [seat["name"] for seat in ann.get(channel)["players"]] == ["Ann"]
    assert zed.request("POST", f"{channel}/rounds/2/words", {"words": ["trap"]}).status == 403
    for method, path, body in [
        ("PUT", f"{channel}/players/me", None),
        ("PUT", "/v1/channels/euclidian/players/me", None),
        ("PATCH", channel, {"name": "Mine"}),
        ("POST", "/v1/channels", {"name": "Mine"}),
    ]:
        assert reason(zed, method, path, body) == "barred"
    assert reason(ann, "PATCH", ann.channel(), {"host": zed.id}) == "no_such_host"
    assert zed.get(private)["me"]["joined"]
    zed.join(zed.channel(group=id_of(group)))
    zed.get(game)
    assert zed.finish(zed.game(rules={"round_seconds": 300}))["place"] is None

    admin.ok("POST", latest(admin))
    assert [listed(ann, each, "id") for each in tables] == before
    assert by_name(zed.join(channel), "total_points")["Zed"] == 1


@pytest.mark.parametrize(("undone", "points"), [(False, {"Ann": 1}), (True, {"Ann": 0, "Zed": 1})])
def test_a_bar_takes_a_sheet_out_of_the_round_under_way_until_it_is_undone(
    world, admin, undone, points
):
    channel, zed, ann = world.playing("Zed", "Ann")
    zed.enter(channel, "trap", "part")
    ann.enter(channel, "trap")
    admin.ok("PATCH", f"/v1/admin/players/{zed.id}", {"barred": True})
    if undone:
        admin.ok("POST", latest(admin))
    world.next_round(channel)
    assert by_name(ann.get(f"{channel}/rounds/1/results")) == points


def test_the_high_scores_of_a_barred_guest_do_not_come_back_when_they_expire(world):
    zed = world.anyone.player("Zed")
    zed.finish(zed.game())
    assert quince(world, "players", "bar", zed.id).exit_code == 0
    for days in (353, 15):
        world.advance(days * DAY)
    assert zed.problem("GET", "/v1/me") == (401, "unauthorized")
    assert listed(world.anyone, "/v1/high-scores") == []


def test_a_rename_reaches_the_high_scores_and_is_not_undone_over_a_later_one(world, admin):
    zed = with_account(world.anyone.player("Zed"), "zed")
    zed.finish(zed.game(name="Nasty"))
    path = f"/v1/admin/players/{zed.id}"
    assert listed(admin, "/v1/admin/players?q=nasty", "found_as") == ["Nasty"]
    assert reason(admin, "PATCH", path, {"username": "HEAD"}) == "username_taken"
    admin.ok("PATCH", path, {"name": "Nice", "username": "nice.one"})
    assert listed(zed, "/v1/high-scores") == listed(admin, "/v1/admin/players?q=E.ON") == ["Nice"]
    world.anyone.ok("POST", "/v1/sessions", {"username": "nice.one", "password": PASSWORD})
    undo = latest(admin)
    zed.ok("PATCH", "/v1/me", {"name": "Later"})
    assert reason(admin, "POST", undo) == "cannot_undo"
    zed.ok("PATCH", "/v1/me", {"name": "Nice"})
    for _ in range(2):
        admin.ok("POST", undo)
    assert (zed.get("/v1/me")["username"], listed(zed, "/v1/high-scores")) == ("zed", ["Nasty"])
    assert listed(admin, "/v1/admin/log", "action").count("undo") == 1


def test_two_undoings_in_a_row_are_both_logged(admin):
    routes = [admin.ok("POST", "/v1/admin/invitations") and latest(admin) for _ in range(2)]
    for route in routes:
        admin.ok("POST", route)
    assert listed(admin, "/v1/admin/log", "action").count("undo") == 2


def test_a_closed_channel_is_gone_for_all_and_comes_back_whole(world, admin):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "trap")
    world.next_round(channel)
    code = ann.ok("POST", f"{channel}/code")["code"]
    assert reason(admin, "DELETE", "/v1/admin/channels/euclidian") == "standing_channel"
    admin.ok("DELETE", f"/v1/admin/channels/{id_of(channel)}")
    for path in (channel, f"{channel}/events", f"/v1/codes/{code}"):
        assert ann.request("GET", path).status == 404
    assert bob.request("POST", f"{channel}/rounds/2/words", {"words": ["trap"]}).status == 404
    assert id_of(channel) not in listed(ann, "/v1/channels", "id")
    assert listed(ann, "/v1/channels?mine=true") == []
    world.advance(DAY)

    admin.ok("POST", latest(admin))
    assert id_of(channel) in listed(bob, "/v1/channels", "id")
    assert listed(ann, "/v1/channels?mine=true", "id") == [id_of(channel)]
    assert by_name(ann.join(channel), "total_points") == {"Ann": 1}
    assert by_name(bob.results(channel))["Ann"] == 1


@pytest.mark.parametrize("undone", [False, True])
def test_a_recovery_code_takes_the_place_of_the_lost_one(world, admin, undone):
    ann = world.anyone.player("Ann")
    path = f"/v1/admin/players/{ann.id}/recovery-code"
    assert reason(admin, "POST", path) == "has_no_account"
    lost = ann.ok("PUT", "/v1/me/account", {"username": "ann", "password": PASSWORD})
    given = admin.ok("POST", path)
    undo = latest(admin)
    assert admin.get("/v1/admin/log")["items"][0]["after"] == {}
    if undone:
        admin.ok("POST", undo)
    dead, good = (given, lost) if undone else (lost, given)
    for code, status in ((dead, 401), (good, 201)):
        body = {
            "username": "ann",
            "password": "another one",
            "recovery_code": code["recovery_code"],
        }
        assert world.anyone.request("POST", "/v1/recoveries", body).status == status
    assert admin.request("POST", undo).status == (204 if undone else 409)


def test_an_invitation_and_a_new_site_name_can_be_undone(admin, stranger):
    code = admin.ok("POST", "/v1/admin/invitations")["code"]
    admin.ok("POST", latest(admin))
    assert (
        reason(stranger, "POST", "/v1/players", {"name": "Z", "invitation": code})
        == "bad_invitation"
    )
    stranger.player("Ann", invitation=admin.ok("POST", "/v1/admin/invitations")["code"])
    assert reason(admin, "POST", latest(admin)) == "cannot_undo"
    admin.ok("PATCH", "/v1/server", {"name": "Hill School"})
    admin.ok("POST", latest(admin))
    assert stranger.get("/v1/server")["name"] == "Quince"


def test_only_the_operator_makes_unmakes_or_takes_over_an_administrator(world, admin):
    other = make_admin(world, world.anyone.player("Deputy"), "deputy")
    path = f"/v1/admin/players/{other.id}"
    assert reason(admin, "POST", latest(admin)) == "cannot_undo"
    assert reason(admin, "PATCH", path, {"barred": True}) == "is_an_admin"
    assert reason(admin, "POST", f"{path}/recovery-code") == "is_an_admin"
    assert reason(admin, "DELETE", path) == "is_an_admin"
    assert listed(admin, "/v1/admin/players") == ["Deputy", "Head"]
    assert quince(world, "players", "find", "DEPU").stdout == f"{other.id}  Deputy  deputy\n"

    code = quince(world, "players", "recovery-code", "deputy").stdout.strip()
    assert reason(admin, "POST", latest(admin)) == "is_an_admin"
    assert quince(world, "players", "role", "deputy", "player").exit_code == 0
    assert reason(other, "GET", "/v1/admin/log") == "not_an_admin"
    body = {"username": "deputy", "recovery_code": code, "password": "another one"}
    assert not world.anyone.ok("POST", "/v1/recoveries", body)["admin"]
    assert "Nobody has the username" in quince(world, "players", "role", "x", "admin").stderr


def test_the_page_shows_what_quince_status_does(world, admin):
    for reporter in world.players("Ann", "Bob"):
        report(reporter, admin)
    status, printed = admin.get("/v1/admin/status"), quince(world, "status").stdout
    assert "No scorer is running." in status["problems"]
    assert printed.partition("\n\n")[2].splitlines() == status["problems"]
    assert printed.splitlines()[:6] == status["lines"][:6]
    assert status["lines"][5] == "reports    2 open"
