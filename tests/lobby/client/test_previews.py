"""An invitation tells a chat what the API would tell whoever holds it."""

from html.parser import HTMLParser

from tests.support.api import BOARD_A


def preview(client, path, **headers):
    found = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            named = dict(attributes)
            found.setdefault("tags", []).append(tag)
            found[named.get("property")] = named.get("content")

    reply = client.request("GET", path, headers=headers)
    assert reply.status == 200
    Reader().feed(reply.body.decode())
    return found


def link_to(channel):
    return channel.replace("/v1/channels", "/channel")


def test_a_channels_link_and_code_give_its_name_as_text(world):
    (ann,) = world.players("Ann")
    name = '"><b>{page}{{7*7}}&amp;'
    channel = ann.channel(name=name, private=True)
    code = ann.ok("POST", f"{channel}/code")["code"]
    for path in (link_to(channel), f"/code/{code.lower()}"):
        shown = preview(world.anyone, path, **{"X-Forwarded-Proto": "https"})
        assert shown["og:title"] == f"{name} · Quince"
        assert "b" not in shown["tags"]
    image = shown["og:image"].removeprefix("https://localhost")
    assert world.anyone.request("GET", image).headers["Content-Type"] == "image/png"

    ann.ok("PATCH", channel, {"locked": True})
    for path in (f"/code/{code}", "/code/none", "/channel/" + "a" * 22):
        assert preview(world.anyone, path)["og:title"] == "Quince"


def test_a_preview_is_no_way_round_the_limit_on_guessing_codes(world):
    (ann,) = world.players("Ann")
    code = ann.ok("POST", f"{ann.channel()}/code")["code"]
    limited = world.lobby()
    assert preview(limited, f"/code/{code}")["og:title"] == "Test · Quince"
    for _ in range(51):
        preview(limited, "/code/none")
    assert preview(limited, f"/code/{code}")["og:title"] == "Quince"


def test_a_family_safe_server_shows_no_rude_name_that_is_older_than_the_setting(world):
    (rude,) = world.players("Shit")
    channel = link_to(rude.channel(name="Shit words", private=True))
    game = rude.game(board=BOARD_A)
    rude.finish(game)
    challenge = "/challenge/" + rude.ok("POST", f"{game}/challenge")["id"]
    assert preview(world.anyone, challenge)["og:title"] == "Shit challenges you"

    safe = world.lobby(family_safe=True)
    assert preview(safe, channel)["og:title"] == "Quince"
    assert preview(safe, challenge)["og:title"].startswith("Player ")
