"""Solo games whose goal is their focus words."""

from quince.record import games

WORDS = ["Wednesday", "café", "zorblat"]


def test_homework_is_about_its_words_alone_and_is_solved_by_them(world):
    (ann,) = world.players("Ann")
    game = ann.game(preset="homework", focus_words=WORDS)
    state = ann.get(game)
    assert (state["rules"]["size"], state["ranked"], state["left"]["of"]) == (5, False, 3)
    assert state["focus_words"] == ["wednesday", "cafe", "zorblat"]
    assert state["focus_spellings"] == WORDS
    assert [ann.ok("POST", f"{game}/hint")["letters"] for _ in range(2)] == ["c", "ca"]
    ann.enter(game, "cafe", "zorblat")
    assert ann.ok("POST", f"{game}/hint")["letters"] == "w"
    assert ann.get(game)["solved"] is False
    ann.enter(game, "wednesday")
    world.advance(3600)
    state = ann.get(game)
    assert (state["state"], state["solved"], state["focus_spellings"]) == ("finished", True, WORDS)
    assert not [key for key in world.stored_keys() if key.startswith("quince:game:")]
    assert games.find(world.server, state["id"], ann.id).hinted == ["cafe", "wednesday"]


def test_the_goal_needs_focus_words_and_a_solo_game(world):
    (ann,) = world.players("Ann")
    game = ann.request("POST", "/v1/games", {"preset": "homework"})
    body = {"name": "Class", "rules": {"goal": "focus"}, "focus_words": WORDS}
    channel = ann.request("POST", "/v1/channels", body)
    assert (game.json["reason"], channel.json["reason"]) == ("needs_focus_words", "solo_only")


def test_a_challenge_made_of_homework_has_the_same_words_to_find(world):
    ann, bob = world.players("Ann", "Bob")
    game = ann.game(preset="homework", focus_words=WORDS)
    ann.finish(game)
    taken = bob.get(bob.game(challenge=ann.ok("POST", f"{game}/challenge")["id"]))
    assert (taken["solved"], taken["left"]["words"], taken["focus_spellings"]) == (False, 3, WORDS)
