"""Contests that each member plays on their own clock."""

import pytest

from quince.groups import clock, planning, playing
from tests.support.api import BOARD_A, by_name, id_of, padded
from tests.support.groups import (
    HOUR,
    class_of,
    column,
    contest_in,
    group_of,
    iso,
    play,
    with_account,
)
from tests.support.world import World


@pytest.fixture
def cup(world):
    ann, bob, cy = world.players("Ann", "Bob", "Cy")
    group = group_of(ann, bob, cy)
    return group, contest_in(world, ann, group), ann, bob, cy


def agenda(player):
    return [each["name"] for each in player.get("/v1/me/agenda")["items"]]


def test_it_is_scored_as_one_round_once_nobody_is_left(store, new_database):
    world = World(store, database_url=new_database())
    ann, bob, cy = world.players("Ann", "Bob", "Cy")
    group = group_of(ann, bob, cy)
    contest = contest_in(world, ann, group)
    game = play(ann, contest, "trap", "quite", "zzz")
    play(bob, contest, "trap", "pore")
    world.settle()
    assert (ann.get(contest)["state"], agenda(ann), agenda(cy)) == ("open", [], ["Cup"])
    play(cy, contest)
    world.settle()

    assert ann.get(contest)["state"] == "closed"
    assert set(ann.get(contest)["played"]) == {ann.id, bob.id, cy.id}
    results = cy.get(f"{contest}/results")
    assert by_name(results) == {"Ann": 2, "Bob": 1, "Cy": 0}
    assert ann.get(f"{game}/results")["players"] == results["players"]
    trap = next(each for each in results["solution"] if each["word"] == "trap")
    assert set(trap["found_by"]) == {ann.id, bob.id}
    table = cy.get(f"{group}/standings")
    assert column(table, "points") == by_name(results)
    assert column(table, "wins") == {"Ann": 1, "Bob": 0, "Cy": 0}
    assert [row["points"] for row in ann.get("/v1/me/history")["items"]] == [2]
    assert [each["id"] for each in cy.get("/v1/me/results")["items"]] == [id_of(contest)]
    world.close()


def test_it_scores_as_a_channels_round_does(world, cup):
    _, contest, *members = cup
    lists = (["trap", "quite", "pore"], ["trap", "sale", "quit"], ["quit", "lame", "pore", "rain"])
    channel, *seated = world.playing("Ann", "Bob", "Cy", unknown_words="reject")
    for member, player, words in zip(members, seated, lists, strict=True):
        play(member, contest, *words)
        player.enter(channel, *words)
    world.next_phase(channel)
    assert by_name(members[0].get(f"{contest}/results")) == by_name(seated[0].results(channel))


def test_everyone_gets_the_same_board_once_and_a_second_tab_gets_the_same_game(world, cup):
    group, _, ann, bob, _ = cup
    contest = id_of(contest_in(world, ann, group, boards=None))
    hers, his = ann.game(contest=contest), bob.game(contest=contest)
    assert ann.game(contest=contest) == hers
    assert ann.get(hers)["board"] == bob.get(his)["board"]
    world.advance(HOUR)
    assert ann.problem("POST", "/v1/games", {"contest": contest}) == (409, "contest_played")


def test_nothing_shows_the_solution_or_anyones_words_before_it_closes(world, cup):
    group, _, ann, bob, _ = cup
    contest = contest_in(world, ann, group, boards=None, focus_words=["quartz"], preset="quince")
    game = bob.game(contest=id_of(contest))
    tiles = bob.get(game)["board"]["tiles"]
    assert bob.problem("POST", f"{game}/hint")[0] >= 400
    bob.ok("POST", f"{game}/give-up")
    world.settle()
    for path in (f"{game}/results", f"{contest}/results"):
        assert bob.problem("GET", path) == (409, "results_pending")
    assert bob.problem("POST", f"{game}/challenge")[0] >= 400
    for body in ({"board": tiles}, {"board": tiles[::-1]}):
        assert bob.problem("POST", "/v1/games", body) == (422, "invalid")
    assert bob.problem("POST", "/v1/channels", {"name": "X", "boards": [tiles]}) == (422, "invalid")
    assert bob.get(game)["number"] is None
    assert bob.get("/v1/me/history")["items"] == []
    for path in (
        game,
        contest,
        f"{group}/contests",
        f"{group}/progress",
        "/v1/games",
        "/v1/me/agenda",
        "/v1/me/export",
        "/v1/me/missed-words",
    ):
        reply = bob.request("GET", path)
        assert (reply.status, b"quartz" in reply.body.lower()) == (200, False), path
    assert b"tiles" not in ann.request("GET", contest).body
    world.advance(24 * HOUR)
    assert b"quartz" in bob.request("GET", f"{game}/results").body
    assert bob.request("POST", "/v1/games", {"board": tiles}).status == 201


def test_a_game_under_way_ends_at_the_deadline_and_its_words_count(world, cup):
    _, contest, ann, bob, _ = cup
    world.advance(24 * HOUR - 20)
    game = ann.game(contest=id_of(contest))
    assert ann.get(game)["remaining_ms"] == 20_000
    ann.enter(game, "trap")
    world.advance(20)
    world.advance(3)
    assert ann.problem("POST", f"{game}/words", {"words": ["pore"]}) == (409, "game_over")
    assert by_name(bob.get(f"{contest}/results")) == {"Ann": 1}
    late = bob.request("POST", "/v1/games", {"contest": id_of(contest)}).json
    assert (late["code"], late["reason"]) == ("contest_not_open", "contest_closed")


def test_an_untimed_or_paused_game_ends_at_the_deadline_too(world, cup):
    group, _, ann, bob, _ = cup
    untimed = contest_in(world, ann, group, hours=240, rules={"round_seconds": None})
    timed = contest_in(world, ann, group, hours=240, preset="boggly")
    for contest in (untimed, timed):
        bob.enter(game := bob.game(contest=id_of(contest)), "quite")
    bob.request("POST", f"{game}/pause")
    world.live_through(10)
    world.advance(3)
    for contest in (untimed, timed):
        (sheet,) = ann.get(f"{contest}/results")["players"]
        assert [each["word"] for each in sheet["words"]] == ["quite"]


def test_a_lone_member_waits_for_company_and_nobody_for_one_who_left(world):
    ann, bob, cy = world.players("Ann", "Bob", "Cy")
    group = group_of(ann)
    contest = contest_in(world, ann, group)
    play(ann, contest, "trap")
    world.advance(HOUR)
    for player in (bob, cy):
        player.ok("PUT", f"{group}/members/me", {"invitation": ann.get(group)["invitation"]})
    play(bob, contest, "trap")
    world.advance(HOUR)
    assert ann.get(contest)["state"] == "open"
    cy.ok("DELETE", f"{group}/members/me")
    world.settle()
    assert by_name(ann.get(f"{contest}/results")) == {"Ann": 0, "Bob": 0}


def test_one_who_is_deleted_before_it_closes_takes_nobodys_words(world, cup):
    _, contest, ann, bob, cy = cup
    play(bob, contest, "trap")
    cy.enter(cy.game(contest=id_of(contest)), "trap")
    for player in (bob, cy):
        player.ok("DELETE", "/v1/me")
    play(ann, contest, "trap")
    world.advance(24 * HOUR)
    assert by_name(ann.get(f"{contest}/results")) == {"Ann": 1}


def test_a_class_does_not_wait_for_its_teacher(world):
    group, teacher, *pupils = class_of(world, "Pia", "Max")
    contest = contest_in(world, teacher, group)
    assert agenda(teacher) == []
    for pupil in pupils:
        play(pupil, contest, "trap")
    world.settle()
    assert teacher.get(contest)["state"] == "closed"
    assert list(column(teacher.get(f"{group}/standings"), "played")) == ["Pia", "Max"]


def test_it_closes_only_once_the_database_has_every_game(world, cup):
    _, contest, ann, *_ = cup
    world.absent = {"scorer"}
    ann.enter(ann.game(contest=id_of(contest)), "trap")
    world.move(24 * HOUR + 5)
    clock.tick(world.server)
    assert ann.get(contest)["state"] == "open"
    world.absent = set()
    world.advance(5)
    assert by_name(ann.get(f"{contest}/results")) == {"Ann": 1}


def test_several_boards_are_played_in_turn_and_add_up(world, cup):
    group, _, ann, bob, _ = cup
    contest = contest_in(world, ann, group, hours=1, boards=[BOARD_A, padded("L A M E")])
    play(ann, contest, "quite")
    assert (ann.get(contest)["boards_played"], ann.get(contest)["played"]) == (1, [])
    play(ann, contest, "lame")
    play(bob, contest, "trap")
    world.advance(HOUR)
    assert by_name(bob.get(f"{contest}/results?board=2"), "total_points") == {"Ann": 3}
    assert bob.problem("GET", f"{contest}/results?board=3") == (404, "not_found")
    assert column(bob.get(f"{group}/standings"), "points") == {"Ann": 3, "Bob": 1, "Cy": 0}


def test_the_agenda_has_the_soonest_first_and_one_to_come_cannot_be_played(world, cup):
    group, _, ann, bob, _ = cup
    later = contest_in(world, ann, group, hours=5, opens_in=2, name="Tonight")
    assert agenda(bob) == ["Tonight", "Cup"]
    assert bob.problem("POST", "/v1/games", {"contest": id_of(later)}) == (409, "contest_not_open")
    world.advance(2 * HOUR)
    play(bob, later)
    assert agenda(bob) == ["Cup"]


def test_a_later_deadline_reaches_a_game_under_way_and_its_board_stays(world, cup):
    group, _, ann, bob, _ = cup
    contest = contest_in(world, ann, group, hours=1, rules={"round_seconds": None})
    game = bob.game(contest=id_of(contest))
    for change in ({"boards": [padded("L A M E")]}, {"rules": {"min_length": 5}}):
        assert ann.problem("PATCH", contest, change) == (422, "invalid")
    ann.ok("PATCH", contest, {"due_at": iso(world.now + 3 * HOUR * 1000), "name": "Longer"})
    world.advance(2 * HOUR)
    assert bob.enter(game, "trap") == ["accepted"]
    world.advance(HOUR + 3)
    assert by_name(ann.get(f"{contest}/results")) == {"Bob": 1}
    for method, body in (("PATCH", {"name": "X"}), ("DELETE", None)):
        assert ann.problem(method, contest, body) == (409, "contest_not_open")


def test_a_deleted_contests_games_stay_their_players_own(world, cup):
    _, contest, ann, bob, cy = cup
    done, going = play(bob, contest, "trap"), cy.game(contest=id_of(contest))
    world.settle()
    assert bob.problem("DELETE", contest) == (403, "forbidden")
    ann.ok("DELETE", contest)
    cy.enter(going, "quite")
    assert by_name(cy.finish(going)) == {"Cy": 2}
    assert by_name(bob.get(f"{done}/results")) == {"Bob": 1}
    assert (cy.get(going)["points"], bob.get(done)["points"]) == (2, 1)
    bob.ok("POST", f"{done}/challenge")


@pytest.mark.parametrize(
    ("opens_in", "due_in", "field", "cause"),
    [
        (-2, -1, "due_at", "has passed"),
        (3, 2, "due_at", "later than"),
        (0, 10_000, "due_at", "366 days"),
    ],
)
def test_a_refusal_names_the_time_that_is_wrong(world, cup, opens_in, due_in, field, cause):
    group, _, ann, *_ = cup
    opens_at, due_at = (iso(world.now + each * HOUR * 1000) for each in (opens_in, due_in))
    body = {"name": "X", "opens_at": opens_at, "due_at": due_at}
    assert cause in ann.request("POST", f"{group}/contests", body).json["errors"][field][0]


def test_a_group_has_only_so_many_contests_to_come(world, cup, monkeypatch):
    group, _, ann, *_ = cup
    monkeypatch.setattr(planning, "MOST_UNCLOSED", 2)
    asking = ("POST", f"{group}/contests", {"name": "X", "due_at": iso(world.now + 10**6)})
    assert ann.ok(*asking, {"Idempotency-Key": "k"}) == ann.ok(*asking, {"Idempotency-Key": "k"})
    refusal = ann.request(*asking).json
    assert (refusal["reason"], refusal["values"]) == ("too_many_contests", {"most": 2})


def test_a_contest_of_ones_own_gives_away_no_board_that_one_is_playing(world, cup):
    _, contest, _, bob, _ = cup
    own = group_of(bob)
    later = contest_in(world, bob, own, boards=None)
    channel, _ = world.playing("Host", boards=())
    bob.join(channel)
    world.next_round(channel)
    game = bob.game(contest=id_of(contest))
    for board in (bob.get(game)["board"], bob.get(channel)["round"]["board"]):
        copy = {"name": "X", "due_at": iso(world.now + 1000), "boards": [board["tiles"]]}
        assert bob.problem("POST", f"{own}/contests", copy) == (422, "invalid")
        assert bob.problem("PATCH", later, copy) == (422, "invalid")


def test_an_owner_sees_nobodys_focus_words_before_it_closes(world, cup):
    group, _, ann, bob, _ = cup
    play(bob, contest_in(world, ann, group, focus_words=["trap"], preset="quince"), "trap")
    world.settle()
    assert column(ann.get(f"{group}/progress"), "words")["Bob"] == []
    world.advance(24 * HOUR)
    assert column(ann.get(f"{group}/progress"), "words")["Bob"][0]["found"] == 1


def test_a_class_stops_waiting_for_a_member_who_becomes_its_teacher(world):
    group, teacher, *pupils = class_of(world, "Pia", "Max")
    second = with_account(world.anyone.player("Second"))
    second.ok("PUT", f"{group}/members/me", {"invitation": teacher.get(group)["invitation"]})
    contest = contest_in(world, teacher, group)
    for pupil in pupils:
        play(pupil, contest)
    world.settle()
    teacher.ok("PATCH", f"{group}/members/{second.id}", {"role": "owner"})
    world.settle()
    assert teacher.get(contest)["state"] == "closed"


def test_it_waits_for_a_teachers_game_that_is_just_starting(world, monkeypatch):
    group, teacher, *pupils = class_of(world, "Pia", "Max")
    contest, create = contest_in(world, teacher, group), playing.create
    for pupil in pupils:
        play(pupil, contest)
    monkeypatch.setattr(playing, "create", lambda *args: world.settle() or create(*args))
    play(teacher, contest, "trap")
    world.settle()
    assert by_name(teacher.get(f"{contest}/results")) == {"Teacher": 1, "Pia": 0, "Max": 0}
