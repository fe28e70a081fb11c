import pytest

from quince import jobs
from quince.live.rounds.scoring import pending_round
from quince.play.results import build_results
from quince_services import scorer
from quince_services.scorer import committing
from tests.support.api import BOARD_A, by_name
from tests.support.world import DAY


@pytest.fixture
def ann(world):
    return world.anyone.player("Ann")


def clock(game):
    return game["state"], game["remaining_ms"], game["ends_at"]


def test_a_game_ends_by_itself_though_its_player_never_comes_back(world, ann):
    game = ann.game(rules={"round_seconds": 60})
    assert ann.problem("GET", f"{game}/results") == (409, "results_pending")
    world.advance(60.5)
    assert len(ann.get("/v1/high-scores?round_seconds=60")["items"]) == 1
    assert clock(ann.get(game)) == ("finished", 0, "2027-01-15T12:01:00.000Z")


def test_a_word_against_the_deadline_has_its_grace(world, ann):
    game = ann.game(board=BOARD_A)
    world.move(180.499)
    assert ann.enter(game, "solar") == ["accepted"]
    world.move(0.002)
    assert ann.problem("POST", f"{game}/words", {"words": ["trap"]}) == (409, "game_over")
    assert ann.get(game)["state"] == "finished", "though no scheduler has looked"
    assert by_name(ann.get(f"{game}/results?wait=1")) == {"Ann": 2}


def test_a_pause_against_the_deadline_has_none(world, ann):
    early, late = ann.game(), ann.game()
    world.move(179.999)
    assert clock(ann.ok("POST", f"{early}/pause")) == ("paused", 1, None)
    world.move(0.001)
    assert ann.problem("POST", f"{late}/pause") == (409, "game_over")
    world.advance(10)
    assert [ann.get(game)["state"] for game in (early, late)] == ["paused", "finished"]
    assert ann.problem("POST", f"{late}/resume") == (409, "game_over")


def test_a_pause_stops_the_clock_hides_the_board_and_takes_no_word(world, ann):
    game = ann.game(board=BOARD_A, rules={"deletable": True})
    ann.enter(game, "trap")
    world.advance(30)
    for _ in "12":
        assert clock(ann.ok("POST", f"{game}/pause")) == ("paused", 150_000, None)
        world.advance(1000)
    assert ann.get(game)["board"] is ann.get("/v1/games")["items"][0]["board"] is None
    assert ann.problem("GET", f"{game}/results") == (409, "results_pending")
    assert ann.problem("POST", f"{game}/words", {"words": ["solar"]}) == (409, "game_paused")
    assert ann.problem("DELETE", f"{game}/words/trap") == (409, "game_paused")

    assert ann.ok("POST", f"{game}/resume")["remaining_ms"] == 150_000
    world.advance(10)
    resumed = ann.ok("POST", f"{game}/resume")
    assert (resumed["remaining_ms"], resumed["board"]["tiles"]) == (140_000, BOARD_A)
    assert ann.enter(game, "solar", "trap") == ["accepted", "duplicate"]
    world.advance(140.5)
    assert by_name(ann.get(f"{game}/results")) == {"Ann": 3}


def test_giving_up_has_no_grace_and_can_be_repeated(world, ann):
    game = ann.game(board=BOARD_A)
    ann.ok("POST", f"{game}/pause")
    first = ann.ok("POST", f"{game}/give-up")
    assert ann.problem("POST", f"{game}/words", {"words": ["trap"]}) == (409, "game_over")
    world.advance(5)
    assert ann.ok("POST", f"{game}/give-up")["ended_at"] == first["ended_at"]


def test_an_untimed_game_has_no_clock_and_ends_unranked_after_seven_days(world, ann):
    running, paused = ann.game(rules={"round_seconds": None}), ann.game()
    ann.ok("POST", f"{paused}/pause")
    world.advance(7 * DAY - 1)
    assert clock(ann.get(running)) == ("playing", None, None)
    assert ann.get(running)["ranked"]
    world.advance(1)
    assert clock(ann.get(running)) == ("finished", None, None)
    assert [ann.get(f"{game}/results")["ranked"] for game in (running, paused)] == [False, False]
    assert ann.get("/v1/high-scores?round_seconds=0")["items"] == []


def test_a_game_scored_twice_has_one_row(world, ann):
    game = ann.game()
    ann.ok("POST", f"{game}/give-up")
    pending = pending_round(world.store, "game:" + game.rpartition("/")[2])
    round_ = pending.round()
    results = build_results(round_, ())
    assert [committing.commit(world.store, pending, round_, results) for _ in "12"] == [True, False]
    world.settle()
    assert len(ann.get("/v1/high-scores")["items"]) == 1


def test_a_game_that_cannot_be_scored_is_voided(world, ann, monkeypatch):
    game = ann.game()
    monkeypatch.setattr(scorer, "build_results", lambda *_: 1 / 0)
    ann.ok("POST", f"{game}/give-up")
    world.advance(1)
    world.advance(1)
    assert ann.problem("GET", f"{game}/results") == (409, "round_voided")


@pytest.mark.no_limits
def test_with_no_solver_a_game_is_refused_and_leaves_nothing(world, ann):
    world.settle()
    world.absent = {"solver"}
    before = world.stored_keys()
    assert ann.problem("POST", "/v1/games", {"number": 7}) == (503, "unavailable")
    assert world.waited == pytest.approx(5)
    assert world.stored_keys() == before
    assert jobs.depth(world.store, "solver") == 0


def test_the_usual_game_starts_from_the_stock_with_no_wait(world, ann):
    ann.game()
    world.settle()
    world.absent, world.waited = {"solver"}, 0
    numbers = {ann.get(ann.game(rules={"round_seconds": 60}))["number"] for _ in range(16)}
    assert (len(numbers), world.waited) == (16, 0)


@pytest.mark.no_limits
def test_a_finished_game_stays_in_redis_until_the_database_has_it(world, ann):
    world.absent = {"archivist"}
    game = ann.game(board=BOARD_A)
    ann.enter(game, "trap")
    results = ann.finish(game)
    world.live_through(40)
    assert ann.get(f"{game}/results") == results
    world.absent = set()
    world.settle()
    assert [name for name in world.stored_keys() if game.rpartition("/")[2] in name] == []
    assert ann.get(f"{game}/results") == results
