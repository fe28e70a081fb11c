"""Rulings, renaming, ending a round, removal, codes and the report."""

import csv
import io
import json

import pytest

from tests.support.api import by_name


def rule(player, channel, word, accept):
    return player.request("PUT", f"{channel}/rounds/1/rulings/{word}", {"accept": accept})


@pytest.fixture
def lesson(world):
    teacher, ann, bob = world.players("Teacher", "Ann", "Bob")
    channel = teacher.channel(rules={"rounds": 2}, focus_words=["Solar", "tarpo", "yacht"])
    ann.join(channel)
    bob.join(channel)
    world.next_phase(channel)
    ann.enter(channel, "solar", "lopd", "trap")
    bob.enter(channel, "trap", "tarpo")
    return channel, teacher, ann, bob


def test_a_host_with_no_seat_rules_on_any_entered_word_and_outranks_the_votes(world, lesson):
    channel, teacher, _, bob = lesson
    assert rule(teacher, channel, "lopd", True).problem == (409, "voting_closed")
    world.next_phase(channel)
    assert rule(bob, channel, "lopd", True).problem == (403, "forbidden")
    assert rule(teacher, channel, "quite", False).json["reason"] == "not_entered"
    bob.ok("PUT", f"{channel}/rounds/1/votes/lopd", {"accept": False})
    assert by_name(rule(teacher, channel, "LOPD", True).json) == {"Ann": 3, "Bob": 2}
    results = rule(teacher, channel, "solar", False).json
    assert by_name(results, "words")["Ann"][0]["status"] == "struck"
    assert results["rulings"] == {"lopd": True, "solar": False}
    assert by_name(rule(teacher, channel, "solar", True).json, "total_points")["Ann"] == 3


def test_a_name_from_the_host_holds_in_that_channel_alone_past_rounds_too(world, lesson):
    channel, teacher, ann, _ = lesson
    world.next_round(channel)
    teacher.ok("PATCH", f"{channel}/players/{ann.id}", {"name": "Ann B"})
    ann.ok("PATCH", "/v1/me", {"name": "Queen"})
    ann.leave(channel)
    assert "Ann B" in by_name(ann.join(channel), "id")
    assert "Ann B" in by_name(ann.results(channel))
    assert {row["name"] for row in ann.get(f"{channel}/standings")["items"]} == {"Ann B", "Bob"}
    assert ann.get(f"{channel}/rounds")["items"][0]["winners"][0]["name"] == "Ann B"
    assert list(by_name(ann.join(ann.channel()), "id")) == ["Queen"]


def test_ending_a_round_keeps_the_grace_and_cuts_the_house_short(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel(house_players=["expert"])
    ann.join(channel)
    world.next_phase(channel)
    world.advance(20)
    so_far = by_name(ann.get(channel), "word_count")["House expert"]
    assert bob.problem("POST", f"{channel}/stop") == (403, "forbidden")
    assert ann.ok("POST", f"{channel}/stop")["remaining_ms"] == 0
    world.advance(0.4)
    assert ann.enter(channel, "tarpo") == ["accepted"]
    world.advance(0.1)
    assert len(by_name(ann.results(channel), "words")["House expert"]) == so_far
    state = ann.ok("POST", f"{channel}/stop")
    assert (state["phase"], by_name(state, "word_count")["House expert"]) == ("review", so_far)


@pytest.mark.parametrize("phases", [0, 1, 2], ids=["playing", "review", "a round later"])
def test_a_removed_players_name_and_words_leave_the_screens(world, lesson, phases):
    channel, teacher, ann, bob = lesson
    for _ in range(phases):
        world.next_phase(channel)
    teacher.ok("DELETE", f"{channel}/players/{ann.id}")
    world.advance(181 if phases == 0 else 0)
    for path in ("", "/rounds", "/rounds/1/results", "/standings", "/matches", "/report"):
        shown = json.dumps(teacher.get(channel + path))
        assert not [each for each in ("Ann", ann.id, "lopd") if each in shown], path
    assert by_name(bob.results(channel)) == {"Bob": 2 if phases == 2 else 3}


def test_the_report_says_who_found_what_and_missed_which_focus_word(world, lesson):
    channel, teacher, ann, bob = lesson
    teacher.ok("PATCH", f"{channel}/players/{bob.id}", {"name": '=1+1,"Zoë"'})
    world.next_phase(channel)
    reply = teacher.request("GET", f"{channel}/report.csv?match=1")
    assert reply.body.startswith(
        b"\xef\xbb\xbfmatch,round,player,team,word,status,points,focus,player_id,ended_at\r\n"
    )
    rows = list(csv.reader(io.StringIO(reply.body.decode("utf-8-sig"))))[1:]
    zoe = '\'=1+1,"Zoë"'
    assert [tuple(row[2:8]) for row in rows if row[:2] == ["1", "1"]] == [
        ("Ann", "", "Solar", "unique", "2", "true"),
        ("Ann", "", "lopd", "questionable", "0", "false"),
        ("Ann", "", "trap", "shared", "0", "false"),
        ("Ann", "", "tarpo", "missed", "0", "true"),
        (zoe, "", "trap", "shared", "0", "false"),
        (zoe, "", "tarpo", "unique", "2", "true"),
        (zoe, "", "Solar", "missed", "0", "true"),
    ]
    first = teacher.get(f"{channel}/report")["players"][0]
    assert (first["focus_found"], first["focus_missed"]) == (["Solar"], ["tarpo"])
    for path in ("report", "report.csv"):
        assert ann.problem("GET", f"{channel}/{path}") == (403, "forbidden")
        assert teacher.problem("GET", f"{channel}/{path}?match=2") == (404, "not_found")


def test_a_code_opens_its_channel_until_it_ends_or_the_channel_is_locked(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel(private=True)
    assert bob.problem("POST", f"{channel}/code") == (403, "forbidden")
    code = ann.ok("POST", f"{channel}/code")["code"]
    assert ann.ok("POST", f"{channel}/code") == {
        "code": code,
        "ends_at": "2027-01-15T14:00:00.000Z",
    }
    typed = f"/v1/codes/{code[:3].lower()}-{code[3:]}"
    assert channel.endswith(world.anyone.get(typed)["channel"])
    ann.ok("PATCH", channel, {"locked": True})
    assert bob.problem("GET", typed) == (403, "channel_locked")
    ann.ok("PATCH", channel, {"locked": False})
    world.advance(7200)
    assert bob.problem("GET", typed) == (404, "not_found")
    fresh = ann.ok("POST", f"{channel}/code")["code"]
    assert fresh != code
    ann.ok("DELETE", channel)
    assert bob.problem("GET", f"/v1/codes/{fresh}") == (404, "not_found")


def test_only_wrong_guesses_at_a_code_are_limited_and_then_all_are(world):
    anyone = world.lobby(rate_limits=True)
    ann = anyone.player("Ann")
    right = "/v1/codes/" + ann.ok("POST", f"{ann.channel()}/code")["code"]
    assert {anyone.request("GET", right).status for _ in range(60)} == {200}
    assert [anyone.request("GET", "/v1/codes/AAAAAA").status for _ in range(51)][-2:] == [404, 429]
    assert anyone.request("GET", right).status == 429
    world.advance(5)
    assert anyone.request("GET", right).status == 200
