"""A guest's session comes back from a cookie, and nothing else does."""

from http.cookies import SimpleCookie

import pytest

ROUTE = "/v1/cookie/session"
REFUSED = (401, "unauthorized")


def cookie_from(reply):
    [cookie] = SimpleCookie(reply.headers["Set-Cookie"]).values()
    return cookie


def saved(player):
    """The headers that the player's browser sends from then on."""
    cookie = cookie_from(player.request("PUT", ROUTE))
    return {"Cookie": f"{cookie.key}={cookie.coded_value}"}


def test_the_cookie_gives_back_the_guest_and_the_same_session(world):
    (ann,) = world.players("Ann")
    restored = world.anyone.ok("POST", ROUTE, headers=saved(ann))
    assert restored == ann.get("/v1/me") | {"token": ann.token}
    assert len(ann.get("/v1/me/sessions")["items"]) == 1


@pytest.mark.parametrize(("origin", "secure"), [("https://a.test", True), ("http://a.test", False)])
def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_works_over_http(
    world, origin, secure
):
    (ann,) = world.players("Ann")
    cookie = cookie_from(ann.request("PUT", ROUTE, headers={"Origin": origin}))
    assert (cookie["httponly"], cookie["samesite"], bool(cookie["secure"])) == (
        True,
        "Strict",
        secure,
    )
    assert (cookie["path"], cookie["domain"]) == ("", "")
    assert int(cookie["max-age"]) > 366 * 86400


def test_the_cookie_reaches_one_route_and_signs_no_request(world):
    (ann,) = world.players("Ann")
    paths = ann.request("GET", "/openapi.yaml").body.decode()
    assert paths.count("\n  /v1/cookie") == 1
    assert world.anyone.problem("GET", "/v1/me", headers=saved(ann)) == REFUSED
    reply = world.anyone.request("POST", ROUTE, headers=saved(ann) | {"Origin": "http://b.test"})
    assert "Access-Control-Allow-Credentials" not in reply.headers


def test_only_asking_for_the_cookie_sets_it(world):
    assert "Set-Cookie" not in world.anyone.request("POST", "/v1/players", {"name": "A"}).headers


@pytest.mark.parametrize(
    "ending",
    [
        ("DELETE", "/v1/me/sessions/current"),
        ("DELETE", "/v1/me"),
        ("PUT", "/v1/me/account", {"username": "ann", "password": "quince jelly 42"}),
    ],
)
def test_the_cookie_is_dead_once_its_session_or_its_guest_is_no_more(world, ending):
    (ann,) = world.players("Ann")
    headers = saved(ann)
    ann.ok(*ending)
    assert world.anyone.problem("POST", ROUTE, headers=headers) == REFUSED


def test_signing_out_or_in_removes_the_cookie(world):
    (ann,) = world.players("Ann")
    ann.ok("PUT", "/v1/me/account", {"username": "ann", "password": "quince jelly 42"})
    for reply in (world.anyone.request("DELETE", ROUTE), ann.request("PUT", ROUTE)):
        assert (cookie_from(reply).value, cookie_from(reply)["max-age"]) == ("", "0")


@pytest.mark.parametrize(
    "cookie", ["", "quince_session=", "quince_session=a.b", 'quince_session="\\377']
)
def test_a_missing_or_wrong_cookie_is_refused(world, cookie):
    assert world.anyone.problem("POST", ROUTE, headers={"Cookie": cookie}) == REFUSED
