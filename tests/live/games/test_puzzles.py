"""The puzzle: its goal, what is left, and hints."""

from collections import Counter
from random import Random

import pytest

from quince.rules.dice import roll
from tests.support.api import BOARD_A, padded
from tests.support.lexicon import ENGLISH, english_solver

SMALL = padded("C A R T")
"""Its only common word of four letters is CART."""


@pytest.fixture
def ann(world):
    return world.anyone.player("Ann")


def solution_of(game):
    board = ENGLISH.board(game["board"]["tiles"], game["board"]["wrap"])
    return english_solver().solve(board, game["rules"]["min_length"])


def test_a_puzzle_is_untimed_unranked_and_made_to_order(ann):
    game = ann.get(ann.game(preset="puzzle"))
    common = [each for each in solution_of(game).values() if each.common]
    assert (game["ends_at"], game["ranked"], game["number"]) == (None, False, None)
    assert 30 <= len(common) == game["left"]["words"] == game["left"]["of"] <= 60
    assert max(map(int, game["left"]["by_length"])) >= 7
    assert all(game["left"]["uses"])


def test_the_last_common_word_wins_and_a_rare_one_is_a_bonus(ann):
    path = ann.game(preset="puzzle", board=BOARD_A)
    words = solution_of(ann.get(path))
    last, *common = (word for word in words if words[word].common)
    rare = next(word for word in words if not words[word].common)
    assert ann.enter(path, "tap", "tropd", rare) == ["too_short", "not_a_word", "accepted"]
    ann.enter(path, *common)
    game = ann.get(path)
    assert (game["state"], game["solved"]) == ("playing", False)
    assert (game["left"]["words"], game["left"]["bonus"]) == (1, [rare])

    assert ann.enter(path, last) == ["accepted"]
    game = ann.get(path)
    assert (game["state"], game["solved"], game["left"]["words"]) == ("finished", True, 0)
    assert len(ann.get(f"{path}/results?wait=5")["players"][0]["words"]) == len(common) + 2
    assert ann.problem("POST", f"{path}/hint") == (409, "game_over")


@pytest.mark.parametrize("seed", range(4))
def test_what_is_left_is_always_the_unfound_common_words(ann, seed):
    chance = Random(seed)
    rules = {"deletable": True, "goal": "none", "wrap": seed % 2 == 1, "min_length": 3 + seed // 2}
    path = ann.game(preset="puzzle", number=chance.randrange(1, 10**6), rules=rules)
    words, found = solution_of(ann.get(path)), set()
    for _ in range(8):
        more = chance.sample(sorted(words), len(words) // 4)
        ann.enter(path, *more)
        found |= set(more)
        ann.ok("DELETE", f"{path}/words/{more[0]}")
        found.remove(more[0])
        left = ann.get(path)["left"]
        unfound = [it for it in words.values() if it.common and it.word not in found]
        assert left["words"] == len(unfound)
        assert +Counter(left["by_length"]) == Counter(str(len(it.word)) for it in unfound)
        assert left["starts"] == [sum(it.path[0] == cell for it in unfound) for cell in range(16)]
        assert left["uses"] == [sum(cell in it.path for it in unfound) for cell in range(16)]


@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_clear_any_board(ann, seed):
    # Nine dice keep it quick. The QU is there because one tile is then two letters.
    tiles = ["QU", "I", "T", "E", *roll(ENGLISH.dice[4], seed + 1)[:5]]
    tiles[3:5] = tiles[4], tiles[3]
    path = ann.game(preset="puzzle", board=tiles)
    before, taken = {"path": []}, 0
    while ann.get(path)["state"] == "playing":
        hint, taken = ann.ok("POST", f"{path}/hint"), taken + 1
        assert hint["path"][:-1] == before["path"]
        assert hint["letters"] == "".join(tiles[cell] for cell in hint["path"]).lower()
        before = hint
        if len(hint["letters"]) == hint["length"]:
            assert ann.enter(path, hint["letters"]) == ["accepted"]
            before = {"path": []}
    game = ann.get(path)
    assert (game["solved"], game["hints_used"], game["left"]["bonus"]) == (True, taken, [])


def test_a_hint_is_kept_and_is_counted_once(ann):
    path, key = ann.game(preset="puzzle", board=SMALL), {"Idempotency-Key": "first"}
    first = ann.ok("POST", f"{path}/hint", headers=key)
    assert first == {"length": 4, "letters": "c", "path": [0]}
    assert ann.ok("POST", f"{path}/hint", headers=key) == ann.get(path)["hint"] == first
    letters = [ann.ok("POST", f"{path}/hint")["letters"] for _ in range(5)]
    assert letters == ["ca", "car", "cart", "cart", "cart"]
    assert ann.get(path)["hints_used"] == 4
    ann.enter(path, "cart")
    assert ann.get(path)["hint"] is None


def test_a_pause_hides_what_the_tiles_would_tell(ann):
    path = ann.game(preset="puzzle", board=SMALL)
    ann.ok("POST", f"{path}/hint")
    game = ann.ok("POST", f"{path}/pause")
    assert (game["hint"], game["left"]["starts"], game["left"]["uses"]) == (None, [], [])
    assert ann.problem("POST", f"{path}/hint") == (409, "game_paused")


def test_a_goal_and_hints_are_two_rules(ann):
    goal = ann.game(board=SMALL, rules={"goal": "common", "min_length": 4})
    assert ann.get(goal)["left"] is None
    assert ann.problem("POST", f"{goal}/hint") == (403, "forbidden")
    ann.enter(goal, "cart")
    assert ann.get(goal)["solved"]

    hints = ann.game(board=SMALL, rules={"hints": True, "min_length": 4})
    ann.enter(hints, "cart")
    assert ann.get(hints)["state"] == "playing"
    assert ann.request("POST", f"{hints}/hint").json["reason"] == "nothing_left"


def test_a_game_with_hints_is_never_ranked(ann):
    assert not ann.get(ann.game(rules={"hints": True}))["ranked"]
    assert ann.problem("POST", "/v1/games", {"daily": True, "rules": {"hints": True}})[0] == 422


def test_hints_give_nothing_away_about_another_game_or_round(world, ann):
    daily = ann.game(daily=True)
    assert ann.problem("POST", f"{daily}/hint") == (403, "forbidden")
    copy = ann.game(rules={"hints": True}, board=ann.get(daily)["board"]["tiles"])
    assert not ann.get(daily)["ranked"]

    channel, bob, _ = world.playing("Bob", "Cy")
    assert bob.problem("POST", f"{copy}/hint") == (404, "not_found")
    bob.leave(channel)
    turned = {"preset": "puzzle", "board": BOARD_A[::-1]}
    assert bob.request("POST", "/v1/games", turned).json["reason"] == "board_in_play"
    world.next_phase(channel)
    assert bob.request("POST", "/v1/games", turned).status == 201


@pytest.mark.parametrize(
    ("route", "body", "reason"),
    [
        ("channels", {"name": "A", "rules": {"hints": True}}, "solo_only"),
        ("channels", {"name": "A", "rules": {"goal": "common"}}, "solo_only"),
        ("games", {"preset": "puzzle", "board": padded("X")}, "nothing_to_find"),
        ("games", {"focus_words": ["rhythm"], "number": 7}, "board_chosen_twice"),
        ("games", {"focus_words": ["at"]}, "focus_too_short"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_reason(ann, route, body, reason):
    refusal = ann.request("POST", f"/v1/{route}", body).json
    assert (refusal["status"], refusal["reason"]) == (422, reason)


def test_a_practice_board_holds_the_words_and_is_not_ranked(ann):
    path = ann.game(focus_words=["Teras", "rest"])
    game = ann.get(path)
    assert (sorted(game["focus_words"]), game["ranked"]) == (["rest", "teras"], False)
    assert ann.enter(path, "teras") == ["accepted"]
    assert {it["word"] for it in ann.finish(path)["solution"] if it["focus"]} == {"rest", "teras"}
