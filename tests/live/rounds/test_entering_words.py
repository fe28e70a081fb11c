from itertools import islice, product

from tests.support.api import by_name, padded


def test_words_count_until_half_a_second_after_the_deadline(world):
    channel, ann = world.playing("Ann")
    world.move(180.5)
    assert ann.enter(channel, "trap") == ["accepted"]
    world.move(0.001)
    late = ann.problem("POST", f"{channel}/rounds/1/words", {"words": ["solar"]})
    assert late == (409, "round_closed")
    assert ann.problem("DELETE", f"{channel}/rounds/1/words/trap") == (409, "round_closed")
    world.settle()
    assert by_name(ann.results(channel)) == {"Ann": 1}


def test_words_for_another_round_never_land_in_this_one(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    world.next_round(channel)
    words = {"words": ["solar"]}
    assert ann.problem("POST", f"{channel}/rounds/1/words", words) == (409, "round_closed")
    assert ann.problem("POST", f"{channel}/rounds/3/words", words) == (404, "not_found")
    assert ann.words(channel) == []


def test_a_batch_sent_twice_is_there_once(world):
    channel, ann = world.playing("Ann")
    assert ann.enter(channel, "trap", "solar", " TRAP ") == ["accepted", "accepted", "duplicate"]
    assert ann.enter(channel, "trap", "solar") == ["duplicate", "duplicate"]
    assert ann.words(channel) == ["trap", "solar"]


def test_a_word_is_no_duplicate_of_one_that_it_begins(world):
    channel, ann = world.playing("Ann")
    assert ann.enter(channel, "quite", "quit") == ["accepted", "accepted"]
    ann.ok("DELETE", f"{channel}/rounds/1/words/quit")
    assert ann.words(channel) == ["quite"]


def test_a_deleted_word_does_not_cancel_a_rival(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "solar")
    bob.enter(channel, "solar")
    for word in ("SOLAR", "solar", "12%203"):
        assert ann.request("DELETE", f"{channel}/rounds/1/words/{word}").status == 204
    world.next_phase(channel)
    assert by_name(ann.results(channel)) == {"Bob": 2, "Ann": 0}


def test_the_rules_can_forbid_taking_a_word_back(world):
    channel, ann = world.playing("Ann", deletable=False)
    ann.enter(channel, "trap")
    assert ann.problem("DELETE", f"{channel}/rounds/1/words/trap") == (409, "not_deletable")
    assert ann.words(channel) == ["trap"]


def test_a_list_holds_five_thousand_words(world):
    channel, ann = world.playing("Ann", checking="partial")
    words = ["".join(letters) for letters in islice(product("itesarnlo", repeat=4), 5001)]
    for start in range(0, 5000, 500):
        assert set(ann.enter(channel, *words[start : start + 500])) == {"accepted"}
    assert ann.enter(channel, words[5000], words[0]) == ["list_full", "duplicate"]
    assert ann.words(channel) == words[:5000]


def test_progress_comes_at_most_once_a_second_and_ends_on_the_true_count(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    for word in ("trap", "solar", "quite", "soap"):
        ann.enter(channel, word)
        world.advance(0.2)
    world.advance(0.2)
    world.advance(5)
    reports = [event for event in ann.events(channel) if event["type"] == "progress"]
    assert [report["data"]["word_counts"] for report in reports] == [
        {ann.id: 1, bob.id: 0},
        {ann.id: 4, bob.id: 0},
    ]
    assert [report["time"][17:] for report in reports] == ["10.000Z", "11.000Z"]


def test_a_lobby_notices_that_the_round_it_remembers_was_replaced(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    # As after restoring a backup: the same round number, dealt again with another board.
    round_key = f"quince:channel:{channel.rpartition('/')[2]}:round"
    board = '{"size":4,"wrap":false,"tiles":' + str(padded("B I R D")).replace("'", '"') + "}"
    world.store.call("HSET", round_key, "id", "another", "board", board)
    assert ann.enter(channel, "solar", "bird") == ["not_on_board", "accepted"]
