"""How a token with scopes is made, listed and ended."""

import pytest

from quince.live.players import sessions
from tests.support.admins import reason
from tests.support.api import Client
from tests.support.groups import PASSWORD, class_of, with_account, with_scopes
from tests.support.world import DAY

TOKENS = "/v1/me/tokens"
BOT = {"name": "My  bot", "scopes": ["play", "read"]}


def works(client):
    return client.request("GET", "/v1/me").status == 200


def listed(player):
    return [each for each in player.get("/v1/me/sessions")["items"] if each["scopes"]]


def test_a_token_is_shown_once_and_is_listed_exported_and_ended_as_a_session_is(world):
    ann = world.anyone.player("Ann")
    made = ann.ok("POST", TOKENS, BOT)
    bot = Client(ann.send, made["token"])
    assert bot.get("/v1/me")["id"] == ann.id
    [row] = listed(ann)
    assert (row["id"], row["name"], row["scopes"]) == (made["id"], "My  bot", ["read", "play"])
    export = ann.get("/v1/me/export")
    assert row in export["player"]["sessions"]
    stored = world.store.call("HGETALL", f"quince:player:{ann.id}:sessions")
    assert made["token"].split(".")[1] not in str([export, stored])
    ann.ok("DELETE", f"/v1/me/sessions/{made['id']}")
    assert not works(bot)
    assert listed(ann) == []


@pytest.mark.parametrize("scopes", [[], ["admin"], "play", None])
def test_a_token_needs_scopes_that_exist(world, scopes):
    reply = world.anyone.player("Ann").request("POST", TOKENS, BOT | {"scopes": scopes})
    assert reply.json["values"]["field"].startswith("scopes")


def test_a_repeat_after_a_lost_reply_leaves_one_token_even_at_the_cap(world, monkeypatch):
    monkeypatch.setattr(sessions, "MOST_SCOPED", 1)
    ann, key = world.anyone.player("Ann"), {"Idempotency-Key": "k"}
    tokens = [Client(ann.send, ann.ok("POST", TOKENS, BOT, key)["token"]) for _ in range(3)]
    assert [works(each) for each in tokens] == [False, False, True]
    assert ann.request("POST", TOKENS, BOT | {"name": "Other"}, key).status == 422
    assert reason(ann, "POST", TOKENS, BOT) == "too_many_tokens"
    assert len(listed(ann)) == 1


def test_tokens_and_devices_do_not_push_each_other_out(world):
    ann = world.anyone.player("Ann")
    tokens = [with_scopes(ann, "read") for _ in range(sessions.MOST + 1)]
    world.move(DAY)
    for _ in range(sessions.MOST):
        world.move(3600)
        code = ann.ok("POST", "/v1/me/device-codes")["code"]
        world.anyone.ok("POST", "/v1/sessions", {"code": code})
    assert all(map(works, [ann, *tokens]))
    assert len(ann.get("/v1/me/sessions")["items"]) == sessions.MOST + len(tokens)


def test_a_new_password_a_recovery_and_deletion_end_tokens_and_nothing_less_does(world):
    ann = world.anyone.player("Ann")
    token = with_scopes(ann, "play")
    with_account(ann, "ann")
    account = {"username": "annie", "password": PASSWORD, "current_password": PASSWORD}
    ann.ok("PUT", "/v1/me/account", account)
    assert works(token)
    code = ann.ok("PUT", "/v1/me/account", account | {"password": "a second one"})["recovery_code"]
    assert not works(token)

    token = with_scopes(ann, "play")
    recovery = {"username": "annie", "recovery_code": code, "password": PASSWORD}
    ann.token = world.anyone.ok("POST", "/v1/recoveries", recovery)["token"]
    assert not works(token)

    token = with_scopes(ann, "play")
    ann.ok("DELETE", "/v1/me")
    assert not works(token)


def test_a_token_outlives_the_session_that_made_it(world):
    ann = world.anyone.player("Ann")
    token = with_scopes(ann, "play")
    ann.ok("DELETE", "/v1/me/sessions/current")
    assert works(token)


def test_a_managed_player_makes_no_token(world):
    assert reason(class_of(world, "Pia")[2], "POST", TOKENS, BOT) == "managed_player"
