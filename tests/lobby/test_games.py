import pytest

from tests.support.api import BOARD_A, by_name


@pytest.fixture
def ann(world):
    return world.anyone.player("Ann")


def test_a_game_starts_at_once_as_boggly_on_a_board_above_the_floor(ann):
    path = ann.game()
    game = ann.get(path)
    assert (game["state"], game["preset"], game["remaining_ms"]) == ("playing", "boggly", 180_000)
    assert (game["board"]["size"], game["ranked"], game["name"]) == (4, True, "Ann")
    results = ann.finish(path)
    assert results["number"] == game["number"] >= 1
    assert sum(entry["common"] for entry in results["solution"]) >= 30
    assert ann.get(ann.game(number=game["number"]))["board"] == game["board"]


@pytest.mark.parametrize(
    ("number", "tiles"),
    [
        (1, "E Y O H N F I Y E A J D T E M L"),
        (1997, "O I N Y S B V H N N O F O L O H"),
        (2147483647, "H T M B N O P V Y T R A I D W I"),
    ],
)
def test_a_game_number_gives_the_same_board_for_ever(ann, number, tiles):
    game = ann.get(ann.game(number=number))
    assert (" ".join(game["board"]["tiles"]), game["number"]) == (tiles, number)


def test_the_players_word_is_trusted_and_the_results_say_what_the_dictionary_lacks(ann):
    game = ann.game(board=BOARD_A)
    verdicts = ann.enter(game, "quite", "solar", "tarpo", "sap", "sap", "it")
    assert verdicts == ["accepted"] * 4 + ["duplicate", "too_short"]
    assert ann.problem("DELETE", f"{game}/words/sap") == (409, "not_deletable")
    results = ann.finish(game)
    (sheet,) = results["players"]
    assert [(word["points"], word["verified"]) for word in sheet["words"]] == [
        (1, True),
        (2, True),
        (2, False),
        (1, True),
    ]
    assert (sheet["points"], sheet["verified_points"], results["number"]) == (6, 4, None)
    assert [(each["word"], each["accepted"]) for each in results["questionable"]] == [
        ("tarpo", True)
    ]
    missed = {
        entry["word"]: entry["path"] for entry in results["solution"] if not entry["found_by"]
    }
    assert missed["trap"] == [2, 6, 5, 10]
    assert "solar" not in missed


def test_partial_checking_needs_the_letters_but_no_path(ann):
    game = ann.game(board=BOARD_A, rules={"checking": "partial"})
    reply = ann.ok("POST", f"{game}/words", {"words": ["mama", "trap", "zap"]})
    assert [(each["verdict"], each["path"]) for each in reply["verdicts"]] == [
        ("accepted", None),
        ("accepted", [2, 6, 5, 10]),
        ("not_on_board", None),
    ]
    results = ann.finish(game)
    assert (by_name(results), by_name(results, "verified_points")) == ({"Ann": 2}, {"Ann": 1})


def test_the_quince_preset_and_any_rule_work_solo(ann):
    game = ann.get(ann.game(preset="quince", rules={"size": 6, "wrap": True, "round_seconds": 7}))
    assert (game["board"]["size"], game["board"]["wrap"], game["remaining_ms"]) == (6, True, 7000)
    path = ann.game(preset="quince", board=BOARD_A)
    ann.enter(path, "quite", "tarpo", "trap")
    ann.ok("DELETE", f"{path}/words/trap")
    assert by_name(ann.finish(path)) == {"Ann": 2}


def test_another_players_game_is_a_404_everywhere(world, ann):
    game = ann.game(board=BOARD_A, rules={"deletable": True})
    ann.enter(game, "trap")
    bob = world.anyone.player("Bob")
    for route in [
        "GET ",
        "GET /results",
        "POST /pause",
        "POST /resume",
        "POST /give-up",
        "DELETE /words/trap",
    ]:
        method, rest = route.split(" ")
        assert bob.problem(method, game + rest) == (404, "not_found")
    assert bob.problem("POST", f"{game}/words", {"words": ["solar"]}) == (404, "not_found")
    assert bob.get("/v1/games")["items"] == []
    assert [word["word"] for word in ann.get(game)["words"]] == ["trap"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"number": -1}, "number: Must be greater than or equal to 0"),
        ({"number": 2**31}, "less than or equal to 2147483647"),
        ({"number": 1.5}, "number: Not a valid integer"),
        ({"number": 7, "board": BOARD_A}, "number: Cannot go with `board`"),
        ({"number": 7, "daily": True}, "number: Cannot go with `daily`"),
        ({"board": BOARD_A, "daily": True}, "board: Cannot go with `daily`"),
        ({"daily": True, "rules": {"round_seconds": 60}}, "rules: The daily game keeps"),
        ({"daily": True, "preset": "quince"}, "preset: The daily game keeps"),
        ({"board": ["A"] * 15}, "board: A board has 9, 16, 25 or 36 tiles"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(ann, body, cause):
    reply = ann.request("POST", "/v1/games", body)
    assert reply.problem == (422, "invalid")
    assert cause in reply.json["detail"]


def test_a_resent_request_gives_the_same_game_as_it_is_now(ann):
    key = {"Idempotency-Key": "one"}
    first = ann.ok("POST", "/v1/games", {}, key)
    ann.ok("POST", f"/v1/games/{first['id']}/pause")
    again = ann.ok("POST", "/v1/games", {}, key)
    assert (again["id"], again["board"]) == (first["id"], None)
    assert ann.problem("POST", "/v1/games", {"number": 3}, key) == (422, "invalid")


def test_the_history_lists_games_newest_first_and_reopens_their_results(ann):
    games = [ann.game(board=BOARD_A) for _ in range(3)]
    ann.enter(games[0], "solar")
    results = ann.finish(games[0])
    first = ann.get("/v1/games?limit=2")
    rest = ann.get(f"/v1/games?limit=2&after={first['next']}")
    listed = first["items"] + rest["items"]
    assert [f"/v1/games/{game['id']}" for game in listed] == games[::-1]
    assert ([game["points"] for game in listed], rest["next"]) == ([None, None, 2], None)
    assert ann.get(f"{games[0]}/results") == results
