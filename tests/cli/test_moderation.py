import pytest
from click.testing import CliRunner

from quince.lexicon.reader import read_words
from quince.lexicon.shipped import shipped_languages
from quince_services.cli import main
from tests.support.api import kinds
from tests.support.world import DAY


@pytest.fixture
def quince(world):
    runner = CliRunner(env=world.env)
    return lambda *arguments: runner.invoke(main, arguments)


def test_the_operator_finds_and_removes_a_player_with_their_high_scores(world, quince):
    old = world.anyone.player("Ann")
    old.finish(old.game(name="Rude old"))
    world.advance(367 * DAY)
    new, bob = world.players("RUDE new", "Bob")
    for player in (new, bob):
        player.finish(player.game())
    found = dict(line.split("  ") for line in quince("players", "find", "rude").stdout.splitlines())
    assert found == {old.id: "Rude old", new.id: "RUDE new"}

    assert [quince("players", "remove", each).exit_code for each in (*found, new.id, "*")] == [
        0,
        0,
        1,
        1,
    ]
    assert new.problem("GET", "/v1/me") == (401, "unauthorized")
    assert [row["name"] for row in bob.get("/v1/high-scores")["items"]] == ["Bob"]


def test_the_operator_removes_any_channel_but_a_standing_one(world, quince):
    channel, ann = world.playing("Ann")
    cursor, channel_id = ann.get(channel)["cursor"], channel.rpartition("/")[2]
    assert quince("channels", "remove", channel_id).exit_code == 0
    assert kinds(ann.events(channel, cursor)) == ["channel_closed"]
    assert "There is no channel" in quince("channels", "remove", channel_id).stderr
    assert "standing channel" in quince("channels", "remove", "bots").stderr


def test_suggestions_are_a_word_list_of_what_the_language_lacks(world, quince, tmp_path):
    assert quince("words", "suggestions").stdout == ""
    rounds = (1, "en lopd", 3, "en tarpo", 9, "en trap", 2, "de quux")
    world.store.call("ZADD", "quince:suggestions", *rounds)
    assert quince("words", "suggestions").stdout == "tarpo\nlopd\n"
    assert quince("words", "suggestions", "--min-rounds", "2", "--counts").stdout == "tarpo 3\n"
    (tmp_path / "more.txt").write_text(quince("words", "suggestions", "--counts").stdout)
    read = read_words(tmp_path / "more.txt", shipped_languages()["en"])
    assert list(read.words.words) == ["lopd", "tarpo"]
