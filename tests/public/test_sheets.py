"""What no person could have entered spoils no public round, and reaches no table."""

from itertools import islice, product

import pytest

from tests.support.api import BOARD_A, by_name

EUCLIDIAN = "/v1/channels/euclidian"


def playing(world, channel, *players):
    for player in players:
        player.join(channel)
    world.next_phase(channel)


def non_words(board, count):
    """Strings that have a path, and are too long to be words by chance."""
    tiles, size = board["tiles"], round(len(board["tiles"]) ** 0.5)

    def walks(path):
        if len(path) == 9:
            yield "".join(tiles[cell] for cell in path).lower()
            return
        for down, right in product((-1, 0, 1), repeat=2):
            row, column = path[-1] // size + down, path[-1] % size + right
            if 0 <= row < size and 0 <= column < size and row * size + column not in path:
                yield from walks([*path, row * size + column])

    return list(dict.fromkeys(islice(walks([size + 1]), 20 * count)))[:count]


def test_every_common_word_at_once_cancels_nobody(world, common):
    *people, cheat = world.strangers("Ann", "Bob", "Cy", "Cheat")
    playing(world, EUCLIDIAN, *people, cheat)
    words = common(EUCLIDIAN)
    world.move(10)
    cheat.enter(EUCLIDIAN, *words)
    for person, word in zip(people, words, strict=False):
        person.enter(EUCLIDIAN, word)
    world.next_phase(EUCLIDIAN)
    for sheet in cheat.results(EUCLIDIAN)["players"]:
        is_cheat = sheet["id"] == cheat.id
        assert sheet["set_aside"] == (not sheet["points"]) == (not sheet["rating"]) == is_cheat


@pytest.mark.parametrize(
    ("private", "bot", "set_aside"),
    [(False, False, True), (False, True, False), (True, False, False)],
    ids=["listed", "a bot that says so", "private"],
)
def test_an_unrated_channel_is_guarded_where_strangers_expect_people(
    world, common, private, bot, set_aside
):
    ann = world.anyone.player("Ann", bot=bot)
    playing(world, channel := ann.channel([], private=private), ann)
    ann.enter(channel, *common(channel))
    world.next_phase(channel)
    assert by_name(ann.results(channel), "set_aside") == {"Ann": set_aside}


def test_words_that_come_late_and_together_are_no_evidence(world, common):
    (ann,) = world.players("Ann")
    playing(world, EUCLIDIAN, ann)
    world.move(179)
    words = common(EUCLIDIAN)
    ann.enter(EUCLIDIAN, *words[: len(words) * 3 // 4])
    world.next_phase(EUCLIDIAN)
    assert not by_name(ann.results(EUCLIDIAN), "set_aside")["Ann"]


@pytest.mark.parametrize("channel", [EUCLIDIAN, "/v1/channels/bots"])
def test_a_flood_of_non_words_gives_no_ballots_no_points_and_small_results(world, common, channel):
    flooders, (voter,), (ann,) = world.players(*"XYZ"), world.players("V"), world.strangers("Ann")
    playing(world, channel, *flooders, voter, ann)
    junk, word = non_words(ann.get(channel)["round"]["board"], 901), common(channel)[0]
    for place, flooder in enumerate(flooders):
        assert set(flooder.enter(channel, word, *junk[1 + place :: 3])) == {"accepted"}
    ann.enter(channel, word, junk[0])
    world.next_phase(channel)

    vote = voter.request("PUT", f"{channel}/rounds/1/votes/{junk[1]}", {"accept": True})
    assert vote.json["reason"] == "not_questionable"
    results = ann.results(channel)
    assert [each["word"] for each in results["questionable"]] == [junk[0]]
    assert [name for name, points in by_name(results).items() if points] == ["Ann"]
    assert by_name(results, "set_aside")["X"]
    assert [each["word"] for each in by_name(results, "words")["X"]] == [word]


def test_a_private_channel_keeps_any_number_of_non_words(world):
    (ann,) = world.players("Ann")
    playing(world, channel := ann.channel(private=True), ann)
    ann.enter(channel, *non_words({"tiles": BOARD_A}, 300))
    world.next_phase(channel)
    assert len(ann.results(channel)["questionable"]) == 300


@pytest.mark.parametrize("wait", ["not at all", "with the clock running", "paused"])
def test_the_daily_boards_solution_at_once_is_not_ranked(world, wait):
    spy, cheat, ann = world.players("Spy", "Cheat", "Ann")
    words = [each["word"] for each in spy.finish(spy.game(daily=True))["solution"]]
    game, hers = cheat.game(daily=True), ann.game(daily=True)
    cheat.enter(game, *words[:500])
    ann.enter(hers, *words[:15])
    if wait == "paused":
        cheat.ok("POST", f"{game}/pause")
    world.move(2 if wait == "not at all" else 170)
    results = cheat.finish(game)
    assert (results["ranked"], results["place"], cheat.get(game)["ranked"]) == (False, None, False)
    assert ann.finish(hers)["place"] == 1
    table = ann.get("/v1/high-scores?daily=2027-01-15")["items"]
    assert [row["name"] for row in table] == ["Ann", "Spy"]


def test_a_pause_is_not_time_played(world):
    spy, cheat = world.players("Spy", "Cheat")
    words = [each["word"] for each in spy.finish(spy.game(daily=True))["solution"]]
    cheat.enter(game := cheat.game(daily=True), *words[:20])
    cheat.ok("POST", f"{game}/pause")
    world.move(600)
    assert not cheat.finish(game)["ranked"]


def test_a_game_of_hundreds_of_non_words_is_not_ranked(world):
    (ann,) = world.players("Ann")
    game = ann.game()
    ann.enter(game, *non_words(ann.get(game)["board"], 250))
    world.move(170)
    assert not ann.finish(game)["ranked"]


@pytest.mark.parametrize(("route", "field"), [("games", "board"), ("channels", "boards")])
def test_ones_live_board_cannot_be_opened_for_its_solution(world, route, field):
    (ann,) = world.players("Ann")
    playing(world, EUCLIDIAN, ann)
    turned = ann.get(EUCLIDIAN)["round"]["board"]["tiles"][::-1]
    body = {"name": "Mine", field: turned if field == "board" else [turned]}
    ann.leave(EUCLIDIAN)
    assert ann.request("POST", f"/v1/{route}", body).json["reason"] == "board_in_play"
    assert ann.request("PATCH", ann.channel(), {"boards": [turned]}).status == 422
    world.next_phase(EUCLIDIAN)
    assert ann.request("POST", f"/v1/{route}", body).status == 201


def test_a_host_may_give_two_channels_one_written_board_but_not_play_it_alone(world):
    _, ann = world.playing("Ann")
    assert ann.request("POST", "/v1/channels", {"name": "B", "boards": [BOARD_A]}).status == 201
    assert ann.request("POST", "/v1/games", {"board": BOARD_A}).json["reason"] == "board_in_play"
