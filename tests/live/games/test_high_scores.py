import pytest
from sqlalchemy import select

from quince.play import solo_boards
from quince.record import high_scores
from quince.record.tables import scores
from tests.support.api import BOARD_A
from tests.support.world import DAY


def play(world, player, points, **body):
    """Finish a random game with this many verified points."""
    game = player.game(**body)
    spy = world.anyone.player("Spy", bot=True)
    solution = spy.finish(spy.game(board=player.get(game)["board"]["tiles"]))["solution"]
    words = [entry["word"] for entry in solution if entry["points"] == 1][:points]
    assert player.enter(game, *words) == ["accepted"] * points
    world.move(1)
    player.finish(game)
    return game


def table(client, query=""):
    return [(row["name"], row["points"]) for row in client.get(f"/v1/high-scores?{query}")["items"]]


def test_the_table_shows_the_top_seven_and_the_earlier_game_wins_a_tie(world):
    ann, bob = world.players("Ann", "Bob")
    for name, points in zip("ZYXWVUTS", [2, 5, 2, 0, 9, 2, 1, 3], strict=True):
        game = play(world, bob if name == "W" else ann, points, name=name)
    ann.ok("PATCH", "/v1/me", {"name": "Annie"})
    assert table(ann) == list(zip("VYSZXUT", [9, 5, 3, 2, 2, 2, 1], strict=True))
    page = ann.get("/v1/high-scores")
    assert [row["rank"] for row in page["items"]] == [1, 2, 3, 4, 5, 6, 7]
    assert (page["items"][2]["number"], page["items"][2]["date"]) == (
        ann.get(game)["number"],
        "2027-01-15",
    )
    assert table(ann, f"after={page['next']}") == [("W", 0)]


def test_trusted_words_do_not_rank(world):
    (ann,) = world.players("Ann")
    game = ann.game(rules={"checking": "partial"})
    assert ann.enter(game, ann.get(game)["board"]["tiles"][0] * 9) == ["accepted"]
    assert ann.finish(game)["players"][0]["points"] == 11
    assert table(ann) == [("Ann", 0)]


def test_each_timer_has_a_table_of_its_own(world):
    (ann,) = world.players("Ann")
    timers = {60: 1, 120: 2, 180: 3, 300: 4, None: 5}
    for seconds, points in timers.items():
        play(world, ann, points, rules={"round_seconds": seconds})
    for seconds, points in timers.items():
        assert table(ann, f"round_seconds={seconds or 0}") == [("Ann", points)]
    for query in ("round_seconds=90", "daily=2027-13-01", "daily=2027-01-15&round_seconds=60"):
        assert ann.problem("GET", f"/v1/high-scores?{query}") == (422, "invalid")


@pytest.mark.parametrize(
    "body",
    [
        {"number": 7},
        {"board": BOARD_A},
        {"preset": "quince"},
        {"rules": {"round_seconds": 181}},
        {"rules": {"wrap": True}},
        {"rules": {"deletable": True}},
    ],
    ids=str,
)
def test_practice_is_not_ranked(world, body):
    (ann,) = world.players("Ann")
    game = ann.game(**body)
    assert not ann.get(game)["ranked"]
    ann.finish(game)
    assert world.server.query(lambda db: db.execute(select(scores)).all()) == []


def test_a_bot_is_not_ranked(world):
    bot = world.anyone.player("Bot", bot=True)
    assert not bot.finish(bot.game())["ranked"]
    assert table(bot) == []


@pytest.mark.parametrize("by", ["number", "board"])
def test_starting_a_board_again_unranks_the_unfinished_game_on_it(world, by):
    ann, bob = world.players("Ann", "Bob")
    done, open_, other = (ann.game() for _ in range(3))
    ann.finish(done)
    for path, player in ((done, ann), (open_, ann), (other, bob)):
        game = ann.get(path)
        player.game(**{by: game["number"] if by == "number" else game["board"]["tiles"]})
    assert [ann.finish(path)["ranked"] for path in (done, open_, other)] == [True, False, True]
    assert len(table(ann)) == 2


def test_a_table_shows_its_best_and_the_rest_come_back_when_those_go(world, monkeypatch):
    monkeypatch.setattr(high_scores, "PLACES", 2)
    ann, bob = world.players("Ann", "Bob")
    hers = play(world, ann, 1)
    for points in (2, 3):
        play(world, bob, points)
    assert table(ann, "limit=100") == [("Bob", 3), ("Bob", 2)]
    assert ann.get("/v1/high-scores?limit=2")["next"] is ann.get(f"{hers}/results")["place"] is None
    bob.ok("DELETE", "/v1/me")
    assert (table(ann), ann.get(f"{hers}/results")["place"]) == ([("Ann", 1)], 1)


def test_a_table_shows_seven_games_of_one_player_at_most(world):
    ann, bob = world.players("Ann", "Bob")
    play(world, bob, 0)
    for points in (2, 1, 2, 2, 2, 2, 2, 3):
        play(world, ann, points)
    assert table(ann, "limit=100") == [("Ann", 3), *[("Ann", 2)] * 6, ("Bob", 0)]


def test_a_row_follows_its_players_name_unless_its_game_has_its_own(world):
    (ann,) = world.players("Ann")
    play(world, ann, 2)
    play(world, ann, 1, name="AAA")
    ann.ok("PATCH", "/v1/me", {"name": "Annie"})
    assert table(ann) == [("Annie", 2), ("AAA", 1)]


def test_whoever_has_seen_their_results_finds_the_game_everywhere_with_no_archivist(world):
    world.absent = {"archivist"}
    (ann,) = world.players("Ann")
    assert ann.get(f"{play(world, ann, 2)}/results")["place"] == 1
    assert table(world.anyone) == [("Ann", 2)]
    assert [each["points"] for each in ann.get("/v1/me/history")["items"]] == [2]


@pytest.mark.no_limits
def test_rows_outlive_an_unused_player_but_not_a_deleted_one(world):
    ann, bob = world.players("Ann", "Bob")
    play(world, ann, 1)
    game = play(world, bob, 2)
    play(world, bob, 3, daily=True)
    bob.ok("POST", f"{bob.game()}/give-up")
    bob.ok("DELETE", "/v1/me")
    world.live_through(367)
    assert ann.problem("GET", "/v1/me") == (401, "unauthorized")
    assert (table(ann), table(ann, "daily=2027-01-15")) == ([("Ann", 1)], [])
    assert not [name for name in world.stored_keys() if game.rpartition("/")[2] in name]


def test_the_daily_board_is_one_board_and_one_attempt_for_each_player(world):
    ann, bob = world.players("Ann", "Bob")
    hers, his = play(world, ann, 2, daily=True), bob.game(daily=True)
    assert ann.get(hers)["board"] == bob.get(his)["board"]
    assert (ann.game(daily=True), bob.game(daily=True)) == (hers, his)
    assert (table(ann, "daily=2027-01-15"), table(ann)) == ([("Ann", 2)], [])
    world.advance(DAY)
    assert ann.get(ann.game(daily=True))["board"] != ann.get(hers)["board"]


def test_the_daily_number_shows_only_once_its_day_is_over(world):
    (ann,) = world.players("Ann")
    game = play(world, ann, 1, daily=True)

    def numbers():
        row = ann.get("/v1/high-scores?daily=2027-01-15")["items"][0]
        shown = (ann.get(game), ann.get("/v1/games")["items"][0], ann.get(f"{game}/results"), row)
        return {each["number"] for each in shown}

    world.advance(DAY / 2 - 1.001)
    assert numbers() == {None}
    world.advance(0.001)
    (number,) = numbers()
    assert ann.get(ann.game(number=number))["board"] == ann.get(game)["board"]


def test_a_daily_game_ranks_only_if_it_ends_before_midnight(world):
    ann, bob = world.players("Ann", "Bob")
    world.move(DAY / 2 - 181)
    in_time, paused = ann.game(daily=True), bob.game(daily=True)
    bob.ok("POST", f"{paused}/pause")
    world.move(3600)
    assert not bob.get(paused)["ranked"]
    assert (ann.finish(in_time)["ranked"], bob.finish(paused)["ranked"]) == (True, False)
    assert table(ann, "daily=2027-01-15") == [("Ann", 0)]


def test_a_repeat_that_overtakes_its_request_leaves_the_daily_game_ranked(world, monkeypatch):
    (ann,), made = world.players("Ann"), []
    daily_board = solo_boards.daily_board

    def ask():
        made.append(ann.ok("POST", "/v1/games", {"daily": True}, {"Idempotency-Key": "once"}))

    def overtaken(*args):
        monkeypatch.setattr(solo_boards, "daily_board", daily_board)
        ask()
        return daily_board(*args)

    monkeypatch.setattr(solo_boards, "daily_board", overtaken)
    ask()
    assert made[0] == made[1]
    assert made[1]["ranked"]
