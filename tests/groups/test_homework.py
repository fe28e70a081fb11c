"""Homework, and the progress that it adds up to."""

import pytest

from tests.lobby.test_workbook import sheets
from tests.support.api import BOARD_A, id_of
from tests.support.groups import HOUR, class_of, column, contest_in, play
from tests.support.world import DAY

WORDS = [
    "because",
    "friend",
    "people",
    "school",
    "through",
    "thought",
    "enough",
    "library",
    "island",
    "answer",
]


@pytest.fixture
def school(world):
    return class_of(world, "Pia", "=Max")


def tallies(player, group, dates=""):
    return {
        name: {it["word"]: (it["met"], it["found"], it["hinted"]) for it in words}
        for name, words in column(player.get(f"{group}/progress{dates}"), "words").items()
    }


def test_it_has_as_many_boards_as_it_takes_for_every_word_to_come_up(world, school):
    group, teacher, pia, _ = school
    contest = contest_in(world, teacher, group, boards=None, focus_words=WORDS)
    shown = pia.get(contest)
    assert (shown["preset"], shown["focus_words"]) == ("homework", None)
    assert teacher.get(contest)["focus_words"] == WORDS
    assert shown["board_count"] > 1
    for _ in range(shown["board_count"]):
        game = pia.game(contest=id_of(contest))
        assert pia.get(game)["remaining_ms"] is None
        pia.enter(game, *WORDS)
        assert pia.get(game)["state"] == "finished"
    assert pia.problem("POST", "/v1/games", {"contest": id_of(contest)}) == (409, "contest_played")
    world.settle()
    found = tallies(teacher, group)["Pia"]
    assert sorted(found) == sorted(WORDS)
    assert all(met == times and not hinted for met, times, hinted in found.values())
    assert teacher.get(contest)["played"] == [pia.id]


def test_its_results_come_at_once_and_it_closes_only_at_its_deadline(world, school):
    group, teacher, *pupils = school
    contest = contest_in(world, teacher, group, focus_words=["trap", "quite"])
    for pupil in pupils:
        game = play(pupil, contest, "trap")
        assert pupil.get(f"{game}/results?wait=5")["players"][0]["points"] > 0
    world.advance(HOUR)
    assert teacher.get(contest)["state"] == "open"
    world.advance(DAY)
    assert all(each["points"] for each in teacher.get(f"{contest}/results")["players"])
    assert len(pupils[0].get("/v1/me/history")["items"]) == 1
    assert tallies(teacher, group)["Pia"] == {"trap": (1, 1, 0), "quite": (1, 0, 0)}


def test_progress_counts_hints_lessons_and_weeks_and_a_pupil_sees_only_their_own(world, school):
    group, teacher, pia, other = school
    game = pia.game(contest=id_of(contest_in(world, teacher, group, focus_words=["quite"])))
    pia.ok("POST", f"{game}/hint")
    pia.enter(game, "quite")
    world.live_through(7)
    channel = teacher.channel([BOARD_A], group=id_of(group), focus_words=["quite", "trap"])
    for pupil in (pia, other):
        pupil.join(channel)
    world.next_phase(channel, pia)
    pia.enter(channel, "trap")
    for _ in "12":
        world.next_phase(channel, pia)

    hers = {"quite": (2, 1, 1), "trap": (1, 1, 0)}
    his = {"quite": (1, 0, 0), "trap": (1, 0, 0)}
    assert tallies(teacher, group) == {"Teacher": {}, "Pia": hers, "=Max": his}
    assert tallies(pia, group) == {"Pia": hers}
    assert tallies(pia, group, "?from=2027-01-15&to=2027-01-15") == {"Pia": {"quite": (1, 1, 1)}}
    weeks = column(pia.get(f"{group}/progress"), "weeks")["Pia"]
    assert [(it["week"], it["met"]) for it in weeks] == [("2027-01-11", 1), ("2027-01-18", 2)]
    assert teacher.problem("GET", f"{group}/progress?from=2027-02-01&to=2027-01-01")[0] == 422

    book = sheets(teacher.request("GET", f"{group}/progress.xlsx").body)
    assert [row[:4] for row in book["Members"][2:]] == [["Pia", 3, 2, 1], ["=Max", 2, 0, 0]]
    assert book["Words"][1:] == [["quite", 3, 1, 1, 0], ["trap", 2, 1, 0, 1]]
    assert len(sheets(pia.request("GET", f"{group}/progress.xlsx").body)["Members"]) == 2


def test_a_word_that_no_board_can_hold_is_refused_by_name(world, school):
    group, teacher, *_ = school
    body = {"name": "X", "due_at": "2027-01-20T00:00:00Z", "focus_words": ["trap", "r2d2"]}
    reply = teacher.request("POST", f"{group}/contests", body)
    assert reply.status == 422
    assert next(iter(reply.json["errors"])).startswith("focus_words")


def test_a_written_board_that_holds_none_of_the_words_is_refused(world, school):
    group, teacher, *_ = school
    body = {"name": "X", "due_at": "2027-01-20T00:00:00Z", "focus_words": ["zebra"]}
    reply = teacher.request("POST", f"{group}/contests", body | {"boards": [BOARD_A]})
    assert reply.json["errors"] == {"boards": ["Board 1 holds none of the focus words."]}


def test_a_hint_that_led_to_nothing_takes_nobodys_unaided_find(world, school):
    group, teacher, pia, other = school
    contest = contest_in(world, teacher, group, focus_words=["quite"])
    game = pia.game(contest=id_of(contest))
    pia.ok("POST", f"{game}/hint")
    pia.finish(game)
    play(other, contest, "quite")
    world.settle()
    weeks = column(teacher.get(f"{group}/progress"), "weeks")
    assert [weeks[name][0]["unaided"] for name in ("Pia", "=Max")] == [0, 1]
    book = sheets(teacher.request("GET", f"{group}/progress.xlsx").body)
    assert book["Words"] == [["word", "met", "found", "hinted", "unaided"], ["quite", 2, 1, 1, 1]]
