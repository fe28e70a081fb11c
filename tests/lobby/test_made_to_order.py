import pytest

from tests.support.api import BOARD_A


@pytest.fixture
def ann(world):
    return world.anyone.player("Ann")


def common_words(results):
    return [entry["word"] for entry in results["solution"] if entry["common"]]


@pytest.mark.parametrize("rules", [{"density": "rich"}, {"density": "sparse"}, {"long_word": 9}])
def test_a_game_made_to_order_is_unranked_and_has_no_number(ann, rules):
    path = ann.game(rules=rules)
    game = ann.get(path)
    assert (game["ranked"], game["number"], ann.finish(path)["number"]) == (False, None, None)
    assert rules.items() <= game["rules"].items()


def test_a_game_gets_the_board_that_it_ordered_and_none_from_the_stock(world, ann):
    ann.game()
    world.settle()
    rich = common_words(ann.finish(ann.game(rules={"density": "rich", "long_word": 12})))
    sparse = common_words(ann.finish(ann.game(rules={"density": "sparse"})))
    assert len(rich) > 82  # The 95th percentile of 4×4 dice.
    assert 30 <= len(sparse) <= 38  # The lowest quarter of those that clear the floor.
    assert max(map(len, rich)) >= 12


def test_every_round_of_a_channel_is_made_to_order(world, ann):
    body = {"name": "Long", "rules": {"size": 4, "long_word": 12}}
    channel = "/v1/channels/" + ann.ok("POST", "/v1/channels", body)["id"]
    ann.join(channel)
    for number in (1, 2):
        world.next_round(channel)
        assert max(map(len, common_words(ann.results(channel, number)))) >= 12


def test_the_default_values_leave_a_game_ranked(ann):
    game = ann.get(ann.game(rules={"density": "normal", "long_word": 0}))
    assert game["ranked"]
    assert game["number"] >= 1


@pytest.mark.parametrize("rules", [{"density": "rich"}, {"long_word": 8}])
@pytest.mark.parametrize("choice", [{"number": 1997}, {"board": BOARD_A}])
def test_a_chosen_board_cannot_also_be_made_to_order(ann, rules, choice):
    reply = ann.request("POST", "/v1/games", {"rules": rules, **choice})
    assert reply.status == 422
    assert f"Cannot go with the `{next(iter(rules))}` rule" in reply.body.decode()


def test_the_daily_board_cannot_be_made_to_order(ann):
    reply = ann.request("POST", "/v1/games", {"daily": True, "rules": {"density": "rich"}})
    assert reply.status == 422
    assert "plain boggly rules" in reply.body.decode()


@pytest.mark.parametrize("length", [-1, 1, 5, 13])
def test_a_long_word_is_none_or_six_to_twelve_letters(ann, length):
    reply = ann.request("POST", "/v1/games", {"rules": {"long_word": length}})
    assert reply.status == 422
    assert "Must be 0, or 6 to 12." in reply.body.decode()
