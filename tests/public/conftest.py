import pytest

from quince.live.core.keys import channel_room, key
from quince.live.rounds.records import load_solution


@pytest.fixture
def common(world):
    """Gives the common words of a channel's round, which the API keeps secret."""

    def words(channel):
        round_ = key("round", room=channel_room(channel.rpartition("/")[2]))
        solution = load_solution(world.store.call("HGET", round_, "solution"))
        return [word for word, entry in solution.items() if entry.common]

    return words
