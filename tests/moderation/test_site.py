"""The site's own name and notice."""

from quince.moderation.site import DEFAULT_NOTICES
from tests.support.node import CLIENTS

NOTICE = """## House rules
Be *kind*. [Write to us](mailto:office@school.example) <script>alert(1)</script>

[Run](javascript:alert(1)) ![Spy](https://elsewhere.example/a.png) <img src=x onerror=alert(1)>"""


def test_the_default_notice_is_in_every_language_of_the_interface(world):
    folders = (CLIENTS / "web" / "src" / "messages").iterdir()
    assert DEFAULT_NOTICES.keys() == {each.name for each in folders if each.is_dir()}
    server = world.anyone.get("/v1/server?language=xx")
    assert (server["name"], server["access"]) == ("Quince", "open")
    assert "A guest is deleted a year after" in server["notice"]
    assert "<h2>Wie lange</h2>" in world.anyone.request("GET", "/notice?language=de").body.decode()


def test_a_notice_is_markdown_and_can_run_or_fetch_nothing(world, admin):
    admin.ok("PATCH", "/v1/server", {"name": "<b>Hill</b>", "notice": NOTICE})
    assert world.lobby().get("/v1/server")["notice"] == NOTICE
    reply = world.anyone.request("GET", "/notice")
    page = reply.body.decode().partition("</h1>")[2]
    assert "<em>kind</em>" in page
    assert '<a href="mailto:office@school.example">' in page
    assert [it for it in ("<script", "<img", 'href="javascript') if it in page] == []
    assert b"<b>" not in reply.body
    assert b'content="&lt;b&gt;Hill&lt;/b&gt;"' in world.anyone.request("GET", "/").body
    assert "script-src 'none'" in reply.headers["Content-Security-Policy"]
    assert admin.ok("PATCH", "/v1/server", {"notice": " "})["notice"] == DEFAULT_NOTICES["en"]


def test_redis_gets_the_site_and_the_players_rights_back_from_the_database(world, admin):
    ann = world.anyone.player("Ann")
    admin.ok("PATCH", "/v1/server", {"name": "Hill School"})
    admin.ok("PATCH", f"/v1/admin/players/{ann.id}", {"barred": True, "invited": True})
    world.store.call("DEL", "quince:site", *(f"quince:player:{it.id}" for it in (admin, ann)))
    world.store.call("HSET", "quince:archive", "lacks_copies", "1")
    world.settle()
    assert world.anyone.get("/v1/server")["name"] == "Hill School"
    assert admin.get("/v1/me")["admin"]
    assert [ann.get("/v1/me")[flag] for flag in ("barred", "invited")] == [True, True]
