import pytest

from tests.support.api import Client, id_of


def listed(client, query=""):
    return [channel["id"] for channel in client.get(f"/v1/channels?{query}")["items"]]


def test_three_channels_always_stand_and_two_of_them_refuse_bots(world):
    channels = world.anyone.get("/v1/channels?language=en")["items"]
    assert [(c["id"], c["host"], c["rules"]["wrap"]) for c in channels] == [
        ("euclidian", None, False),
        ("non-euclidian", None, True),
        ("bots", None, False),
    ]
    bot = world.anyone.player("Bot", bot=True)
    for name in ("euclidian", "non-euclidian"):
        assert bot.problem("PUT", f"/v1/channels/{name}/players/me") == (403, "bots_not_allowed")
    assert bot.join("/v1/channels/bots")["me"]["joined"]
    assert bot.problem("PATCH", "/v1/me", {"bot": False}) == (422, "invalid")


def test_the_creator_hosts_without_a_seat_and_the_rules_come_back_whole(world):
    (ann,) = world.players("Ann")
    made = ann.ok("POST", "/v1/channels", {"name": "Test", "rules": {"wrap": True}})
    presets = {preset["id"]: preset["rules"] for preset in ann.get("/v1/presets")["items"]}
    assert made["rules"] == presets["quince"] | {"wrap": True}
    assert (made["host"], made["players"], made["language"]) == (ann.id, [], "en")
    assert made["me"] == {"joined": False, "playing": False, "words": []}
    assert world.anyone.get(f"/v1/channels/{made['id']}")["me"] is None


def test_a_private_channel_is_listed_only_for_its_own_people(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel(private=True)
    assert len(id_of(channel)) >= 22
    assert id_of(channel) not in listed(ann)
    assert (listed(ann, "mine=true"), listed(bob, "mine=true")) == ([id_of(channel)], [])
    bob.join(channel)
    assert listed(bob, "mine=true") == [id_of(channel)]
    bob.leave(channel)
    assert listed(bob, "mine=true") == []
    assert world.anyone.problem("GET", "/v1/channels?mine=true") == (401, "unauthorized")


def test_pages_of_channels_join_up(world):
    (ann,) = world.players("Ann")
    made = []
    for _ in range(5):
        made.append(id_of(ann.channel()))
        world.move(1)
    for query, first in (
        ("language=en", ["euclidian", "non-euclidian", "bots"]),
        ("mine=true", []),
    ):
        seen, after = [], ""
        while after is not None:
            page = ann.get(f"/v1/channels?{query}&limit=2{after}")
            seen += [channel["id"] for channel in page["items"]]
            after = page["next"] and f"&after={page['next']}"
        assert seen == first + made[::-1]


def test_an_idempotency_key_makes_one_channel_for_each_player(world):
    ann, bob = world.players("Ann", "Bob")
    key = {"Idempotency-Key": "any text: {at all}"}

    def create(player, body):
        return player.request("POST", "/v1/channels", body, key)

    first = create(ann, {"name": "Test", "private": True})
    again = create(ann, {"private": True, "name": "Test"})
    assert (again.status, again.json["id"]) == (201, first.json["id"])
    assert create(bob, {"name": "Test", "private": True}).json["id"] != first.json["id"]
    other = create(ann, {"name": "Other"})
    assert (other.problem, list(other.json["errors"])) == ((422, "invalid"), ["Idempotency-Key"])
    assert len(listed(ann, "mine=true")) == 1


def test_two_devices_on_two_lobbies_share_one_list(world):
    channel, laptop = world.playing("Ann")
    phone = Client(world.lobby().send, laptop.token)
    laptop.enter(channel, "trap")
    assert phone.enter(channel, "trap", "solar") == ["duplicate", "accepted"]
    assert laptop.words(channel) == phone.words(channel) == ["trap", "solar"]


def test_results_are_compressed_and_have_an_etag(world):
    channel, ann = world.playing("Ann")
    world.next_phase(channel)
    path = f"{channel}/rounds/1/results"
    packed = ann.request("GET", path, headers={"Accept-Encoding": "gzip"})
    plain = ann.request("GET", path)
    assert (packed.headers["Content-Encoding"], packed.body) == ("gzip", plain.body)
    assert "Content-Encoding" not in plain.headers
    assert ann.request("GET", path, headers={"If-None-Match": plain.headers["ETag"]}).status == 304


def test_any_origin_may_call_and_may_read_errors(world):
    asked = world.anyone.request("OPTIONS", "/v1/me", headers={"Origin": "https://example.org"})
    assert "Authorization" in asked.headers["Access-Control-Allow-Headers"]
    assert "PATCH" in asked.headers["Access-Control-Allow-Methods"]
    for reply in (asked, world.anyone.request("GET", "/v1/me"), world.anyone.request("GET", "/x")):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"


def test_a_lobby_is_alive_but_not_ready_without_the_other_services(world):
    assert world.anyone.get("/healthz")["status"] == "ok"
    reply = world.anyone.request("GET", "/readyz")
    assert reply.problem == (503, "unavailable")
    assert reply.json["detail"] == "No scheduler or solver or scorer is running."


@pytest.mark.parametrize(
    "more",
    [
        {"rules": {"rated": True, "min_length": 3}},
        {"preset": "boggly"},
        {"boards": [["A"] * 25]},
        {"teams": ["Red", "Blue"]},
        {"focus_words": ["solar"]},
    ],
)
def test_a_rated_channel_keeps_the_rules_of_play(world, more):
    (ann,) = world.players("Ann")
    body = {"name": "League", "rules": {"rated": True, "wrap": True, "rounds": 5}}
    assert ann.ok("POST", "/v1/channels", body)["rules"]["rated"]
    assert ann.request("POST", "/v1/channels", body | more).json["reason"] == "cannot_be_rated"
    assert ann.problem("POST", "/v1/games", {"preset": "quince", "rules": body["rules"]})[0] == 422
