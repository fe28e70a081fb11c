"""The first game in a language waits for its index."""

from quince.live.operations import health


def test_only_a_language_that_running_solvers_have_yet_to_deal_is_waited_for(world, monkeypatch):
    (ann,) = world.players("Ann")
    ann.game()
    world.settle()
    monkeypatch.setattr(health, "missing", lambda store: [])
    world.absent.add("solver")
    for body, seconds in (({"number": 7}, 5), ({"language": "pl"}, 13)):
        world.waited = 0
        assert ann.problem("POST", "/v1/games", body) == (503, "unavailable")
        assert round(world.waited) == seconds
