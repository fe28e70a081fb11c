"""Solo games against real processes."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.api import BOARD_A, by_name


def test_many_give_ups_at_once_end_one_game_once(live):
    ann = live.player("Ann")
    game = ann.game(rules={"round_seconds": 300})
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: ann.ok("POST", f"{game}/give-up"), range(8)))
    assert len({(reply["state"], reply["ended_at"]) for reply in replies}) == 1
    ann.get(f"{game}/results?wait=10")
    assert len(ann.get("/v1/high-scores?round_seconds=300")["items"]) == 1


def test_a_kill_of_each_process_mid_game_loses_no_word_and_no_paused_time(live, stack):
    ann = live.player("Ann")
    running, paused = ann.game(board=BOARD_A, rules={"round_seconds": 3600}), ann.game()
    left = ann.ok("POST", f"{paused}/pause")["remaining_ms"]
    words = {
        "lobby": "trap",
        "scheduler": "solar",
        "solver": "soap",
        "scorer": "quite",
        "redis": "sap",
    }
    for name, word in words.items():
        assert ann.enter(running, word) == ["accepted"]
        stack.kill(name)
        stack.start(name)
        stack.wait_ready()
    results = ann.finish(running)
    assert [word["word"] for word in results["players"][0]["words"]] == list(words.values())
    assert by_name(results) == {"Ann": 6}
    assert (ann.get(paused)["state"], ann.get(paused)["remaining_ms"]) == ("paused", left)
