from contextlib import ExitStack
from ipaddress import ip_network

import pytest
from argon2 import PasswordHasher

from quince.live.players import guesses
from quince.people import passwords

PASSWORD = "plum tree at noon"
SCHOOL = "192.0.2.1"


@pytest.fixture
def attempt(world, monkeypatch):
    """Sign in from an address, at a lobby with rate limits. Ann has an account."""
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher(1, 8, 1))
    world.players("Ann")[0].ok("PUT", "/v1/me/account", {"username": "ann", "password": PASSWORD})
    lobby = world.lobby(trusted_proxies=(ip_network("127.0.0.1"),))

    def attempt(address, password="wrong", username="ann", path="/v1/sessions", **more):
        body = {"username": username, "password": password, **more}
        return lobby.request("POST", path, body, {"X-Forwarded-For": address})

    return attempt


@pytest.mark.parametrize("username", ["ann", "nobody"])
def test_an_address_gets_ten_tries_at_a_username_and_then_one_a_minute(world, attempt, username):
    assert {attempt(SCHOOL, username=username).status for _ in range(10)} == {401}
    refused = attempt(SCHOOL, PASSWORD, username.upper())
    assert (refused.json["reason"], refused.headers["Retry-After"]) == ("too_many_guesses", "60")
    assert attempt("192.0.2.2", PASSWORD).status == 201
    world.move(60)
    assert [attempt(SCHOOL, username=username).status for _ in range(2)] == [401, 429]


def test_many_addresses_get_few_tries_each_and_cannot_lock_the_owner_out(attempt):
    for number in range(guesses.OF_USERNAME.burst):
        assert attempt(f"198.51.100.{number}").status == 401
    assert [attempt("203.0.113.1").status for _ in range(3)] == [401, 401, 429]
    owner = [attempt(SCHOOL, password).status for password in ("typo", PASSWORD, PASSWORD)]
    assert owner == [401, 201, 201]


def test_an_address_cannot_try_one_password_on_everyone(attempt):
    tries = [attempt(SCHOOL, username=f"pupil{n}") for n in range(guesses.OF_ADDRESS.burst + 1)]
    assert [each.status for each in tries[-2:]] == [401, 429]


@pytest.mark.slow
def test_300_pupils_sign_in_from_one_address_although_a_third_mistype(attempt):
    for number in range(300):
        if number % 3 == 0:
            assert attempt(SCHOOL, username=f"typo{number}").status == 401
        assert attempt(SCHOOL, PASSWORD).status == 201


def test_recovery_codes_are_limited_apart_from_passwords(attempt):
    tries = [attempt(SCHOOL, PASSWORD, path="/v1/recoveries", recovery_code="x") for _ in range(11)]
    assert [each.status for each in tries[-2:]] == [401, 429]
    assert attempt(SCHOOL, PASSWORD).status == 201


def test_a_stolen_token_gives_no_more_tries_at_the_password(world, attempt):
    thief = world.lobby()
    thief.token = attempt(SCHOOL, PASSWORD).json["token"]
    body = {"username": "ann", "password": "mine from now", "current_password": "wrong"}
    tries = [thief.request("PUT", "/v1/me/account", body).status for _ in range(11)]
    assert tries[-2:] == [403, 429]


def test_a_sign_in_that_gets_no_turn_is_told_to_come_back(world, attempt, monkeypatch):
    monkeypatch.setattr(passwords, "WAIT_SECONDS", 0)
    with ExitStack() as turns:
        for _ in range(passwords.AT_ONCE):
            turns.enter_context(world.apps[-1].extensions["quince"].passwords.turn())
        assert attempt(SCHOOL, PASSWORD).problem == (429, "rate_limited")
    assert attempt(SCHOOL, PASSWORD).status == 201
