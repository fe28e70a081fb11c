"""A class's channel, week after week."""

import pytest

from tests.support.api import by_name

LONG = """accommodate accompany aggressive apparent appreciate committee communicate competition
conscience controversy convenience correspond dictionary embarrass environment exaggerate
explanation government immediately opportunity""".split()  # noqa: SIM905
WEEK_1, WEEK_2 = ["island", "knight", "castle"], ["castle", "ghost", "thumb"]
BY_HAND = {"start_seconds": None, "review_seconds": None}


def lesson(world, words, rounds, **more):
    teacher, ann = world.players("Teacher", "Ann")
    channel = teacher.channel([], BY_HAND | {"rounds": rounds}, focus_words=words, **more)
    ann.join(channel)
    return channel, teacher, ann


def play(world, teacher, channel, pupil):
    """One round, up to its review. Returns its place in the match, and its focus words."""
    number = teacher.ok("POST", f"{channel}/start")["round"]["number"]
    teacher.ok("POST", f"{channel}/stop")
    pupil.get(channel)
    world.advance(1)
    results = teacher.results(channel, number)
    return results["match"], {it["word"] for it in results["solution"] if it["focus"]}


@pytest.mark.slow
def test_a_match_for_the_whole_list_ends_with_its_last_word_and_so_does_the_next(world):
    words = LONG[:9]
    channel, teacher, ann = lesson(world, words, rounds=1, whole_list=True)
    for match in (1, 2):
        shown = set()
        while shown != set(words):
            place, focus = play(world, teacher, channel, ann)
            shown |= focus
            assert place == teacher.get(channel)["match"]
            assert (place["number"], place["round"] == place["of"]) == (match, shown == set(words))
        assert teacher.ok("POST", f"{channel}/start")["phase"] == "finished"


def test_written_boards_do_not_hold_a_match_open_for_words_that_they_lack(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(rules={"rounds": 1}, focus_words=WEEK_1, whole_list=True)
    ann.join(channel)
    world.next_phase(channel)
    world.next_round(channel)
    assert world.phase(channel) == "finished"


@pytest.mark.parametrize("left", [False, True])
def test_a_new_list_begins_a_new_match_and_has_shown_none_of_its_words(world, left):
    channel, teacher, ann = lesson(world, WEEK_1, rounds=5)
    assert play(world, teacher, channel, ann)[1] == set(WEEK_1)
    if left:
        ann.leave(channel)
    changed = teacher.ok("PATCH", channel, {"focus_words": WEEK_2})
    assert changed["match"] == {"number": 2, "round": 0, "of": 5}
    assert not world.store.call("HGET", f"quince:channel:{changed['id']}", "shown")
    ann.join(channel)
    assert play(world, teacher, channel, ann) == ({"number": 2, "round": 1, "of": 5}, set(WEEK_2))
    assert [teacher.get(f"{channel}/report?match={it}")["rounds"] for it in (1, 2)] == [[1], [2]]


def test_correcting_a_list_keeps_the_match_which_waits_for_the_new_word(world):
    channel, teacher, ann = lesson(world, [*WEEK_1, "gost"], rounds=1, whole_list=True)
    assert play(world, teacher, channel, ann)[0] == {"number": 1, "round": 1, "of": 1}
    teacher.ok("PATCH", channel, {"focus_words": [*WEEK_1, "ghost"]})
    place, focus = play(world, teacher, channel, ann)
    assert (place, "ghost" in focus) == ({"number": 1, "round": 2, "of": 2}, True)


@pytest.mark.parametrize("played", [False, True])
def test_the_host_can_rename_and_remove_one_who_has_left_and_every_screen_hears(world, played):
    channel, ann = world.playing("Ann", late_join=played)
    (bob,) = world.players("Bob")
    bob.join(channel)
    bob.leave(channel)
    world.next_phase(channel)
    ann.ok("PATCH", f"{channel}/players/{bob.id}", {"name": "Robert"})
    assert "Bob" not in str(ann.events(channel))
    cursor = ann.get(channel)["cursor"]
    ann.ok("DELETE", f"{channel}/players/{bob.id}")
    assert ann.events(channel, cursor)[0]["data"]["changes"] == ["player_removed"]
    assert [it["name"] for it in ann.get(f"{channel}/standings")["items"]] == ["Ann"]


def test_removing_a_player_changes_the_code_once(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    old = ann.ok("POST", f"{channel}/code")["code"]
    ann.ok("DELETE", f"{channel}/players/{bob.id}")
    assert world.anyone.problem("GET", f"/v1/codes/{old}") == (404, "not_found")
    new = ann.ok("POST", f"{channel}/code")["code"]
    ann.ok("DELETE", f"{channel}/players/{bob.id}")
    assert new != old
    assert channel.endswith(world.anyone.get(f"/v1/codes/{new}")["channel"])


def test_the_code_of_a_locked_channel_still_lets_back_whoever_had_a_seat(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    path = f"/v1/codes/{ann.ok('POST', f'{channel}/code')['code']}"
    ann.ok("PATCH", channel, {"locked": True})
    bob.leave(channel)
    assert channel.endswith(bob.get(path)["channel"])
    for stranger in (world.anyone, *world.players("Cy")):
        assert stranger.problem("GET", path) == (403, "channel_locked")


@pytest.mark.parametrize("when", ["playing", "scoring", "review", "next round"])
def test_a_renamed_team_keeps_its_players_and_its_points(world, when):
    ann, bob, cy = players = world.players("Ann", "Bob", "Cy")
    channel = ann.channel(rules={"rounds": 3}, teams=["Red", "Blue"])
    for each in players:
        each.join(channel)
    ann.ok("PATCH", f"{channel}/players/{bob.id}", {"team": "Red"})

    def rename(now):
        if now == when:
            ann.ok("PATCH", channel, {"teams": ["Ruby", "Blue"]})

    world.next_phase(channel)
    ann.enter(channel, "quite")
    world.next_round(channel)
    bob.enter(channel, "trap", number=2)
    cy.leave(channel)
    rename("playing")
    world.absent = {"scorer"}
    world.next_phase(channel)
    rename("scoring")
    world.absent = set()
    world.settle()
    rename("review")
    world.next_phase(channel)
    rename("next round")
    world.next_phase(channel)
    for query in ("", "?match=1"):
        standings = ann.get(f"{channel}/standings{query}")
        assert {it["team"] for it in standings["items"]} == {"Ruby"}
        assert {it["name"]: it["points"] for it in standings["teams"]} == {"Ruby": 3, "Blue": 0}
    assert by_name(ann.results(channel, 3), "team") == {"Ann": "Ruby", "Bob": "Ruby"}
