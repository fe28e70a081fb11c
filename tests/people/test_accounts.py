import json
from unittest.mock import Mock

import pytest

from quince.errors import RefusedError, UnavailableError
from quince.live.players import sessions
from quince.people import accounts
from tests.support.api import Client
from tests.support.interrupting import interrupt
from tests.support.stored import everything_stored
from tests.support.world import DAY

PASSWORD = "plum tree at noon"
ANN = {"username": "Ann.Lee", "password": PASSWORD}
DEAD = (401, "unauthorized")


def sign_in(client, **body):
    reply = client.ok("POST", "/v1/sessions", body)
    return Client(client.send, reply["token"], reply["id"])


def refusal(client, route, body):
    reply = client.request(*route.split(), body)
    return reply.status, reply.json.get("reason")


def device_code(player):
    return player.ok("POST", "/v1/me/device-codes")["code"]


def listed(player):
    return player.get("/v1/me/sessions")["items"]


@pytest.fixture
def ann(world):
    (ann,) = world.players("Ann")
    ann.recovery_code = ann.ok("PUT", "/v1/me/account", ANN)["recovery_code"]
    return ann


def test_a_guest_who_adds_an_account_keeps_all_that_they_have(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    guest = ann.get("/v1/me")
    assert guest["username"] is None
    assert ann.ok("PUT", "/v1/me/account", ANN)["username"] == "Ann.Lee"
    phone = sign_in(world.anyone, username=" ANN.lee ", password=PASSWORD)
    assert phone.token != ann.token
    assert (
        phone.get("/v1/me") == ann.get("/v1/me") == guest | {"username": "Ann.Lee", "invited": True}
    )
    assert phone.words(channel) == ["trap"]


def test_a_wrong_username_and_a_wrong_password_get_the_same_answer_for_the_same_work(world, ann):
    passwords, hashed = world.apps[0].extensions["quince"].passwords, []
    passwords._on_thread = lambda work: hashed.append(work) or work()
    replies = [
        world.anyone.request("POST", "/v1/sessions", ANN | wrong).json
        for wrong in ({"username": "nobody"}, {"password": "x"})
    ]
    assert replies[0] == replies[1]
    assert (replies[0]["status"], replies[0]["reason"], len(hashed)) == (401, "wrong_password", 2)


def test_a_password_is_the_same_however_its_accents_are_composed(world):
    world.players("Zoë")[0].ok("PUT", "/v1/me/account", {"username": "zoë", "password": "é" * 8})
    assert sign_in(world.anyone, username="zoe\u0308", password="e\u0301" * 8).get("/v1/me")


@pytest.mark.parametrize(
    ("held", "wanted"),
    [("Bill", "bILL"), ("Bill", "Bi1I"), ("Bob", "Воb"), ("Вова", "вова"), ("José", "jose")],
)
def test_a_username_that_looks_like_another_is_taken(world, held, wanted):
    first, second = world.players("One", "Two")
    first.ok("PUT", "/v1/me/account", ANN | {"username": held})
    taken = second.problem("PUT", "/v1/me/account", ANN | {"username": wanted})
    assert taken == (409, "username_taken")
    assert second.get("/v1/me")["username"] is None


def test_a_bad_username_or_password_is_refused_with_its_reason(world):
    (ann,) = world.players("Ann")
    bad = ["ab", "x" * 33, "ann lee", "a/b", "...", "an\u200bn", "ann\u3164", "ann\ufe0f"]
    for field, value, reason in [
        *(("username", each, "bad_username") for each in bad),
        ("username", "the_faggot", "name_offensive"),
        ("password", "1234567", "password_too_short"),
        ("password", "x" * 257, "password_too_long"),
    ]:
        reply = ann.request("PUT", "/v1/me/account", ANN | {field: value}).json
        assert (reply["reason"], list(reply["errors"])) == (reason, [field]), value
    for body in ({}, {"username": "ann"}, {"password": "x"}, ANN | {"code": "x"}):
        assert world.anyone.problem("POST", "/v1/sessions", body) == (422, "invalid")


def test_changing_an_account_needs_its_password_and_a_wrong_one_is_no_401(world, ann):
    for current in ({}, {"current_password": "wrong"}):
        assert refusal(ann, "PUT /v1/me/account", ANN | current) == (403, "wrong_current_password")


def test_a_new_username_frees_the_old_one_and_a_new_password_ends_other_sessions(world, ann):
    phone = sign_in(world.anyone, **ANN)
    renamed = ANN | {"username": "annie", "current_password": PASSWORD}
    ann.ok("PUT", "/v1/me/account", renamed)
    assert phone.get("/v1/me")["username"] == "annie"
    world.players("Bob")[0].ok("PUT", "/v1/me/account", ANN)

    ann.ok("PUT", "/v1/me/account", renamed | {"password": "another one"})
    assert phone.problem("GET", "/v1/me") == DEAD
    assert world.anyone.problem("POST", "/v1/sessions", ANN | {"username": "annie"}) == DEAD
    assert sign_in(world.anyone, username="annie", password="another one").id == ann.id
    assert len(listed(ann)) == 2


def test_a_recovery_code_is_good_once_and_ends_all_else(world, ann):
    code, checked = device_code(ann), world.server.query(accounts.of_player, ann.id)
    typed = ann.recovery_code.upper().replace("-", " ").replace("0", "O")
    body = {"username": "ann.lee", "recovery_code": typed, "password": "another one"}
    wrong = (401, "wrong_recovery_code")
    assert refusal(world.anyone, "POST /v1/recoveries", body | {"recovery_code": "x"}) == wrong
    assert refusal(world.anyone, "POST /v1/recoveries", body | {"username": "bob"}) == wrong
    reply = world.anyone.ok("POST", "/v1/recoveries", body)
    assert len(listed(Client(ann.send, reply["token"]))) == 1
    assert ann.problem("GET", "/v1/me") == DEAD
    for old in (ANN, {"code": code}):
        assert world.anyone.problem("POST", "/v1/sessions", old) == DEAD
    assert refusal(world.anyone, "POST /v1/recoveries", body) == wrong
    # Requests that had passed their check just before the recovery.
    with pytest.raises(RefusedError):
        sessions.use_password(world.store, f"{ann.id}.x", checked.password_version, "")
    with pytest.raises(RefusedError):
        accounts.save(world.server, checked, checked)
    world.anyone.ok("POST", "/v1/recoveries", body | {"recovery_code": reply["recovery_code"]})


def test_a_guest_s_device_code_is_good_once_for_ten_minutes(world):
    (bob,) = world.players("Bob")
    made, late = bob.ok("POST", "/v1/me/device-codes"), device_code(bob)
    assert made["ends_at"] == "2027-01-15T12:10:00.000Z"
    world.move(599)
    assert sign_in(world.anyone, code=made["code"]).get("/v1/me") == bob.get("/v1/me")
    wrong = (401, "wrong_device_code")
    assert refusal(world.anyone, "POST /v1/sessions", {"code": made["code"]}) == wrong
    world.move(1)
    assert refusal(world.anyone, "POST /v1/sessions", {"code": late}) == wrong


def test_an_ended_session_is_dead_on_a_lobby_that_remembers_its_token(world):
    channel, ann = world.playing("Ann", deletable=True)
    phone = sign_in(world.lobby(), code=device_code(ann))
    assert phone.enter(channel, "trap") == ["accepted"]
    (other,) = (each["id"] for each in listed(ann) if not each["current"])
    (bob,) = world.players("Bob")
    assert bob.problem("DELETE", f"/v1/me/sessions/{other}") == (404, "not_found")
    ann.ok("DELETE", f"/v1/me/sessions/{other}")
    words = f"{channel}/rounds/1/words"
    assert phone.problem("POST", words, {"words": ["solar"]}) == DEAD
    assert phone.problem("DELETE", f"{words}/trap") == DEAD
    assert phone.problem("POST", f"{channel}/rounds/2/words", {"words": ["solar"]}) == DEAD
    assert ann.words(channel) == ["trap"]
    ann.ok("DELETE", "/v1/me/sessions/current")
    assert ann.problem("GET", "/v1/me") == DEAD


def test_a_session_s_use_is_written_once_an_hour(world, ann):
    (first,) = listed(ann)
    world.move(3599)
    assert listed(ann) == [first]
    world.move(1)
    assert listed(ann) == [first | {"used_at": "2027-01-15T13:00:00.000Z"}]


def test_one_session_too_many_ends_the_one_used_longest_ago(world, ann):
    idle = sign_in(world.anyone, code=device_code(ann))
    world.move(3600)
    for _ in range(sessions.MOST - 1):
        sign_in(world.anyone, code=device_code(ann))
    assert len(listed(ann)) == sessions.MOST
    assert idle.problem("GET", "/v1/me") == DEAD


@pytest.mark.no_limits
def test_deleting_an_account_frees_its_username_and_ends_everything(world, ann):
    phone, code = sign_in(world.anyone, **ANN), device_code(ann)
    ann.ok("DELETE", "/v1/me")
    assert phone.problem("GET", "/v1/me") == DEAD
    for old in (ANN, {"code": code}):
        assert world.anyone.problem("POST", "/v1/sessions", old) == DEAD
    assert not [name for name in world.stored_keys() if ann.id in name or "usernames" in name]
    world.players("Bob")[0].ok("PUT", "/v1/me/account", ANN)


def test_an_unused_account_is_signed_out_after_a_year_but_kept(world, ann):
    world.live_through(367)
    assert ann.problem("GET", "/v1/me") == DEAD
    world.advance(800 * DAY)
    assert sign_in(world.anyone, **ANN).get("/v1/me")["id"] == ann.id


def test_an_account_is_exported_and_no_secret_is_stored(world, ann):
    code, exported = device_code(ann), ann.get("/v1/me/export")["player"]
    assert (exported["username"], len(exported["sessions"])) == ("Ann.Lee", 1)
    assert "argon2" not in json.dumps(exported)

    stored = everything_stored(world).decode("latin-1")
    assert "$argon2id$" in stored
    for secret in (PASSWORD, ann.token, ann.recovery_code, code):
        assert secret not in stored
        assert secret.replace("-", "") not in stored


def test_a_change_of_password_whose_reply_was_lost_can_be_sent_again(world, ann):
    change = ANN | {"password": "another one", "current_password": PASSWORD}
    *_, code = [ann.ok("PUT", "/v1/me/account", change)["recovery_code"] for _ in range(3)]
    wrong = (403, "wrong_current_password")
    assert refusal(ann, "PUT /v1/me/account", change | {"password": "yet another"}) == wrong
    world.anyone.ok("POST", "/v1/recoveries", ANN | {"recovery_code": code})


def test_a_recovery_whose_reply_was_lost_can_be_sent_again(world, ann):
    body = {"username": "ann.lee", "recovery_code": ann.recovery_code, "password": "another one"}
    lost, seen = (world.anyone.ok("POST", "/v1/recoveries", body) for _ in "12")
    thief = body | {"password": "not the same"}
    assert refusal(world.anyone, "POST /v1/recoveries", thief) == (401, "wrong_recovery_code")
    assert Client(ann.send, lost["token"]).problem("GET", "/v1/me") == DEAD
    assert Client(ann.send, seen["token"]).get("/v1/me")["id"] == ann.id
    world.anyone.ok("POST", "/v1/recoveries", body | {"recovery_code": seen["recovery_code"]})


@pytest.mark.parametrize("route", ["PUT /v1/me/account", "POST /v1/recoveries"])
def test_a_repeat_that_meets_its_first_try_is_told_to_try_again(world, ann, monkeypatch, route):
    proof = (
        {"current_password": PASSWORD} if "me" in route else {"recovery_code": ann.recovery_code}
    )
    request = (*route.split(), ANN | proof | {"password": "another one"})
    client = ann if "me" in route else world.anyone
    interrupt(monkeypatch, world, lambda: client.ok(*request))
    assert client.problem(*request) == (503, "unavailable")
    assert client.ok(*request)["recovery_code"]


def test_a_lobby_that_dies_between_the_two_stores_leaves_no_old_session(world, ann, monkeypatch):
    phone = sign_in(world.anyone, **ANN)
    change = {"username": "annie", "password": "another one", "current_password": PASSWORD}
    with monkeypatch.context() as patch:
        patch.setattr(accounts, "copy_to_redis", Mock(side_effect=UnavailableError))
        assert ann.request("PUT", "/v1/me/account", change).status == 503
    world.settle()
    assert phone.problem("GET", "/v1/me") == DEAD
    assert ann.get("/v1/me")["username"] == "annie"


def test_a_session_says_which_browser_started_it(world, ann):
    agent = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"
    world.move(1)
    world.anyone.ok("POST", "/v1/sessions", ANN, {"User-Agent": agent})
    devices = [(each["browser"], each["system"]) for each in listed(ann)]
    assert devices == [("Firefox Mobile", "Android"), (None, None)]
