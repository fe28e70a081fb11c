import json
from dataclasses import asdict

import pytest

from quince.store import players
from quince.store.core.errors import RefusedError
from quince.store.core.keys import key
from quince.store.players import accounts, sessions
from quince.store.players.credentials import digest
from tests.support.api import Client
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
    assert phone.get("/v1/me") == ann.get("/v1/me") == guest | {"username": "Ann.Lee"}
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
    code, checked = device_code(ann), accounts.read(world.store, ann.id)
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
        accounts.sign_in(world.store, checked)
    with pytest.raises(RefusedError):
        accounts.recover(world.store, checked, "hash", "code")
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


def test_a_token_of_the_first_release_is_a_session_that_can_be_ended(world):
    channel, ann = world.playing("Ann")
    world.store.call("DEL", key("sessions", player=ann.id))
    world.store.call("HSET", key("player", player=ann.id), "token_hash", digest(ann.token))
    assert ann.enter(channel, "trap") == ["accepted"]
    (old,) = listed(ann)
    assert old["current"]
    sign_in(world.anyone, code=device_code(ann)).ok("DELETE", f"/v1/me/sessions/{old['id']}")
    assert ann.problem("GET", "/v1/me") == DEAD
    assert ann.problem("POST", f"{channel}/rounds/1/words", {"words": []}) == DEAD


def test_deleting_an_account_frees_its_username_and_ends_everything(world, ann):
    phone, code = sign_in(world.anyone, **ANN), device_code(ann)
    ann.ok("DELETE", "/v1/me")
    assert phone.problem("GET", "/v1/me") == DEAD
    for old in (ANN, {"code": code}):
        assert world.anyone.problem("POST", "/v1/sessions", old) == DEAD
    assert not [name for name in world.stored_keys() if ann.id in name or "usernames" in name]
    world.players("Bob")[0].ok("PUT", "/v1/me/account", ANN)


def test_an_unused_account_is_signed_out_after_a_year_but_kept(world, ann):
    world.advance(367 * DAY)
    assert ann.problem("GET", "/v1/me") == DEAD
    world.advance(800 * DAY)
    assert sign_in(world.anyone, **ANN).get("/v1/me")["id"] == ann.id


def test_accounts_can_be_looked_up_and_exported_and_no_secret_is_stored(world, ann):
    store, (bob,), code = world.store, world.players("Bob"), device_code(ann)
    assert accounts.usernames(store, [ann.id, bob.id, "gone"]) == {ann.id: "Ann.Lee"}
    me = players.identify(store, ann.token)
    assert (accounts.find(store, "ann.LEE"), accounts.find(store, "bob")) == (me, None)
    exported = asdict(accounts.export(store, me))
    assert (exported["username"], len(exported["sessions"])) == ("Ann.Lee", 1)
    assert "argon2" not in json.dumps(exported)

    hashes = [name for name in world.stored_keys() if store.call("TYPE", name) == "hash"]
    stored = repr([world.stored_keys(), *(store.call("HGETALL", name) for name in hashes)])
    assert "$argon2id$" in stored
    for secret in (PASSWORD, ann.token, ann.recovery_code, code):
        assert secret not in stored
        assert secret.replace("-", "") not in stored
